package gate

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

const (
	wakeEvery  = 250 * time.Millisecond // looking for due deadlines
	probeEvery = time.Second            // checking an idle cursor against the stream

	saveEvery = 5 * time.Second // copying the checkpoint to the bus

	firstRetry, slowestRetry = 20 * time.Millisecond, time.Second
)

// partition serves one partition. Only its own goroutine touches it.
type partition struct {
	*Gate
	number int
	log    zerolog.Logger

	checkpoint events.Position
	// judged is how far the partition had come before a rebuild; zero when there is none.
	judged      events.Position
	saved       events.Position // the checkpoint as last copied to the bus
	savedAt     time.Time
	cache       cache
	ticked      map[string]time.Time // threads that have a tick on its way
	missed      bool                 // the last probe saw an event that the cursor has not given
	interrupted bool                 // the last cursor failed
	progressed  bool                 // since the last failure

	lagEvents, lagSeconds prometheus.Gauge
}

func newPartition(g *Gate, number int) *partition {
	label := strconv.Itoa(number)
	return &partition{
		Gate: g, number: number, log: g.log.With().Int("partition", number).Logger(), ticked: map[string]time.Time{},
		lagEvents: g.metrics.lagEvents.WithLabelValues(label), lagSeconds: g.metrics.lagSeconds.WithLabelValues(label),
	}
}

func (p *partition) run(ctx context.Context) {
	defer func() {
		p.lagEvents.Set(0)
		p.lagSeconds.Set(0)
		p.setTrouble(p.number, nil)
	}()
	for retry := firstRetry; ; retry = min(2*retry, slowestRetry) {
		err := p.serve(ctx)
		if ctx.Err() != nil {
			return
		}
		p.interrupted = errors.Is(err, bus.ErrInterrupted)
		p.metrics.restarts.Inc()
		p.log.Debug().Err(err).Msg("starting again from the checkpoint")
		if p.progressed {
			retry, p.progressed = firstRetry, false
		}
		// One lost race with another owner, or one reconnection, is no trouble.
		if passing := errors.Is(err, state.ErrMoved) || p.interrupted; !passing || retry == slowestRetry {
			p.setTrouble(p.number, err)
			p.measureWait(ctx)
		}
		if errors.Is(err, state.ErrCorrupt) {
			p.log.Error().Err(err).Msg("the store's copy of the partition is damaged; rebuilding it from the streams")
			_ = p.store.Reset(ctx, p.number) // if it fails, the next attempt meets the damage again
		}
		if !sleep(ctx, retry) {
			return
		}
	}
}

// serve returns when the context ends, or with why it must start again.
func (p *partition) serve(ctx context.Context) error {
	p.cache, p.missed = cache{}, false
	if err := p.resume(ctx); err != nil {
		return err
	}
	// Work in hand outlives the context, which is what makes a stop a drain.
	work := context.WithoutCancel(ctx)
	if err := p.stepPastInterruption(work); err != nil {
		return err
	}
	cursor, err := p.bus.Follow(ctx, p.number, p.checkpoint.Sequence)
	if err != nil {
		return err
	}
	defer cursor.Close()
	if cursor.Pending() == 0 {
		p.setTrouble(p.number, nil)
	}

	var woke, probed time.Time
	for ctx.Err() == nil {
		batch, err := cursor.Next(wakeEvery)
		if err != nil {
			return err
		}
		if len(batch) > 0 {
			err, probed, p.missed = p.process(work, batch), time.Now(), false
		} else if time.Since(probed) >= probeEvery {
			err, probed = p.probe(work), time.Now()
		}
		caughtUp := cursor.Pending() == 0 || len(batch) == 0
		if err == nil && caughtUp && time.Since(woke) >= wakeEvery {
			err, woke = p.wake(work), time.Now()
		}
		if err == nil && time.Since(p.savedAt) >= saveEvery {
			err = p.saveProgress()
		}
		if err != nil {
			return err
		}
		p.noteProgress(cursor, caughtUp)
	}
	// A checkpoint left short of the end would look like a gap once that ages out.
	brief, cancel := context.WithTimeout(work, time.Second)
	defer cancel()
	return errors.Join(p.probe(brief), p.saveProgress())
}

