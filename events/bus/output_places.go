package bus

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// FirstOutputSince is the sequence of the first output stored at or after a time, or zero.
func (b *Bus) FirstOutputSince(ctx context.Context, since time.Time) (uint64, error) {
	return b.firstSince(ctx, b.out, since)
}

// ThreadSpan gives the sequences of a thread's oldest and newest outputs, or zeros.
func (b *Bus) ThreadSpan(ctx context.Context, thread string) (oldest, newest uint64, err error) {
	first, err := b.next(ctx, b.out, b.outFilter("", thread), 1)
	if first == nil {
		return 0, 0, err
	}
	_, newest, err = b.latest(ctx, b.out, b.outFilter("", thread))
	return first.Sequence, newest, err
}

// OutputAt reads the output at a sequence, or gives nil if the stream no longer holds one there.
func (b *Bus) OutputAt(ctx context.Context, sequence uint64) (*Stored, error) {
	return b.storedOutput(ctx, query{Sequence: sequence})
}

// AttentionEvent reads an attention event whose whole name is known, which costs the server no search. It gives nil if there is none.
func (b *Bus) AttentionEvent(ctx context.Context, thread, key string, kind events.AttentionKind) (*Stored, error) {
	return b.storedOutput(ctx, query{LastOf: b.namespace.OutSubject(events.TypeAttention, thread, key, string(kind))})
}

// ScanAttention visits the attention events, of one thread or of all, after a
// place in the output and up to and including a sequence.
func (b *Bus) ScanAttention(ctx context.Context, thread string, after events.Position, through uint64, visit func(wire.Output, events.Position) error) error {
	if through == 0 {
		return nil
	}
	s := Scan{After: after.Sequence, Through: through}
	if after.Sequence != 0 {
		storedAt, err := b.OutputTime(ctx, after.Sequence)
		if err != nil {
			return err
		}
		// A stream that lost its end uses sequences again, so only the time still tells what is new.
		if !storedAt.Equal(after.StoredAt) {
			s.After, s.Since = 0, after.StoredAt
		}
	}
	return b.scan(ctx, b.out, b.outFilter(events.TypeAttention, thread), s, func(m *storedMessage, _ nats.Header) error {
		if out, err := wire.DecodeOutput(m.Data); err == nil && out.Attention != nil {
			return visit(out, events.Position{Sequence: m.Sequence, StoredAt: m.Time.UTC()})
		}
		return nil
	})
}
