package gate

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

const (
	// tickAgain is the wait before another tick, as when the bus's clock is behind ours.
	tickAgain = 2 * time.Second
	wakeLimit = 1024
)

// tidyGrace keeps the tidying of a thread well behind any event still on its way.
func tidyGrace(p *policy.Policy) time.Duration { return min(time.Hour, p.Memory.Text, p.Memory.Idle) }

// wakeTime is when a stored thread needs a tick or tidying, or zero if it need not be stored.
func wakeTime(t *state.Thread, p *policy.Policy) time.Time {
	deadline, ageing := decide.NextDeadline(t), decide.NextAgeing(t, p)
	if tidy := ageing.Add(tidyGrace(p)); !ageing.IsZero() && (deadline.IsZero() || tidy.Before(deadline)) {
		return tidy
	}
	return deadline
}

// wake ticks the threads whose deadlines are due and tidies those that have
// aged. It also notices a store that was emptied while no events came.
func (p *partition) wake(ctx context.Context) error {
	now := time.Now()
	due, err := p.store.Due(ctx, p.number, now, wakeLimit)
	if err != nil {
		return err
	}
	maps.DeleteFunc(p.ticked, func(_ string, at time.Time) bool { return now.Sub(at) > tickAgain })
	var folds []*fold
	for _, name := range due {
		if p.ticked[name].IsZero() {
			folds = append(folds, &fold{name: name, from: events.Position{Sequence: p.checkpoint.Sequence + 1, StoredAt: p.checkpoint.StoredAt}})
		}
	}
	if len(folds) == 0 {
		if now.Sub(p.committedAt) > 2*advanceEvery {
			_, err = p.loadValues(ctx, nil)
		}
		return err
	}
	if err := p.load(ctx, folds); err != nil {
		return err
	}

	var ticks []string
	current := p.timeline.Current().Policy
	for _, f := range folds {
		if deadline := decide.NextDeadline(f.thread); !deadline.IsZero() && !deadline.After(now) {
			ticks, p.ticked[f.name] = append(ticks, f.name), now
		} else {
			decide.Age(f.thread, current, now.Add(-tidyGrace(current)))
		}
	}
	if err := p.commit(ctx, p.checkpoint, folds); err != nil {
		return err
	}
	if len(ticks) == 0 {
		return nil
	}
	if err := p.bus.Tick(ctx, ticks, now); !errors.Is(err, bus.ErrNotStored) {
		return err
	}
	return nil // as when the input is full; the threads stay due
}
