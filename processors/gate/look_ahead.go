package gate

import (
	"context"
	"errors"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// Looking ahead makes the server search the stream, so it comes late, and is kept small.
const (
	lookAheadAfter   = 400 * time.Millisecond
	lookAheadsAtOnce = 4
	lookAheadEvents  = 64
	lookAheadReach   = 1_000_000 // sequences
)

var errBehind = errors.New("the thread is too far behind")

// lookAhead works out a thread whose partition is held up, from the events past
// the checkpoint and their stored verdicts. It writes nothing. Without it, a
// sender could not act on a verdict that overtook a flood.
func (g *Gate) lookAhead(ctx context.Context, name string) (thread *state.Thread, err error) {
	defer g.lookingAhead.Add(-1)
	if g.lookingAhead.Add(1) > lookAheadsAtOnce {
		return nil, errBehind
	}
	last, lastErr := g.bus.LastInput(ctx, name)
	checkpoint, values, loadErr := g.store.Load(ctx, g.bus.PartitionOf(name), []string{name})
	switch err := errors.Join(lastErr, loadErr, g.timeline.refresh(ctx, g.bus)); {
	case err != nil:
		return nil, err
	case checkpoint.StoredAt.IsZero() || last <= checkpoint.Sequence || last-checkpoint.Sequence > lookAheadReach:
		return nil, errBehind
	case values[0] != nil:
		thread, err = state.DecodeThread(values[0])
		if err != nil {
			return nil, err
		}
	}
	count := 0
	err = g.bus.ReadThread(ctx, name, checkpoint.Sequence, last, func(message wire.Message) (err error) {
		if count++; count > lookAheadEvents {
			return errBehind
		} else if thread == nil {
			if thread, err = g.threadFromFacts(ctx, name, message.Position); err != nil {
				return err
			}
		}
		return g.follow(ctx, thread, wire.FromBus(message), awaitVerdicts)
	})
	if err == nil && count == 0 {
		err = errBehind
	}
	return thread, err
}

// unjudgedDrafts says what follow does with a draft that has no verdict yet.
type unjudgedDrafts bool

const (
	awaitVerdicts   unjudgedDrafts = false // it gives errBehind
	supposeVerdicts unjudgedDrafts = true  // it goes on from the verdict that it would give
)

// follow folds an event as the partition will. It writes nothing.
func (g *Gate) follow(ctx context.Context, thread *state.Thread, in *wire.Input, unjudged unjudgedDrafts) error {
	in, err := g.bus.AsJudged(ctx, in)
	if err != nil {
		return err
	}
	for done := false; !done; {
		step := decide.Begin(thread, in, g.timeline.At(in.Position))
		if done = step.Done(); !step.NeedsVerdict() {
			continue
		}
		proposed := step.Decide(time.Now())
		switch stored, exists, err := g.bus.Verdict(ctx, in.Thread, proposed.Key); {
		case exists:
			step.Adopt(stored)
		case unjudged == supposeVerdicts && (err == nil || errors.Is(err, bus.ErrForeign)):
			step.Apply(proposed)
		default:
			return errors.Join(err, errBehind)
		}
	}
	return nil
}
