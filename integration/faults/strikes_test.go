package faults

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// trial is a cluster under load, and what is done to it. Each fault leaves it whole again.
type trial struct {
	*lanes
	phone      *phone
	random     *rand.Rand
	takeovers  []takeover
	tailLostAt time.Time
}

type fault struct {
	name   string
	strike func(*trial)
}

var allFaults = []fault{
	{"a worker killed", (*trial).killWorker},
	{"a worker paused", (*trial).pauseWorker},
	{"a rolling restart", (*trial).restartWorkers},
	{"a worker joining and leaving", (*trial).joinAndLeave},
	{"Redis restarted", (*trial).restartRedis},
	{"Redis flushed", (*trial).flushRedis},
	{"Redis back at an old snapshot", (*trial).rollRedisBack},
	{"corrupt values in Redis", (*trial).corruptRedis},
	{"the NATS leader killed", (*trial).killLeader},
	{"a NATS node cut off", (*trial).cutOffNode},
	{"a NATS node cut off from its clients too", (*trial).isolateNode},
	{"all of NATS restarted", (*trial).restartNATS},
	{"NATS without its tail", (*trial).loseTail},
}

// someTraffic lets a fault strike at a random point in the flow.
func (t *trial) someTraffic() { t.flow(50 + t.random.IntN(150)) }

func (t *trial) anyWorker() *box { return t.workers[t.random.IntN(2)] }

func (t *trial) killWorker() {
	worker := t.anyWorker()
	t.takeovers = append(t.takeovers, t.timeTakeover(worker, func() {}))
	t.start(worker)
}

// pauseWorker wakes a worker, with a batch in hand, long after another has taken its place.
func (t *trial) pauseWorker() {
	worker := t.anyWorker()
	t.platform.signal(pause, worker)
	t.served()
	t.flow(8 * *rate) // ten seconds in all, which outlasts each of its timeouts
	t.platform.signal(resume, worker)
}

func (t *trial) restartWorkers() {
	for _, worker := range t.workers[:2] {
		t.drain(worker)
		t.start(worker)
		t.awaitWorkers(2)
	}
}

func (t *trial) joinAndLeave() {
	if len(t.workers) == 2 {
		t.addWorker()
	} else {
		t.start(t.workers[2])
	}
	t.awaitWorkers(3)
	t.someTraffic()
	t.drain(t.workers[2])
}

func (t *trial) onRedis(command ...any) {
	t.Helper()
	t.eventually(func() error { return t.redis.Do(context.Background(), command...).Err() })
}

func (t *trial) restartRedis() {
	t.eventually(func() error {
		_ = t.redis.ShutdownSave(context.Background()) // it answers by hanging up
		return t.hasExited(t.redisBox)
	})
	t.someTraffic()
	t.start(t.redisBox)
}

func (t *trial) flushRedis() { t.onRedis("FLUSHALL") }

func (t *trial) rollRedisBack() {
	t.onRedis("SAVE")
	t.flow(500)
	t.restart(t.redisBox)
}

// corruptRedis spoils the threads that were last heard from, and one checkpoint. Workers then lose their caches.
func (t *trial) corruptRedis() {
	published := t.published()
	for _, event := range published[max(0, len(published)-40):] {
		t.onRedis("HSET", threadsKey(hashOf(event.Thread)%partitions), "t:"+event.Thread, "junk")
	}
	t.onRedis("HSET", threadsKey(t.random.Uint32N(partitions)), "checkpoint", "junk")
	t.restart(t.workers[:2]...)
}

func (t *trial) anyLeader() *box {
	return t.leaderOf([]string{"TACET_IN", "TACET_OUT"}[t.random.IntN(2)])
}

func (t *trial) killLeader() {
	leader := t.anyLeader()
	t.kill(leader)
	t.served()
	t.start(leader)
}

// cutOffNode leaves a node its clients, who must see for themselves that it is no use.
func (t *trial) cutOffNode() { t.cutOff(toOtherNodes) }

// isolateNode leaves its clients with connections that have gone silent.
func (t *trial) isolateNode() { t.cutOff(toOtherNodes, toClients) }

// cutOff picks a node that a worker is connected to.
func (t *trial) cutOff(links ...link) {
	node := t.anyLeader()
	for _, other := range t.nodes {
		if !t.hasWorker(node) {
			node = other
		}
	}
	for _, l := range links {
		t.platform.setLink(node, l, false)
	}
	t.eventually(func() error {
		switch t.js.Conn().ConnectedServerName() {
		case "":
			return errors.New("the lanes are not connected")
		case node.name:
			return errors.Join(errors.New("the lanes are still on "+node.name), t.js.Conn().ForceReconnect())
		}
		return nil
	})
	t.awaitMissed(node)
	t.served()
	t.awaitWorkers(2)
	for _, l := range links {
		t.platform.setLink(node, l, true)
	}
}

func (t *trial) hasWorker(node *box) bool {
	return strings.Contains(t.platform.connections(node), `"name": "tacet"`)
}

// awaitMissed shows that a cut is real: the input has a leader that no longer hears from the node.
func (t *trial) awaitMissed(node *box) {
	t.eventually(func() error {
		info := t.stream("TACET_IN").CachedInfo().Cluster
		for _, replica := range info.Replicas {
			silent := replica.Active == 0 || replica.Active > 2*time.Second // zero if a new leader never heard from it
			if info.Leader != "" && replica.Name == node.name && silent {
				return nil
			}
		}
		return fmt.Errorf("%s is cut off, and the cluster still hears from it", node.name)
	})
}

func (t *trial) restartNATS() {
	t.restart(t.nodes...)
}

// loseTail takes every node back to an earlier copy of its store, as a power cut
// to all of them might. The lanes then publish again what that took.
func (t *trial) loseTail() {
	kept, recorded, copies := len(t.published()), t.phone.sends(), t.TempDir()
	t.kill(t.nodes...)
	for _, node := range t.nodes {
		t.must(os.CopyFS(filepath.Join(copies, node.name), os.DirFS(node.data)))
	}
	copiedAt := time.Now()
	t.start(t.nodes...)
	t.served()
	t.served() // the first round has been committed

	t.kill(t.nodes...)
	for _, node := range t.nodes {
		t.must(os.RemoveAll(filepath.Join(node.data, "jetstream")))
		t.must(os.CopyFS(node.data, os.DirFS(filepath.Join(copies, node.name))))
	}
	// As late as may be, so that the last acknowledgements have been handled.
	lost := t.published()[kept:]
	t.phone.excuse(recorded, copiedAt)
	t.tailLostAt = time.Now()
	t.start(t.nodes...)
	t.publishAll(lost)
}
