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
	takeovers  []time.Duration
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
	{"all of NATS restarted", (*trial).restartNATS},
	{"NATS without its tail", (*trial).loseTail},
}

// someTraffic lets a fault strike at a random point in the flow.
func (t *trial) someTraffic() { t.flow(50 + t.random.IntN(150)) }

func (t *trial) anyWorker() *box { return t.workers[t.random.IntN(2)] }

func (t *trial) killWorker() {
	worker, killed := t.anyWorker(), time.Now()
	t.docker("kill", worker)
	t.served()
	t.takeovers = append(t.takeovers, time.Since(killed).Round(10*time.Millisecond))
	t.docker("start", worker)
}

// pauseWorker wakes a worker, with a batch in hand, long after another has taken its place.
func (t *trial) pauseWorker() {
	worker := t.anyWorker()
	t.docker("pause", worker)
	t.served()
	t.flow(8 * *rate) // ten seconds in all, which outlasts each of its timeouts
	t.docker("unpause", worker)
}

func (t *trial) drain(worker *box) {
	t.docker("stop", worker)
	if code := strings.TrimSpace(t.docker("inspect --format {{.State.ExitCode}}", worker)); code != "0" {
		t.Fatalf("%s exited with %s", worker.name, code)
	}
}

func (t *trial) restartWorkers() {
	for _, worker := range t.workers[:2] {
		t.drain(worker)
		t.docker("start", worker)
		t.awaitWorkers(2)
	}
}

func (t *trial) joinAndLeave() {
	if len(t.workers) == 2 {
		t.addWorker()
	} else {
		t.docker("start", t.workers[2])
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
		if strings.TrimSpace(t.docker("inspect --format {{.State.Running}}", t.redisBox)) == "true" {
			return errors.New("the Redis container still runs")
		}
		return nil
	})
	t.someTraffic()
	t.docker("start", t.redisBox)
}

func (t *trial) flushRedis() { t.onRedis("FLUSHALL") }

func (t *trial) rollRedisBack() {
	t.onRedis("SAVE")
	t.flow(500)
	t.docker("restart -t 0", t.redisBox)
}

// corruptRedis spoils the threads that were last heard from, and one checkpoint. Workers then lose their caches.
func (t *trial) corruptRedis() {
	published := t.published()
	for _, event := range published[max(0, len(published)-40):] {
		t.onRedis("HSET", fmt.Sprintf("tacet:{%d}:threads", hashOf(event.Thread)%partitions), "t:"+event.Thread, "junk")
	}
	t.onRedis("HSET", fmt.Sprintf("tacet:{%d}:threads", t.random.IntN(partitions)), "checkpoint", "junk")
	t.docker("restart -t 0", t.workers[:2]...)
}

func (t *trial) anyLeader() *box {
	return t.leaderOf([]string{"TACET_IN", "TACET_OUT"}[t.random.IntN(2)])
}

func (t *trial) killLeader() {
	leader := t.anyLeader()
	t.docker("kill", leader)
	t.served()
	t.docker("start", leader)
}

// cutOffNode picks a node that a worker is connected to. The worker must see for itself that it is no use.
func (t *trial) cutOffNode() {
	node := t.anyLeader()
	for _, other := range t.nodes {
		if !t.hasWorker(node) {
			node = other
		}
	}
	t.docker("network disconnect "+t.routes.Name, node)
	t.eventually(func() error {
		switch t.js.Conn().ConnectedServerName() {
		case "":
			return errors.New("the lanes are not connected")
		case node.name:
			return errors.Join(errors.New("the lanes are still on "+node.name), t.js.Conn().ForceReconnect())
		}
		return nil
	})
	t.served()
	t.awaitWorkers(2)
	t.docker("network connect --alias route-"+node.name+" "+t.routes.Name, node)
}

func (t *trial) hasWorker(node *box) bool {
	return strings.Contains(t.docker("exec "+node.GetContainerID()+" wget -qO- http://127.0.0.1:8222/connz"), `"name": "tacet"`)
}

func (t *trial) restartNATS() {
	t.docker("kill", t.nodes...)
	t.docker("start", t.nodes...)
}

// loseTail takes every node back to an earlier copy of its store, as a power cut
// to all of them might. The lanes then publish again what that took.
func (t *trial) loseTail() {
	kept, recorded, copies := len(t.published()), t.phone.sends(), t.TempDir()
	t.docker("kill", t.nodes...)
	for _, node := range t.nodes {
		t.must(os.CopyFS(filepath.Join(copies, node.name), os.DirFS(node.data)))
	}
	copiedAt := time.Now()
	t.docker("start", t.nodes...)
	t.served()
	t.served() // the first round has been committed

	t.docker("kill", t.nodes...)
	for _, node := range t.nodes {
		t.must(os.RemoveAll(filepath.Join(node.data, "jetstream")))
		t.must(os.CopyFS(node.data, os.DirFS(filepath.Join(copies, node.name))))
	}
	// As late as may be, so that the last acknowledgements have been handled.
	lost := t.published()[kept:]
	t.phone.excuse(recorded, copiedAt)
	t.tailLostAt = time.Now()
	t.docker("start", t.nodes...)
	t.publishAll(lost)
}
