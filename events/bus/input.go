package bus

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Extent is the part of the input that the stream still holds.
type Extent struct {
	First events.Position // in an empty stream, only the sequence that comes next
	Last  events.Position
}

// Trimmed reports whether any event has aged out.
func (e Extent) Trimmed() bool { return e.First.Sequence > 1 }

// Extent asks the input stream what it holds.
func (b *Bus) Extent(ctx context.Context) (Extent, error) {
	info, err := b.info(ctx, b.in)
	if err != nil {
		return Extent{}, err
	}
	s := info.State
	extent := Extent{
		First: events.Position{Sequence: s.FirstSeq, StoredAt: s.FirstTime.UTC()},
		Last:  events.Position{Sequence: s.LastSeq, StoredAt: s.LastTime.UTC()},
	}
	if s.Msgs == 0 {
		extent.First = events.Position{Sequence: s.LastSeq + 1, StoredAt: info.TimeStamp.UTC()}
	}
	return extent, nil
}

// Holds reports whether the input stream has this very event at its sequence.
func (b *Bus) Holds(ctx context.Context, p events.Position) (bool, error) {
	message, err := b.get(ctx, b.in, query{Sequence: p.Sequence})
	return message != nil && message.Time.Equal(p.StoredAt), err
}

func (b *Bus) partitionFilters(partition int) []string {
	return []string{b.subject("in.*.*." + strconv.Itoa(partition)), b.subject("control.*")}
}

// NextInput reads a partition's first event after a sequence, or gives nil.
func (b *Bus) NextInput(ctx context.Context, partition int, after uint64) (*wire.Message, error) {
	var first *wire.Message
	for _, filter := range b.partitionFilters(partition) {
		message, err := b.next(ctx, b.in, filter, after+1)
		if err != nil {
			return nil, err
		}
		if message != nil && (first == nil || message.Sequence < first.Position.Sequence) {
			first = new(storedInput(message))
		}
	}
	return first, nil
}

// ReadThread visits a thread's events, in order, after one sequence and up to and including another.
func (b *Bus) ReadThread(ctx context.Context, thread string, after, through uint64, visit func(wire.Message) error) error {
	err := b.eachFrom(ctx, b.in, b.threadFilter(thread), after+1, func(message *storedMessage) error {
		if message.Sequence > through {
			return ErrStop
		}
		if err := visit(storedInput(message)); err != nil || message.Sequence < through {
			return err
		}
		return ErrStop // looking for one more could search the rest of the stream
	})
	if err != nil && !errors.Is(err, ErrStop) {
		return fmt.Errorf("read a thread's events: %w", err)
	}
	return nil
}

func storedInput(m *storedMessage) wire.Message {
	return inputAt(m.Subject, m.header(), m.Data, events.Position{Sequence: m.Sequence, StoredAt: m.Time.UTC()})
}

// inputAt splits <ns>.in.<verb>.<thread>.<partition> or <ns>.control.<verb>.
func inputAt(subject string, header map[string][]string, body []byte, at events.Position) wire.Message {
	_, rest, _ := strings.Cut(subject, ".")
	_, rest, _ = strings.Cut(rest, ".")
	verb, rest, _ := strings.Cut(rest, ".")
	thread, _, _ := strings.Cut(rest, ".")
	return wire.Message{Verb: verb, ThreadToken: thread, Header: header, Body: body, Position: at}
}

// PartitionOf is the partition that the stream gives a thread's events.
func (b *Bus) PartitionOf(thread string) int {
	hash := fnv.New32a()
	hash.Write([]byte(events.EscapeThread(thread)))
	return int(hash.Sum32() % uint32(b.partitions))
}

// LastInput is the sequence of a thread's newest event, or zero.
func (b *Bus) LastInput(ctx context.Context, thread string) (uint64, error) {
	message, err := b.get(ctx, b.in, query{LastOf: b.threadFilter(thread)})
	if message == nil {
		return 0, err
	}
	return message.Sequence, nil
}

// InputThreads lists the threads that have events in a partition, some more than once.
func (b *Bus) InputThreads(ctx context.Context, partition int) (threads []string, err error) {
	info, err := b.info(ctx, b.in, jetstream.WithSubjectFilter(b.subject(fmt.Sprint("in.*.*.", partition))))
	if err != nil {
		return nil, err
	}
	for subject := range info.State.Subjects {
		if thread, err := events.UnescapeThread(storedInput(&storedMessage{Subject: subject}).ThreadToken); err == nil {
			threads = append(threads, thread)
		}
	}
	return threads, nil
}

// Input reads one event, or gives nil if the stream no longer holds it.
func (b *Bus) Input(ctx context.Context, sequence uint64) (*wire.Input, error) {
	message, err := b.get(ctx, b.in, query{Sequence: sequence})
	if message == nil {
		return nil, err
	}
	return wire.FromBus(storedInput(message)), nil
}

func (b *Bus) threadFilter(thread string) string {
	return b.subject("in.*." + events.EscapeThread(thread) + ".*")
}
