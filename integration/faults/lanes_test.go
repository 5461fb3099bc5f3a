package faults

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/integration/traffic"
)

const (
	publishers = 24
	partitions = 16
)

// lanes publish conversations without end, each thread's in order, as careful
// lanes do: again and again, until the bus acknowledges.
type lanes struct {
	*cluster
	drafts atomic.Int64
	stop   func()

	mu           sync.Mutex
	acknowledged []traffic.Event
}

func (c *cluster) startLanes(seed uint64, rate int) *lanes {
	l := &lanes{cluster: c}
	supply, endSupply := context.WithCancel(c.Context())
	var running sync.WaitGroup
	l.stop = func() { endSupply(); running.Wait() }
	c.Cleanup(l.stop)

	queues := make([]chan traffic.Event, publishers)
	for i := range queues {
		queues[i] = make(chan traffic.Event, 16)
		running.Go(func() {
			for event := range queues[i] {
				l.publish(event)
			}
		})
	}
	running.Go(func() {
		deal(supply, seed, rate, queues)
		for _, queue := range queues {
			close(queue)
		}
	})
	return l
}

// deal spreads each set of conversations over some seconds, so that most live
// through a fault. One event in fifty is sent again, later.
func deal(ctx context.Context, seed uint64, rate int, queues []chan traffic.Event) {
	const steps = 20 // a second
	random, pace := rand.New(rand.NewPCG(seed, 1)), time.NewTicker(time.Second/steps)
	defer pace.Stop()
	for set := 1000 * seed; ctx.Err() == nil; set++ {
		mix := traffic.Mixed(set, rate, 5)
		for i := 0; i < len(mix) && ctx.Err() == nil; i++ {
			if i%(rate/steps) == 0 {
				<-pace.C
			}
			queues[hashOf(mix[i].Thread)%publishers] <- mix[i]
			if again := mix[random.IntN(i+1)]; random.IntN(50) == 0 {
				queues[hashOf(again.Thread)%publishers] <- again
			}
		}
	}
}

func hashOf(thread string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(events.EscapeThread(thread)))
	return hash.Sum32()
}

func (l *lanes) publish(event traffic.Event) {
	for l.Context().Err() == nil {
		if _, err := l.js.PublishMsg(context.Background(), event.Message(events.DefaultNamespace)); err == nil {
			l.mu.Lock()
			defer l.mu.Unlock()
			if l.acknowledged = append(l.acknowledged, event); event.IsDraft() {
				l.drafts.Add(1)
			}
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// publishAll keeps each thread's events in order.
func (l *lanes) publishAll(all []traffic.Event) {
	var running sync.WaitGroup
	for share := range uint32(publishers) {
		running.Go(func() {
			for _, event := range all {
				if hashOf(event.Thread)%publishers == share {
					l.publish(event)
				}
			}
		})
	}
	running.Wait()
}

func (l *lanes) published() []traffic.Event {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.acknowledged
}

// flow returns once the bus has taken some more events.
func (l *lanes) flow(count int) {
	l.Helper()
	target := len(l.published()) + count
	l.eventually(func() error {
		if short := target - len(l.published()); short > 0 {
			return fmt.Errorf("the bus has yet to take %d events", short)
		}
		return nil
	})
}

// served returns once every partition has judged a draft that is published now.
func (l *lanes) served() {
	l.Helper()
	probes := map[uint32]traffic.Event{}
	for ; len(probes) < partitions; l.probes++ {
		thread := fmt.Sprint("probe-", l.probes)
		probes[hashOf(thread)%partitions] = traffic.New(thread, "probe", "d", events.TypeDraft, events.Draft{Kind: events.KindNotice, Text: "We close at 5pm."})
	}
	l.publishAll(slices.Collect(maps.Values(probes)))
	l.awaitVerdicts(slices.Collect(maps.Values(probes)))
}

// awaitVerdicts gives each draft, in turn, the whole of the time allowed.
func (c *cluster) awaitVerdicts(drafts []traffic.Event) {
	c.Helper()
	out := c.stream("TACET_OUT")
	for _, draft := range drafts {
		c.eventually(func() error {
			_, err := out.GetLastMsgForSubject(context.Background(), events.DefaultNamespace.VerdictFilter(draft.Thread, events.Key(draft.Thread, draft.Source, draft.ID)))
			if err != nil {
				return fmt.Errorf("partition %d has not judged %s of %s: %w", hashOf(draft.Thread)%partitions, draft.ID, draft.Thread, err)
			}
			return nil
		})
	}
}
