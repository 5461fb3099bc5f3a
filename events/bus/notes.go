package bus

import (
	"context"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// SaveNote keeps a small value for good under a topic, such as "review", in
// place of any that its name had before.
func (b *Bus) SaveNote(topic, name string, value []byte) error {
	_, err := b.start(&nats.Msg{Subject: b.noteSubject(topic, name), Data: value}).Wait()
	return err
}

// Note returns a saved value, or nil.
func (b *Bus) Note(ctx context.Context, topic, name string) ([]byte, error) {
	value, _, err := b.latest(ctx, b.facts, b.noteSubject(topic, name))
	return value, err
}

// ReadNotes visits a topic's values, in the order in which they were saved.
func (b *Bus) ReadNotes(ctx context.Context, topic string, visit func(value []byte) error) error {
	return b.each(ctx, b.facts, b.subject("facts."+topic+".*"), func(m *storedMessage) error { return visit(m.Data) })
}

func (b *Bus) noteSubject(topic, name string) string {
	return b.subject("facts." + topic + "." + events.EscapeThread(name))
}

// Revised is a saved value with its subject and revision. One that was never saved has revision zero.
type Revised struct {
	Subject  string
	Value    []byte
	Revision uint64
}

// RevisedNote is Note, for a value that several may change with SwapNote.
func (b *Bus) RevisedNote(ctx context.Context, topic, name string) (Revised, error) {
	subject := b.noteSubject(topic, name)
	value, revision, err := b.latest(ctx, b.facts, subject)
	return Revised{Subject: subject, Value: value, Revision: revision}, err
}

// SwapNote replaces a value, and reports false if it has changed since it was read.
func (b *Bus) SwapNote(old Revised, value []byte) (bool, error) {
	next, err := b.swap(&nats.Msg{Subject: old.Subject, Data: value}, old.Revision)
	return next != 0, err
}

// NoteNames lists the names that have a value under a topic, each as its subject token.
func (b *Bus) NoteNames(ctx context.Context, topic string) ([]string, error) {
	return b.namesUnder(ctx, b.noteSubject(topic, ""))
}

// namesUnder lists the last tokens of the facts stream's subjects that have a prefix.
func (b *Bus) namesUnder(ctx context.Context, prefix string) ([]string, error) {
	info, err := b.info(ctx, b.facts, jetstream.WithSubjectFilter(prefix+"*"))
	if err != nil {
		return nil, err
	}
	names := make([]string, 0, len(info.State.Subjects))
	for subject := range info.State.Subjects {
		names = append(names, strings.TrimPrefix(subject, prefix))
	}
	return names, nil
}
