package faults

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/api/types/network"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/testcontainers/testcontainers-go"
	"github.com/testcontainers/testcontainers-go/log"
	networks "github.com/testcontainers/testcontainers-go/network"

	"github.com/tacet-gate/tacet/integration/images"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestMain(m *testing.M) {
	// The reaper is an image from a registry. Each test removes what it made.
	os.Setenv("TESTCONTAINERS_RYUK_DISABLED", "true")
	logging.Disable()
	log.SetDefault(log.NewNoopLogger())
	m.Run()
}

// cluster is NATS nodes, a Redis and workers. The nodes reach each other over a
// second network, so that one can be cut off while its clients still reach it.
type cluster struct {
	*testing.T
	clients, routes *testcontainers.DockerNetwork
	nodes, workers  []*box
	redisBox        *box
	tacetImage      string
	settings        string // a folder that the workers see

	probes int
	js     jetstream.JetStream
	redis  *redis.Client
}

// box is a container, with a folder of the test's as its /data.
type box struct {
	testcontainers.Container
	name, data string
	address    string // on loopback, if it has a port
}

func startCluster(t *testing.T, nodes int, policy string) *cluster {
	natsImage, redisImage := images.NATS(t), images.Redis(t)
	c := &cluster{T: t, tacetImage: images.Tacet(t), settings: t.TempDir()}
	c.must(os.WriteFile(filepath.Join(c.settings, "policy.yaml"), []byte(policy), 0o600))
	c.clients, c.routes = c.newNetwork(), c.newNetwork(networks.WithInternal())

	var addresses []string
	for n := range nodes {
		name := fmt.Sprint("nats", n)
		args := []string{"--jetstream", "--store_dir", "/data", "--name", name, "--http_port", "8222"}
		if nodes > 1 {
			args = append(args, "--cluster_name", "tacet", "--cluster", "nats://0.0.0.0:6222", "--cluster_advertise", "route-"+name+":6222",
				"--no_advertise", "--routes", urls("route-nats%d:6222", nodes))
		}
		node := c.run(name, natsImage, t.TempDir(), "4222/tcp", args, networks.WithNetwork([]string{"route-" + name}, c.routes))
		c.nodes, addresses = append(c.nodes, node), append(addresses, node.address)
	}
	c.redisBox = c.run("redis", redisImage, t.TempDir(), "6379/tcp", []string{"--save", ""})
	c.redis = redis.NewClient(&redis.Options{Addr: c.redisBox.address, MaxRetries: -1, DialerRetries: 1})
	t.Cleanup(func() { c.redis.Close() })

	var conn *nats.Conn
	c.eventually(func() (err error) {
		conn, err = nats.Connect(strings.Join(addresses, ","), nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond),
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

func urls(pattern string, count int) string {
	list := make([]string, count)
	for n := range list {
		list[n] = "nats://" + fmt.Sprintf(pattern, n)
	}
	return strings.Join(list, ",")
}

func (c *cluster) newNetwork(options ...networks.NetworkCustomizer) *testcontainers.DockerNetwork {
	made, err := networks.New(context.Background(), options...)
	c.must(err)
	testcontainers.CleanupNetwork(c.T, made)
	return made
}

func (c *cluster) addWorker() {
	worker := c.run(fmt.Sprint("gate", len(c.workers)), c.tacetImage, c.settings, "", []string{
		"serve", "--nats", urls("nats%d:4222", len(c.nodes)), "--redis", "redis://redis:6379", "--http-listen", "127.0.0.1:8700",
		"--replicas", strconv.Itoa(len(c.nodes)), "--policy", "/data/policy.yaml",
	})
	c.workers = append(c.workers, worker)
}

func (c *cluster) run(name, image, data, port string, args []string, more ...testcontainers.ContainerCustomizer) *box {
	b := &box{name: name, data: data}
	options := []testcontainers.ContainerCustomizer{
		testcontainers.WithCmd(args...), networks.WithNetwork([]string{name}, c.clients),
		testcontainers.WithConfigModifier(func(config *container.Config) { config.User = fmt.Sprint(os.Getuid()) }),
	}
	bindings := network.PortMap{}
	if port != "" {
		b.address = storetest.FreeAddress(c.T)
		address := netip.MustParseAddrPort(b.address)
		bindings[network.MustParsePort(port)] = []network.PortBinding{{HostIP: address.Addr(), HostPort: strconv.Itoa(int(address.Port()))}}
		options = append(options, testcontainers.WithExposedPorts(port))
	}
	options = append(options, testcontainers.WithHostConfigModifier(func(host *container.HostConfig) {
		// The name of a stopped container must not be looked up outside.
		host.Binds, host.PortBindings, host.DNS = []string{data + ":/data"}, bindings, []netip.Addr{netip.MustParseAddr("127.0.0.1")}
	}))
	var err error
	b.Container, err = testcontainers.Run(context.Background(), image, append(options, more...)...)
	testcontainers.CleanupContainer(c.T, b.Container, testcontainers.StopTimeout(0))
	c.must(err)
	c.Cleanup(func() {
		if c.Failed() {
			c.Logf("%s wrote:\n%s", name, b.lastWords())
		}
	})
	return b
}

// lastWords is the end of a container's log, less the lines that a busy worker writes all the time.
func (b *box) lastWords() string {
	logs, err := b.Logs(context.Background())
	if err != nil {
		return err.Error()
	}
	defer logs.Close()
	text, _ := io.ReadAll(logs) // whatever came will do
	var lines []string
	for line := range strings.Lines(string(text)) {
		if !strings.Contains(line, `"message":"attention"`) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines[max(0, len(lines)-40):], "")
}

// docker runs a command of the Docker CLI on some containers.
func (c *cluster) docker(command string, boxes ...*box) string {
	c.Helper()
	args := strings.Fields(command)
	for _, b := range boxes {
		args = append(args, b.GetContainerID())
	}
	output, err := exec.Command("docker", args...).CombinedOutput()
	if err != nil {
		c.Fatalf("docker %s: %v: %s", command, err, output)
	}
	return string(output)
}

func (c *cluster) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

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