// stepPastInterruption takes one batch without a cursor, in case an event is what broke the last.
func (p *partition) stepPastInterruption(ctx context.Context) error {
	if !p.interrupted {
		return nil
	}
	batch, err := p.bus.ReadBatch(ctx, p.number, p.checkpoint.Sequence)
	if err != nil || len(batch) == 0 {
		return err
	}
	return p.process(ctx, batch)
}

func (p *partition) noteProgress(cursor *bus.Cursor, caughtUp bool) {
	if !p.progressed {
		p.progressed = true
		p.setTrouble(p.number, nil)
	}
	if caughtUp {
		p.lagEvents.Set(0)
		p.lagSeconds.Set(0)
	} else {
		p.lagEvents.Set(float64(cursor.Pending()))
		p.lagSeconds.Set(time.Since(p.checkpoint.StoredAt).Seconds())
	}
}

// measureWait keeps the lag true while nothing can be decided.
func (p *partition) measureWait(ctx context.Context) {
	if p.checkpoint.StoredAt.IsZero() {
		return
	}
	oldest, err := p.bus.NextInput(ctx, p.number, p.checkpoint.Sequence)
	if err != nil || oldest == nil {
		return
	}
	p.lagSeconds.Set(time.Since(oldest.Position.StoredAt).Seconds())
	if cursor, err := p.bus.Follow(ctx, p.number, p.checkpoint.Sequence); err == nil {
		p.lagEvents.Set(float64(cursor.Pending()))
		cursor.Close()
	}
}

// probe moves an idle partition's checkpoint up to the end of the stream, so
// that one below the stream's start is a real gap. It also notices a cursor
// that has died without a word.
func (p *partition) probe(ctx context.Context) error {
	extent, err := p.bus.Extent(ctx)
	if err != nil || extent.Last.Sequence == p.checkpoint.Sequence {
		return err
	}
	if extent.Last.Sequence < p.checkpoint.Sequence || extent.First.Sequence > p.checkpoint.Sequence+1 {
		return fmt.Errorf("%w: the stream no longer reaches the checkpoint", bus.ErrInterrupted)
	}
	waiting, err := p.bus.NextInput(ctx, p.number, p.checkpoint.Sequence)
	switch {
	case err != nil:
		return err
	case waiting == nil:
		return p.commit(ctx, extent.Last, nil)
	case p.missed:
		return fmt.Errorf("%w: its consumer has gone", bus.ErrInterrupted)
	}
	p.missed = true
	return nil
}

func (p *partition) process(ctx context.Context, batch []wire.Message) error {
	var folds []*fold
	byThread := map[string]*fold{}
	for _, message := range batch {
		if message.ThreadToken == "" {
			if err := p.takeControl(message); err != nil {
				return err
			}
			continue
		}
		in := wire.FromBus(message)
		p.lanes.hear(in)
		f := byThread[in.Thread]
		if f == nil {
			f = &fold{name: in.Thread, from: in.Position, judged: p.judged}
			byThread[in.Thread], folds = f, append(folds, f)
		}
		f.queue = append(f.queue, in)
	}
	end := batch[len(batch)-1].Position
	if err := p.load(ctx, folds); err != nil {
		return err
	}
	if err := p.foldAll(ctx, folds); err != nil {
		return err
	}
	if err := p.saveFacts(ctx, folds); err != nil {
		return err
	}
	if err := p.commit(ctx, end, folds); err != nil {
		return err
	}
	for _, f := range folds {
		if parked := f.thread.Parked; parked != nil && parked.Position.Sequence >= f.from.Sequence {
			p.consult(ctx, f)
		}
	}
	return nil
}

func (p *partition) takeControl(message wire.Message) error {
	change := p.timeline.add(message)
	if change.Refusal != nil {
		return p.announce(change.Refusal...)
	}
	return p.bus.ArchiveControl(message)
}

func (p *partition) commit(ctx context.Context, to events.Position, folds []*fold) error {
	policy := p.timeline.Current().Policy
	writes := make([]state.Write, len(folds))
	for i, f := range folds {
		writes[i] = state.Write{Thread: f.name, Wake: wakeTime(f.thread, policy)}
		if !writes[i].Wake.IsZero() {
			writes[i].Value = f.thread.Encode()
		}
	}
	if err := p.store.Commit(ctx, p.number, p.checkpoint, to, writes); err != nil {
		return err
	}
	p.checkpoint = to
	for i, f := range folds {
		p.cache.put(f.name, f.thread, len(writes[i].Value))
	}
	return nil
}
