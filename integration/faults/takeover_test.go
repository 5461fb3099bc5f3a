package faults

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

// takeover is how long a killed worker's partitions waited.
type takeover struct {
	// took runs from the kill until every partition has committed again. It includes one batch of each.
	took time.Duration
	// backlog runs from then until a new draft has a verdict in every partition.
	// It grows with the load and the machine's slowness, so it has no limit.
	backlog time.Duration
}

func (t takeover) String() string {
	return fmt.Sprintf("%.2fs (then %.2fs of backlog)", t.took.Seconds(), t.backlog.Seconds())
}

func checkTakeovers(all []takeover, limit time.Duration) error {
	if slices.ContainsFunc(all, func(t takeover) bool { return t.took > limit }) {
		return fmt.Errorf("a takeover took over %s: %v", limit, all)
	}
	return nil
}

// timeTakeover kills a worker. Events must be flowing, so that a partition with an owner moves its checkpoint.
func (l *lanes) timeTakeover(worker *box, afterKill func()) takeover {
	killed := time.Now()
	l.kill(worker)
	before := l.checkpoints()
	afterKill()
	l.eventually(func() error {
		for partition, checkpoint := range l.checkpoints() {
			if checkpoint == before[partition] {
				return fmt.Errorf("partition %d has not committed since %s was killed", partition, worker.name)
			}
		}
		return nil
	})
	takenOver := time.Now()
	l.served()
	return takeover{took: takenOver.Sub(killed), backlog: time.Since(takenOver)}
}

// checkpoints are as Redis holds them, by partition.
func (c *cluster) checkpoints() (all [partitions]string) {
	c.eventually(func() error {
		var answers [partitions]*redis.StringCmd
		pipeline := c.redis.Pipeline()
		for partition := range answers {
			answers[partition] = pipeline.HGet(context.Background(), threadsKey(uint32(partition)), "checkpoint")
		}
		_, err := pipeline.Exec(context.Background())
		for partition, answer := range answers {
			all[partition], err = answer.Val(), errors.Join(err, answer.Err())
		}
		return err
	})
	return all
}

// The worker that should take over is paused for a time, which must count as takeover and not as backlog.
func TestASlowTakeoverIsCaught(t *testing.T) {
	const limit = 5 * time.Second
	onEachPlatform(t, func(t *testing.T, p platform) {
		c := startCluster(t, p, 1)
		c.addWorker()
		c.awaitWorkers(2)
		l := c.startLanes(1, 20)
		l.served()
		slow := l.timeTakeover(c.workers[0], func() {
			p.signal(pause, c.workers[1])
			time.Sleep(limit)
			p.signal(resume, c.workers[1])
		})
		if checkTakeovers([]takeover{slow}, limit) == nil {
			t.Errorf("%s passed a limit of %s", slow, limit)
		}
	})
}
