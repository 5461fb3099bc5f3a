package bus

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Channel is a verdict's channel, as routes name it.
func (s *Stored) Channel() string { return strings.ToLower(strings.TrimSpace(s.Verdict.Channel)) }

// Bare is a verdict without its message or its grounds, which is enough to find its claim and its receipts.
func (s *Stored) Bare() wire.Output {
	bare := s.Output
	bare.Verdict = &events.Verdict{Draft: s.Verdict.Draft, Channel: s.Channel(), Input: s.Verdict.Input}
	return bare
}

// OutputEnd is how far the output had come at a time on the bus's clock.
type OutputEnd struct {
	Last events.Position
	Now  time.Time
}

// OutputEnd asks the output stream how it stands.
func (b *Bus) OutputEnd(ctx context.Context) (OutputEnd, error) {
	info, err := b.info(ctx, b.out)
	if err != nil {
		return OutputEnd{}, err
	}
	return OutputEnd{Last: events.Position{Sequence: info.State.LastSeq, StoredAt: info.State.LastTime.UTC()}, Now: info.TimeStamp.UTC()}, nil
}

// OutputTime is when the output at a sequence was stored, or zero if the stream holds none.
func (b *Bus) OutputTime(ctx context.Context, sequence uint64) (time.Time, error) {
	message, err := b.get(ctx, b.out, query{Sequence: sequence})
	if message == nil {
		return time.Time{}, err
	}
	return message.Time, nil
}

// ReadDeliveries visits the deliveries after a place in the output, until a visit gives ErrStop. It goes
// by the place's time if the stream lacks that very output, as when it has lost its tail.
func (b *Bus) ReadDeliveries(ctx context.Context, after events.Position, visit func(*Stored, events.Position) error) error {
	from := after.Sequence + 1
	at, err := b.OutputTime(ctx, max(after.Sequence, 1))
	if err != nil {
		return err
	}
	if !at.Equal(after.StoredAt) {
		from, err = b.FirstOutputSince(ctx, after.StoredAt.Add(1))
		if from == 0 {
			return err
		}
	}
	err = b.eachFrom(ctx, b.out, b.outFilter(events.TypeDeliver, ""), from, func(m *storedMessage) error {
		if out, unreadable := wire.DecodeOutput(m.Data); unreadable == nil && out.Delivers() {
			return visit(&Stored{Output: out, Sequence: m.Sequence, Body: m.Data}, events.Position{Sequence: m.Sequence, StoredAt: m.Time.UTC()})
		}
		return nil
	})
	if errors.Is(err, ErrStop) {
		return nil
	}
	return err
}

// Receipt gives a delivery's receipt that outranks the rest, or nil if it has none.
func (b *Bus) Receipt(ctx context.Context, delivery wire.Output) (best *events.Receipt, err error) {
	draft := delivery.Verdict.Draft
	subject := b.namespace.InSubject(events.TypeReceipt, delivery.Thread) + "." + strconv.Itoa(b.PartitionOf(delivery.Thread))
	err = b.eachFrom(ctx, b.in, subject, delivery.Verdict.Input.Sequence, func(m *storedMessage) error {
		in := wire.FromBus(storedInput(m))
		r := in.Receipt
		isItsOwn := in.Fault == nil && r != nil && r.Draft == draft.ID && (r.Source == "" || r.Source == draft.Source)
		if isItsOwn && (best == nil || r.Status.Outranks(best.Status)) {
			best = r
		}
		return nil
	})
	return best, err
}
