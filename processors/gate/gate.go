// Package gate is the consumer group. Each worker serves a share of the input
// partitions: it loads threads, runs the core, publishes and commits.
//
// Two workers may serve one partition at once without harm, because a verdict
// is a create-only write and a commit is a compare-and-set. So ownership needs
// no lock, and any failure is met the same way: start again from the checkpoint.
package gate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

// Config is what a worker needs.
type Config struct {
	Bus     *bus.Bus
	Store   state.Store
	Log     zerolog.Logger
	Metrics prometheus.Registerer // optional
	Judge   Judge                 // optional
	Disk    func() Disk           // optional
}

// Gate is one worker.
type Gate struct {
	bus          *bus.Bus
	feed         *bus.Feed
	store        state.Store
	log          zerolog.Logger
	metrics      *metrics
	timeline     *Timeline
	lanes        laneLog
	addresses    *addressIndex
	judge        Judge
	disk         func() Disk
	lookingAhead atomic.Int32
	owned        atomic.Int32   // how many partitions
	halted       chan error     // see haltOn
	errands      sync.WaitGroup // questions to the judge, and requests being answered

	mu       sync.Mutex
	phase    error // why the worker is not serving at all
	share    []int
	troubles map[int]error // by partition
}

var (
	errStarting = errors.New("starting")
	errDraining = errors.New("shutting down")
)

// New prepares a worker.
func New(config Config) *Gate {
	g := &Gate{
		bus: config.Bus, feed: config.Bus.NewFeed(), store: config.Store, log: config.Log, metrics: newMetrics(config.Metrics),
		judge: config.Judge, timeline: &Timeline{}, phase: errStarting, troubles: map[int]error{}, halted: make(chan error, 1),
		addresses: newAddressIndex(), disk: config.Disk,
	}
	g.feed.Tap(g.sight)
	return g
}

// Run serves until the context ends, then finishes and commits the batches in
// hand. It waits for a store that is down. It fails on one that is unfit, and
// on stored data that this build cannot read.
func (g *Gate) Run(ctx context.Context) error {
	defer g.setPhase(errDraining)
	defer g.feed.Wait()
	defer g.errands.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	stopAnswering, err := g.answerRequests(ctx)
	if err != nil {
		return err
	}
	defer stopAnswering()
	if err := g.awaitStore(ctx); err != nil || ctx.Err() != nil {
		return err
	}
	group, err := join(g.bus)
	if err != nil {
		return err
	}
	defer group.leave()
	g.errands.Go(func() { g.haltOn(g.tidyIndex(ctx)) })

	defer g.saveLanes(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	defer workers.Wait()
	owned := map[int]context.CancelFunc{}
	beat := time.NewTicker(beatEvery)
	defer beat.Stop()
	save := time.NewTicker(saveEvery)
	defer save.Stop()
	for storeErr := error(nil); ; {
		var share []int
		if !errors.Is(storeErr, state.ErrUnfit) {
			share = group.share(g.bus.Partitions())
		}
		g.rebalance(ctx, share, owned, &workers)
		g.setPhase(nil)
		select {
		case <-ctx.Done():
			g.setPhase(errDraining)
			return nil
		case err := <-g.halted:
			g.setPhase(err)
			stop()
			return err
		case <-group.changed:
		case <-save.C:
			g.errands.Go(func() { g.saveLanes(ctx) })
			g.errands.Go(func() { g.haltOn(g.tidyIndex(ctx)) })
			g.errands.Go(func() { g.haltOn(g.timeline.recheckRefusal(ctx, g.bus)) })
		case <-beat.C:
			// A worker that cannot reach the store falls silent, so that the others take over.
			if storeErr = g.checkStore(ctx); storeErr == nil {
				group.beat()
			}
		}
	}
}

func (g *Gate) rebalance(ctx context.Context, share []int, owned map[int]context.CancelFunc, workers *sync.WaitGroup) {
	if slices.Equal(share, slices.Sorted(maps.Keys(owned))) {
		return
	}
	for number, release := range owned {
		if !slices.Contains(share, number) {
			release()
			delete(owned, number)
		}
	}
	for _, number := range share {
		if owned[number] == nil {
			serving, release := context.WithCancel(ctx)
			owned[number] = release
			g.setTrouble(number, errStarting)
			workers.Go(func() { newPartition(g, number).run(serving) })
			if number == watchPartition {
				workers.Go(func() { g.watchDeliveries(serving) })
			}
		}
	}
	g.mu.Lock()
	g.share = share
	g.mu.Unlock()
	g.owned.Store(int32(len(share)))
	g.metrics.partitions.Set(float64(len(share)))
	g.log.Info().Ints("partitions", share).Msg("serving")
}

func (g *Gate) awaitStore(ctx context.Context) error {
	for told := false; ; told = true {
		err := g.checkStore(ctx)
		if err == nil || errors.Is(err, state.ErrUnfit) {
			return err
		}
		if !told {
			g.log.Warn().Err(err).Msg("waiting for the store; drafts wait on the bus")
		}
		if !sleep(ctx, beatEvery) {
			return nil
		}
	}
}

func (g *Gate) checkStore(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	return g.store.Check(ctx)
}

// Ready returns why the worker cannot decide now, or nil.
func (g *Gate) Ready(ctx context.Context) error {
	if !g.bus.Conn().IsConnected() {
		return errors.New("NATS is not connected")
	}
	if err := g.checkStore(ctx); err != nil {
		return fmt.Errorf("the store is unavailable, so drafts wait on the bus: %w", err)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.phase != nil || len(g.troubles) == 0 {
		return g.phase
	}
	first := slices.Min(slices.Collect(maps.Keys(g.troubles)))
	return fmt.Errorf("partition %d is not being served: %w", first, g.troubles[first])
}

func (g *Gate) setPhase(phase error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.phase = phase
}

// setTrouble records why a partition is stuck, and logs only the change between
// all well and some stuck, so that one outage is two lines.
func (g *Gate) setTrouble(partition int, trouble error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	before := g.stuck()
	if delete(g.troubles, partition); trouble != nil {
		g.troubles[partition] = trouble
	}
	if after := g.stuck(); after && !before {
		g.log.Warn().Err(trouble).Int("partition", partition).Msg("cannot decide; drafts wait on the bus")
	} else if before && !after && g.phase == nil {
		g.log.Info().Msg("deciding again")
	}
}

func (g *Gate) stuck() bool {
	for _, trouble := range g.troubles {
		if !errors.Is(trouble, errStarting) {
			return true
		}
	}
	return false
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
