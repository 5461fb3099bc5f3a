package gate

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

const (
	wakeEvery    = 250 * time.Millisecond // looking for due deadlines
	advanceEvery = time.Second            // moving an idle checkpoint on
	saveEvery    = 5 * time.Second        // copying the checkpoint to the bus

	firstRetry, slowestRetry = 20 * time.Millisecond, time.Second
)

// partition serves one partition. Only its own goroutine touches it.
type partition struct {
	*Gate
	number int
	log    zerolog.Logger

	checkpoint events.Position
	// judged is how far the partition had come before a rebuild; zero when there is none.
	judged        events.Position
	saved         events.Position // the checkpoint as last copied to the bus
	lastOutput    lastOutput
	lastFacts     lastFacts
	cache         cache
	scratch       []byte
	withFacts     factsIndex
	ticked        map[string]time.Time // threads that have a tick on its way
	progressed    bool                 // since the last failure
	overtaking    context.Context      // live while a flood is being overtaken
	endOvertaking func()

	committedAt, wokeAt, savedAt time.Time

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
		if ctx.Err() != nil || p.haltOn(err) {
			return
		}
		p.metrics.restarts.Inc()
		p.log.Debug().Err(err).Msg("starting again from the checkpoint")
		if p.progressed {
			retry, p.progressed = firstRetry, false
		}
		// One lost race with another owner, or one reconnection, is no trouble.
		if passing := errors.Is(err, state.ErrMoved) || errors.Is(err, bus.ErrInterrupted); !passing || retry == slowestRetry {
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
	p.cache, p.withFacts, p.lastOutput = cache{}, factsIndex{}, lastOutput{}
	if err := p.resume(ctx); err != nil {
		return err
	}
	cursor := p.feed.Follow(p.number, p.checkpoint)
	defer cursor.Close()
	defer p.stopOvertaking()

	// Work in hand outlives the context, which is what makes a stop a drain.
	work := context.WithoutCancel(ctx)
	for ctx.Err() == nil {
		batch, err := cursor.Next(wakeEvery)
		if err == nil && batch.Open {
			err = p.take(work, batch)
		}
		if err != nil {
			return err
		}
	}
	// A checkpoint left short of the end would look like a gap once that ages out.
	brief, cancel := context.WithTimeout(work, time.Second)
	defer cancel()
	if batch, err := cursor.Next(0); err == nil && len(batch.Messages) == 0 {
		_ = p.process(brief, batch) // the next owner moves it on
	}
	return p.saveProgress()
}

// take handles a batch, which may be empty, and the chores that fall between batches.
func (p *partition) take(ctx context.Context, batch bus.Batch) error {
	// An idle checkpoint moves too, so that one below the stream's start is a real gap.
	if len(batch.Messages)+len(batch.Holes) > 0 || time.Since(p.committedAt) >= advanceEvery {
		if err := p.process(ctx, batch); err != nil {
			return err
		}
	}
	lag := time.Since(batch.Through.StoredAt)
	if batch.Behind == 0 {
		lag = 0
		p.stopOvertaking()
	}
	if lag < time.Second && time.Since(p.wokeAt) >= wakeEvery {
		if err := p.wake(ctx); err != nil {
			return err
		}
		p.wokeAt = time.Now()
	}
	if time.Since(p.savedAt) >= saveEvery {
		if err := p.saveProgress(); err != nil {
			return err
		}
	}
	// An empty batch with events still to come shows nothing: they may be what failed.
	if !p.progressed && (len(batch.Messages) > 0 || batch.Behind == 0) {
		p.progressed = true
		p.setTrouble(p.number, nil)
	}
	p.lagEvents.Set(float64(batch.Behind))
	p.lagSeconds.Set(lag.Seconds())
	return nil
}

// measureWait keeps the lag true while nothing can be decided.
func (p *partition) measureWait(ctx context.Context) {
	if p.checkpoint.StoredAt.IsZero() || !p.bus.Conn().IsConnected() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, slowestRetry)
	defer cancel()
	oldest, err := p.bus.NextInput(ctx, p.number, p.checkpoint.Sequence)
	if err != nil || oldest == nil {
		return
	}
	p.lagSeconds.Set(time.Since(oldest.Position.StoredAt).Seconds())
	if extent, err := p.bus.Extent(ctx); err == nil && extent.Last.Sequence >= oldest.Position.Sequence {
		p.lagEvents.Set(float64(p.bus.EvenShare(extent.Last.Sequence - oldest.Position.Sequence + 1)))
	}
}
