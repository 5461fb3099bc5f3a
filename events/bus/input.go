package bus

import (
	"context"
	"errors"
	"fmt"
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
	info, err := b.in.Info(ctx)
	if err != nil {
		return Extent{}, explainStream(b.namespace.InStream(), err)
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
	message, err := orNil(b.in.GetMsg(ctx, p.Sequence))
	return message != nil && message.Time.Equal(p.StoredAt), err
}

func (b *Bus) partitionFilters(partition int) []string {
	return []string{b.subject("in.*.*." + strconv.Itoa(partition)), b.subject("control.*")}
}

// NextInput finds a partition's first event after a sequence. It returns the
// zero position if there is none.
func (b *Bus) NextInput(ctx context.Context, partition int, after uint64) (events.Position, error) {
	var first events.Position
	for _, filter := range b.partitionFilters(partition) {
		message, err := next(ctx, b.in, filter, after+1)
		if err != nil {
			return events.Position{}, err
		}
		if message != nil && (first.Sequence == 0 || message.Sequence < first.Sequence) {
			first = storedInput(message).Position
		}
	}
	return first, nil
}

var errEnough = errors.New("read far enough")

// ReadThread visits a thread's events, in order, up to and including a sequence.
func (b *Bus) ReadThread(ctx context.Context, thread string, through uint64, visit func(wire.Message) error) error {
	err := each(ctx, b.in, b.subject("in.*."+events.EscapeThread(thread)+".*"), 1, func(message *jetstream.RawStreamMsg) error {
		if message.Sequence > through {
			return errEnough
		}
		return visit(storedInput(message))
	})
	if err != nil && !errors.Is(err, errEnough) {
		return fmt.Errorf("read a thread's events: %w", err)
	}
	return nil
}

func storedInput(m *jetstream.RawStreamMsg) wire.Message {
	return inputAt(m.Subject, m.Header, m.Data, events.Position{Sequence: m.Sequence, StoredAt: m.Time.UTC()})
}

// inputAt splits <ns>.in.<verb>.<thread>.<partition> or <ns>.control.<verb>.
func inputAt(subject string, header map[string][]string, body []byte, at events.Position) wire.Message {
	_, rest, _ := strings.Cut(subject, ".")
	_, rest, _ = strings.Cut(rest, ".")
	verb, rest, _ := strings.Cut(rest, ".")
	thread, _, _ := strings.Cut(rest, ".")
	return wire.Message{Verb: verb, ThreadToken: thread, Header: header, Body: body, Position: at}
}

// PartitionsOf lists the partitions that read the event at a sequence: its
// thread's, or all of them for a control event.
func (b *Bus) PartitionsOf(ctx context.Context, sequence uint64) ([]int, error) {
	message, err := b.in.GetMsg(ctx, sequence)
	if err != nil {
		return nil, fmt.Errorf("read event %d: %w", sequence, err)
	}
	last := message.Subject[strings.LastIndexByte(message.Subject, '.')+1:]
	var partitions []int
	for partition := range b.partitions {
		if storedInput(message).ThreadToken == "" || last == strconv.Itoa(partition) {
			partitions = append(partitions, partition)
		}
	}
	return partitions, nil
}
