package gate

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// requestsAtOnce bounds a partition's parallel requests to the bus.
const requestsAtOnce = 16

// load gives each fold its thread as of the checkpoint.
func (p *partition) load(ctx context.Context, folds []*fold) error {
	var uncached, absent []*fold
	for _, f := range folds {
		if value := p.cache.get(f.name); value == nil || f.decode(value) != nil {
			uncached = append(uncached, f)
		}
	}
	var values [][]byte
	if len(uncached) > 0 || !p.storeIsUp() {
		var err error
		if values, err = p.loadValues(ctx, uncached); err != nil {
			return err
		}
	}
	for i, f := range uncached {
		if values[i] == nil {
			absent = append(absent, f)
		} else if err := f.decode(values[i]); errors.Is(err, state.ErrNewer) {
			return err
		} else if err != nil {
			p.log.Error().Err(err).Msg("a thread's state is unreadable; rebuilding it from the streams")
			if err := p.rebuild(ctx, f); err != nil {
				return err
			}
		}
	}
	absent = p.withFacts.screen(ctx, p, absent)
	if err := inParallel(absent, func(f *fold) error { return p.startFromFacts(ctx, f) }); err != nil {
		return err
	}
	for _, f := range folds {
		f.factsBefore, f.unknownBefore = f.thread.Facts.Clone(), f.thread.Unknown
	}
	return nil
}

// storeIsUp spares cached threads a round trip, which they would need only because
// a store that is down must decide nothing. One that hangs lets a last batch
// through, on state that is still right.
func (p *partition) storeIsUp() bool {
	link, can := p.store.(state.Linker)
	return can && link.Linked() && time.Since(p.wokeAt) < 2*wakeEvery
}

func (f *fold) decode(value []byte) error {
	f.thread = &f.memory
	return f.thread.Decode(value)
}

func namesOf(folds []*fold) []string {
	names := make([]string, len(folds))
	for i, f := range folds {
		names[i] = f.name
	}
	return names
}

func (p *partition) loadValues(ctx context.Context, folds []*fold) ([][]byte, error) {
	checkpoint, values, err := p.store.Load(ctx, p.number, namesOf(folds))
	if err == nil && !checkpoint.Equal(p.checkpoint) {
		err = state.ErrMoved
	}
	return values, err
}

func (p *partition) startFromFacts(ctx context.Context, f *fold) (err error) {
	f.thread, err = p.threadFromFacts(ctx, f.name, f.from)
	return err
}

// threadFromFacts begins a thread that the store does not hold. It may be new,
// or have expired with an opt-out still in force.
func (g *Gate) threadFromFacts(ctx context.Context, name string, from events.Position) (*state.Thread, error) {
	thread := &state.Thread{}
	stored, err := g.bus.Facts(ctx, name)
	if err != nil || stored.Revision == 0 {
		return thread, err
	}
	record, err := g.readRecord(stored)
	if record == nil {
		thread.Unknown = true
	} else {
		decide.Restore(thread, record, from)
	}
	return thread, err
}

// rebuild folds a thread's events again, up to the checkpoint. It adopts their verdicts.
func (p *partition) rebuild(ctx context.Context, f *fold) error {
	extent, err := p.bus.Extent(ctx)
	if err != nil {
		return err
	} else if extent.Last.Sequence < p.checkpoint.Sequence { // its answers would stop short
		return fmt.Errorf("%w: the leader is behind the checkpoint", bus.ErrInterrupted)
	}
	past := &fold{name: f.name, judged: p.checkpoint}
	err = p.bus.ReadThread(ctx, f.name, 0, p.checkpoint.Sequence, func(message wire.Message) error {
		if past.thread == nil {
			past.from = message.Position
			if err := p.startFromFacts(ctx, past); err != nil {
				return err
			}
		}
		if past.queue = append(past.queue, wire.FromBus(message)); len(past.queue) < bus.MaxBatch {
			return nil
		}
		return p.foldAll(ctx, []*fold{past})
	})
	if err != nil {
		return err
	}
	if f.thread = past.thread; f.thread != nil {
		return p.foldAll(ctx, []*fold{past})
	}
	if err := p.startFromFacts(ctx, f); err != nil || !extent.Trimmed() {
		return err // with nothing aged out, a thread with no events is new, whatever was stored under its name
	}
	f.thread.Unknown, f.thread.Active = true, state.Moment(f.from.StoredAt)
	return nil
}

func inParallel(folds []*fold, work func(*fold) error) error {
	if len(folds) == 1 {
		return work(folds[0])
	}
	var group errgroup.Group
	group.SetLimit(requestsAtOnce)
	for _, f := range folds {
		group.Go(func() error { return work(f) })
	}
	return group.Wait()
}
