package gate

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// fold is one thread's part of a batch.
type fold struct {
	name           string
	thread         *state.Thread
	memory         state.Thread // what thread usually points to
	factsBefore    state.Facts
	unknownBefore  bool
	queue          []*wire.Input
	bytes          int             // of the queue
	from, at, last events.Position // of its first event, the one in hand, and the latest folded
	// judged is how far events had been judged before this fold. Up to there it
	// only rebuilds state, which may now lack a start that has aged out.
	judged events.Position

	// A draft whose verdict is on its way to the bus.
	step    *decide.Step
	verdict outgoing
	told    *bus.Write // its latest attention event
}

// spareFolds spares each event the making of a thread and its lists.
var spareFolds = sync.Pool{New: func() any { return new(fold) }}

func recycle(folds []*fold) {
	for _, f := range folds {
		f.memory.Clear()
		*f = fold{memory: f.memory}
		spareFolds.Put(f)
	}
}

func (f *fold) rebuilding() bool { return f.at.Sequence <= f.judged.Sequence }

// isOldNews reports whether attention comes from a rebuild's own view of the
// distant past. Recent attention is left to the fence, since an item that was
// held back while young enough to absorb new causes would hide them.
func (p *partition) isOldNews(f *fold, attention wire.Output) bool {
	return attention.Time.Before(f.judged.StoredAt) && time.Since(attention.Time) > p.timeline.Current().Policy.Attention.RaiseAgain
}

// mayTell waits for the thread's last attention event. Were that lost and the
// next stored, an item could be resolved first and then stay open for good.
// After a failure the batch is done again, so nothing is left out.
func (f *fold) mayTell() bool {
	if f.told == nil {
		return true
	}
	_, err := f.told.Wait()
	return err == nil
}

type outgoing struct {
	wire.Output
	write *bus.Write
	cause events.Position // of the event in hand
}

// foldAll runs each thread's events through the core, in order. A thread waits
// for each verdict to be stored before it goes on; the threads wait together.
func (p *partition) foldAll(ctx context.Context, folds []*fold) error {
	if err := p.nameAsJudged(ctx, folds); err != nil {
		return err
	}
	var attention []outgoing
	send := func(f *fold) {
		for _, out := range f.step.TakeAttention() {
			if !p.isOldNews(f, out) && f.mayTell() {
				f.told = p.bus.WriteOnce(out)
				attention = append(attention, outgoing{out, f.told, f.at})
			}
		}
	}
	for len(folds) > 0 {
		var waiting []*fold
		for _, f := range folds {
			if atDraft, err := p.foldToNextDraft(ctx, f, send); err != nil {
				return err
			} else if atDraft {
				waiting = append(waiting, f)
			}
		}
		if len(waiting) > 0 && !waiting[len(waiting)-1].rebuilding() {
			_, _ = waiting[len(waiting)-1].verdict.write.Wait() // the rest are in by then, so this sleeps once
		}
		var refused []*fold
		for _, f := range waiting {
			if f.rebuilding() {
				refused = append(refused, f)
				continue
			}
			stored, err := f.verdict.write.Wait()
			if err != nil {
				return err
			} else if p.lastOutput.note(f.verdict); !stored {
				refused = append(refused, f)
				continue
			}
			p.record(f.verdict.Output)
			f.step.Apply(f.verdict.Output)
		}
		if err := inParallel(refused, func(f *fold) error { return p.adopt(ctx, f) }); err != nil {
			return err
		}
		for _, f := range waiting {
			send(f)
		}
		folds = waiting
	}
	if err := p.await(attention); err != nil {
		return err
	}
	for _, out := range attention {
		p.lastOutput.note(out)
	}
	return nil
}

func (p *partition) nameAsJudged(ctx context.Context, folds []*fold) (err error) {
	for _, f := range folds {
		for i, in := range f.queue {
			if f.queue[i], err = p.bus.AsJudged(ctx, in); err != nil {
				return err
			}
		}
	}
	return nil
}

// foldToNextDraft reports whether it stopped at a draft and sent its verdict.
func (p *partition) foldToNextDraft(ctx context.Context, f *fold, sendAttention func(*fold)) (bool, error) {
	for len(f.queue) > 0 {
		in := f.queue[0]
		began := time.Now()
		f.at = in.Position
		unknown, controls := f.thread.Unknown, p.timeline.At(in.Position)
		f.step = decide.Begin(f.thread, in, controls)
		if unknown && f.rebuilding() {
			f.thread.Unknown = true // an old acknowledgement was not about this loss
		}
		if sendAttention(f); f.step.Done() {
			f.queue, f.last = f.queue[1:], in.Position
		}
		if !f.step.NeedsVerdict() {
			continue
		} else if f.rebuilding() {
			f.verdict = outgoing{Output: f.step.Decide(began), cause: f.at}
			return true, nil
		}
		others, err := p.otherSpellings(ctx, f.name, f.step.Recipient(), f.at, controls.Policy.Region)
		if err != nil {
			return false, err
		}
		f.step.Heed(others)
		f.verdict = outgoing{Output: f.step.Decide(time.Now()), cause: f.at}
		p.metrics.decision.Observe(time.Since(began).Seconds())
		f.verdict.write = p.bus.WriteOnce(f.verdict.Output)
		return true, nil
	}
	return false, nil
}

// adopt follows a verdict that the fence refused: the stored one stands.
func (p *partition) adopt(ctx context.Context, f *fold) error {
	stored, exists, err := p.bus.Verdict(ctx, f.name, f.verdict.Key)
	switch {
	case errors.Is(err, bus.ErrForeign):
		p.log.Error().Err(err).Str("verdict", f.verdict.Key).Msg("a draft can have no verdict")
		return p.announce(decide.Gap(f.verdict.Key, "a draft can have no verdict, since "+err.Error(), f.verdict.Time))
	case err != nil:
		return err
	case !exists && f.rebuilding():
		// Judging it now could send it twice, and its time is long past.
		day := f.at.StoredAt.Format(time.DateOnly)
		return p.announceLoss(ctx, wire.LostVerdict+day, "a draft of "+day+" has no verdict any more: the bus lost it, "+
			"or the draft was a resend that outlived the first one's", f.at)
	case !exists:
		return errors.New("a verdict aged out between its refusal and its reading")
	}
	if resend := f.step.Adopt(stored); resend && !f.rebuilding() {
		p.metrics.resends.Inc()
	}
	return nil
}
