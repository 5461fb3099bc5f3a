package bus

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Limit bounds what a read keeps of one stream. It always keeps one event.
type Limit struct{ Events, Bytes int }

// ThreadTail is the newest part of a thread, oldest first.
type ThreadTail struct {
	Inputs  []*wire.Input
	Outputs []wire.Output
	// Cut is set if older events were left out.
	Cut bool
}

// ReadThreadTail reads a thread up to a sequence of the input. Past a limit it
// keeps the newest inputs and outputs, both from the same moment on.
func (b *Bus) ReadThreadTail(ctx context.Context, thread string, through uint64, limit Limit) (*ThreadTail, error) {
	inputs, outputs := &newest{limit: limit}, &newest{limit: limit}
	if err := b.scan(ctx, b.in, b.threadFilter(thread), Scan{Through: through}, inputs.add); err != nil {
		return nil, err
	}
	var start time.Time // the inputs stored up to this time are left out
	if inputs.dropped != nil {
		start = inputs.dropped.Time
	}
	if err := b.readThreadOutputs(ctx, thread, start, outputs); err != nil {
		return nil, err
	}
	if outputs.dropped != nil {
		if out, err := wire.DecodeOutput(outputs.dropped.Data); err == nil && causedAt(out).After(start) {
			start = causedAt(out)
		}
	}

	tail := &ThreadTail{Cut: inputs.dropped != nil || outputs.dropped != nil}
	for _, m := range inputs.kept {
		if m.Time.After(start) {
			tail.Inputs = append(tail.Inputs, wire.FromBus(inputAt(m.Subject, m.header, m.Data, events.Position{Sequence: m.Sequence, StoredAt: m.Time.UTC()})))
		}
	}
	for _, m := range outputs.kept {
		if out, err := wire.DecodeOutput(m.Data); err == nil && (start.IsZero() || causedAt(out).After(start)) {
			tail.Outputs = append(tail.Outputs, out)
		}
	}
	return tail, nil
}

func causedAt(out wire.Output) time.Time {
	if out.Verdict != nil {
		return out.Verdict.Input.StoredAt
	}
	return out.Time
}

// readThreadOutputs goes by the server's index, as ThreadOutputs does, unless the thread is too long to list.
func (b *Bus) readThreadOutputs(ctx context.Context, thread string, since time.Time, into *newest) error {
	filter := b.outFilter("", thread)
	if !since.IsZero() {
		return b.scan(ctx, b.out, filter, Scan{Since: since}, into.add)
	}
	info, err := b.info(ctx, b.out, jetstream.WithSubjectFilter(filter))
	if err != nil {
		return err
	} else if len(info.State.Subjects) > into.limit.Events {
		return b.scan(ctx, b.out, filter, Scan{}, into.add)
	}
	for subject := range info.State.Subjects {
		message, err := b.get(ctx, b.out, query{LastOf: subject})
		if message != nil {
			err = into.add(message, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// newest keeps the messages with the highest sequences, within a limit.
type newest struct {
	limit   Limit
	kept    []keptMessage // in order
	bytes   int
	dropped *storedMessage // the newest that is not kept
}

type keptMessage struct {
	*storedMessage
	header nats.Header
	size   int
}

func (n *newest) add(m *storedMessage, header nats.Header) error {
	if n.dropped != nil && m.Sequence < n.dropped.Sequence {
		return nil
	}
	size := (&nats.Msg{Data: m.Data, Header: header}).Size()
	place, _ := slices.BinarySearchFunc(n.kept, m.Sequence, func(k keptMessage, sequence uint64) int { return cmp.Compare(k.Sequence, sequence) })
	n.kept = slices.Insert(n.kept, place, keptMessage{m, header, size})
	n.bytes += size
	for len(n.kept) > n.limit.Events || n.bytes > n.limit.Bytes && len(n.kept) > 1 {
		n.dropped = n.kept[0].storedMessage
		n.bytes -= n.kept[0].size
		n.kept[0] = keptMessage{} // or the array would hold on to it
		n.kept = n.kept[1:]
	}
	return nil
}
