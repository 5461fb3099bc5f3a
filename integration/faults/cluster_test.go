package faults

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/testcontainers/testcontainers-go/log"

	"github.com/tacet-gate/tacet/integration/programs"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestMain(m *testing.M) {
	// The reaper is an image from a registry. Each test removes what it made.
	os.Setenv("TESTCONTAINERS_RYUK_DISABLED", "true")
	logging.Disable()
	log.SetDefault(log.NewNoopLogger())
	defer programs.RemoveBuilt()
	m.Run()
}

// cluster is NATS nodes, a Redis and workers.
type cluster struct {
	tester
	platform       platform
	nodes, workers []*box
	redisBox       *box
	policyFile     string

	probes int
	js     jetstream.JetStream
	redis  *redis.Client
}

// startCluster starts one worker.
func startCluster(t *testing.T, p platform, nodes int) *cluster {
	c := &cluster{tester: tester{t}, platform: p, policyFile: filepath.Join(t.TempDir(), "policy.yaml")}
	c.must(os.WriteFile(c.policyFile, []byte(quickDeadlines), 0o600))
	c.nodes, c.redisBox = p.addNATS(nodes), p.addRedis()
	c.redis = redis.NewClient(&redis.Options{Addr: c.redisBox.address, MaxRetries: -1, DialerRetries: 1})
	t.Cleanup(func() { c.redis.Close() })

	var conn *nats.Conn
	addresses := urls(c.nodes, func(node *box) string { return node.address })
	c.eventually(func() (err error) {
		conn, err = nats.Connect(addresses, nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond),
			nats.ReconnectBufSize(-1), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
		return err
	})
	t.Cleanup(conn.Close)
	var err error
	c.js, err = jetstream.New(conn, jetstream.WithDefaultTimeout(2*time.Second))
	c.must(err)
	c.addWorker()
	c.stream("TACET_SENDS")
	return c
}

func (c *cluster) addWorker() {
	c.workers = append(c.workers, c.platform.addWorker(fmt.Sprint("gate", len(c.workers)), c.policyFile, c.nodes, c.redisBox))
}

func (c *cluster) start(boxes ...*box) { c.Helper(); c.platform.start(boxes...) }

// kill returns once the programs are dead.
func (c *cluster) kill(boxes ...*box) {
	c.Helper()
	c.platform.signal(kill, boxes...)
	for _, b := range boxes {
		c.eventually(func() error { return c.hasExited(b) })
	}
}

func (c *cluster) restart(boxes ...*box) {
	c.Helper()
	c.kill(boxes...)
	c.start(boxes...)
}

// drain expects a worker to exit cleanly, within the time that Docker gives by default.
func (c *cluster) drain(worker *box) {
	c.Helper()
	c.platform.signal(terminate, worker)
	storetest.Within(c.T, 10*time.Second, func() error { return c.hasExited(worker) })
	if code, _ := c.platform.exitCode(worker); code != 0 {
		c.Fatalf("%s exited with %d", worker.name, code)
	}
}

func (c *cluster) hasExited(b *box) error {
	if _, exited := c.platform.exitCode(b); !exited {
		return fmt.Errorf("%s still runs", b.name)
	}
	return nil
}

// threadsKey is the Redis hash that has a partition's threads and its checkpoint.
func threadsKey(partition uint32) string { return fmt.Sprintf("tacet:{%d}:threads", partition) }

// eventually allows for a rebuild, which takes the longer the more drafts have passed.
func (c *cluster) eventually(check func() error) {
	c.Helper()
	storetest.Within(c.T, 2*time.Minute+time.Duration(*drafts)*2*time.Millisecond, check)
}

func (c *cluster) stream(name string) (stream jetstream.Stream) {
	c.Helper()
	c.eventually(func() (err error) { stream, err = c.js.Stream(context.Background(), name); return err })
	return stream
}

func (c *cluster) leaderOf(stream string) (leader *box) {
	c.Helper()
	c.eventually(func() error {
		name := c.stream(stream).CachedInfo().Cluster.Leader
		for _, node := range c.nodes {
			if node.name == name {
				leader = node
				return nil
			}
		}
		return fmt.Errorf("%s is led by %s", stream, cmp.Or(name, "nobody"))
	})
	return leader
}

// awaitReplicas returns once every node holds its copy of the streams again.
func (c *cluster) awaitReplicas() {
	c.Helper()
	for _, name := range []string{"TACET_IN", "TACET_OUT", "TACET_FACTS"} {
		c.eventually(func() error {
			info := c.stream(name).CachedInfo().Cluster
			for _, replica := range info.Replicas {
				if replica.Offline || !replica.Current && replica.Lag > 100 || replica.Active > 2*time.Second {
					return fmt.Errorf("%s on %s is behind: %+v", name, replica.Name, replica)
				}
			}
			return nil
		})
	}
}
