package bus

import (
	"context"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events/wire"
)

// tap shows a listener the events of every partition, as the feed's readers pass them.
type tap struct {
	listen func(wire.Message)
	// through is the sequence up to which it has heard all since its start. The feed's lock guards it.
	through uint64
	started bool
}

// Tap has a function hear each event that any reader passes, before its partition gets it. It may
// hear one twice, and from several goroutines. Call it before the first Follow.
func (f *Feed) Tap(listen func(wire.Message)) { f.tap.listen = listen }

// passed notes that a reader has gone from one sequence to the next that the stream holds.
func (t *tap) passed(from, to uint64) {
	if t.started && from <= t.through {
		t.through = max(t.through, to)
	}
}

// Tapped reports whether the tap has heard every event from its start through a sequence.
// It has no start until TapFrom gives it one, or after a reader has failed.
func (f *Feed) Tapped(through uint64) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.tap.started && f.tap.through >= through
}

// TapFrom has the tap hear every event after one sequence and through another, if no reader is
// about to. It goes on to the foremost reader, which then keeps the tap up to date.
func (f *Feed) TapFrom(ctx context.Context, after, through uint64) error {
	const noPartition, look = -1, 2 * time.Millisecond
	f.mu.Lock()
	if !f.tap.started || f.tap.through < after {
		f.tap.started, f.tap.through = true, after
	}
	c := &Cursor{feed: f, partition: noPartition, news: make(chan struct{}, 1)}
	c.through.Sequence = f.tap.through
	f.newReader(f.tap.through).attach(c)
	f.mu.Unlock()
	defer c.Close()
	for !f.tapLeads(through) {
		if _, err := c.Next(look); err != nil {
			return err
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (f *Feed) tapLeads(through uint64) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.tap.started && f.tap.through >= through && !slices.ContainsFunc(f.readers, func(r *reader) bool { return r.at > f.tap.through })
}
