package bus

import (
	"context"

	"github.com/nats-io/nats.go"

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
