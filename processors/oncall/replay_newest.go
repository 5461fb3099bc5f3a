package oncall

import (
	"context"
	"fmt"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// threadLimit is how much of a thread, in each stream, a gate holds for one view.
var threadLimit = bus.Limit{Events: 2000, Bytes: 4 << 20}

// ReplayNewest is Replay in bounded memory, for a process that also serves lanes.
// Of a thread that is too long it takes the newest part, and reports that it is cut.
func (d *Desk) ReplayNewest(ctx context.Context, thread string) (r *Replay, cut bool, err error) {
	p, err := d.loadPast(ctx)
	if err != nil {
		return nil, false, err
	}
	tail, err := d.Bus.ReadThreadTail(ctx, thread, p.extent.Last.Sequence, threadLimit)
	if err != nil {
		return nil, false, err
	}
	if len(tail.Inputs)+len(tail.Outputs) == 0 {
		// An open item outlives the thread's events, and its link leads here.
		if open, err := d.OpenAttention(ctx, thread); err != nil {
			return nil, false, err
		} else if len(open) == 0 {
			return nil, false, fmt.Errorf("%w: the bus holds no events of the thread %q", ErrNotFound, thread)
		}
	}
	if tail.Cut && len(tail.Inputs) > 0 {
		p.extent.First = tail.Inputs[0].Position // what is left out counts as aged out
	}
	r, err = d.replayEvents(ctx, p, thread, tail.Inputs, tail.Outputs, nil)
	if err == nil && tail.Cut {
		r.Reproduced, r.Explanation = events.CannotTell, "Cannot tell whether the thread is reproduced, since only its newest part was read."
	}
	return r, tail.Cut, err
}
