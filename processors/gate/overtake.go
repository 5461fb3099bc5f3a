package gate

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

const (
	// A thread floods a partition if one batch has so much of it.
	floodEvents, floodBytes = 32, 128 << 10
	// floodLag is how far behind a flooded partition falls before it is overtaken.
	floodLag = 100 * time.Millisecond
	// overtakenThreads bounds an overtaker's memory. Further threads wait their turn.
	overtakenThreads = 4096
)

// overtaker serves a partition's other threads while a flood holds it up. It is
// a second owner that never commits: it keeps its threads in memory, and the
// partition adopts its verdicts when it reaches them.
type overtaker struct {
	*partition
	threads map[string]*state.Thread
	passed  map[string]bool // once it has passed over one event of a thread, it must pass over the rest
}

func (p *partition) watchForFlood(ctx context.Context, batch bus.Batch, folds []*fold) {
	switch {
	case batch.Behind == 0, p.overtaking != nil && p.overtaking.Err() == nil, time.Since(batch.Through.StoredAt) < floodLag, p.judged.Sequence > p.checkpoint.Sequence:
	case slices.ContainsFunc(folds, (*fold).floods):
		ctx, cancel := context.WithCancel(ctx)
		p.overtaking, p.endOvertaking = ctx, cancel
		o := &overtaker{
			partition: &partition{Gate: p.Gate, number: p.number, log: p.log, checkpoint: p.checkpoint},
			threads:   map[string]*state.Thread{}, passed: map[string]bool{},
		}
		p.log.Info().Msg("a thread is flooding the partition; the others go ahead of it")
		p.errands.Go(func() {
			defer cancel()
			// The partition itself gets to every event, so a failure here only costs time.
			o.log.Debug().Err(o.overtake(ctx)).Msg("no longer overtaking")
		})
	}
}

func (p *partition) stopOvertaking() {
	if p.endOvertaking != nil {
		p.endOvertaking()
		p.overtaking, p.endOvertaking = nil, nil
	}
}

func (f *fold) floods() bool { return len(f.queue) >= floodEvents || f.bytes >= floodBytes }

func (o *overtaker) overtake(ctx context.Context) error {
	cursor := o.feed.Follow(o.number, o.checkpoint)
	defer cursor.Close()
	for ctx.Err() == nil {
		batch, err := cursor.Next(wakeEvery)
		if err == nil && len(batch.Messages) > 0 {
			err = o.judgeBatch(ctx, batch.Messages)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (o *overtaker) judgeBatch(ctx context.Context, messages []wire.Message) error {
	folds, err := o.gather(ctx, messages)
	folds = slices.DeleteFunc(folds, func(f *fold) bool {
		if f.floods() {
			o.passed[f.name] = true
		}
		return o.passed[f.name]
	})
	if err != nil || len(folds) == 0 {
		return err
	}
	var newcomers []*fold
	for _, f := range folds {
		if f.thread = o.threads[f.name]; f.thread == nil {
			newcomers = append(newcomers, f)
		}
	}
	// A thread that is new to the overtaker has had no event since it began, so any state stored since then will do.
	checkpoint, values, err := o.store.Load(ctx, o.number, namesOf(newcomers))
	if err != nil {
		return err
	} else if checkpoint.Sequence < o.checkpoint.Sequence {
		return state.ErrMoved
	}
	for i, f := range newcomers {
		if err := o.admit(ctx, f, checkpoint, values[i]); err != nil {
			return err
		}
	}
	return o.foldAll(ctx, slices.DeleteFunc(folds, func(f *fold) bool { return f.thread == nil }))
}

// admit gives a fold its thread, or leaves the thread to the partition.
func (o *overtaker) admit(ctx context.Context, f *fold, checkpoint events.Position, value []byte) (err error) {
	switch {
	case len(o.threads) >= overtakenThreads:
		return nil
	case value == nil:
		err = o.startFromFacts(ctx, f)
	default:
		f.thread, err = state.DecodeThread(value)
	}
	if checkpoint.Sequence >= f.from.Sequence || errors.Is(err, state.ErrCorrupt) {
		f.thread, o.passed[f.name] = nil, true
		return nil
	}
	o.threads[f.name] = f.thread
	return err
}
