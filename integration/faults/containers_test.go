package faults

import (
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

	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/api/types/network"
	"github.com/testcontainers/testcontainers-go"
	networks "github.com/testcontainers/testcontainers-go/network"

	"github.com/tacet-gate/tacet/integration/images"
	"github.com/tacet-gate/tacet/state/storetest"
)

// containers runs each program in Docker, with its folder as /data. The nodes reach
// each other over a second network, so that one can be cut off while its clients still reach it.
type containers struct {
	tester
	natsImage, redisImage, tacetImage string
	clients, routes                   *testcontainers.DockerNetwork
	of                                map[*box]testcontainers.Container
}

func newContainers(t *testing.T) *containers {
	c := &containers{
		tester: tester{t}, natsImage: images.NATS(t), redisImage: images.Redis(t), tacetImage: images.Tacet(t),
		of: map[*box]testcontainers.Container{},
	}
	c.clients, c.routes = c.newNetwork(), c.newNetwork(networks.WithInternal())
	return c
}

func (c *containers) newNetwork(options ...networks.NetworkCustomizer) *testcontainers.DockerNetwork {
	made, err := networks.New(context.Background(), options...)
	c.must(err)
	testcontainers.CleanupNetwork(c.T, made)
	return made
}

func routeAlias(node *box) string { return "route-" + node.name }

func (c *containers) addNATS(count int) []*box {
	nodes := newNodes(c.T, count)
	routeTo := func(node *box) string { return routeAlias(node) + ":6222" }
	for _, node := range nodes {
		args := append(natsFlags(node.name, "/data"), "--http_port", "8222")
		if count > 1 {
			args = append(args, routeFlags("0.0.0.0:6222", routeTo(node), urls(nodes, routeTo))...)
		}
		c.run(node, c.natsImage, "4222/tcp", args, networks.WithNetwork([]string{routeAlias(node)}, c.routes))
	}
	return nodes
}

func (c *containers) addRedis() *box {
	redis := &box{name: "redis", data: c.TempDir()}
	c.run(redis, c.redisImage, "6379/tcp", redisFlags())
	return redis
}

func (c *containers) addWorker(name, policyFile string, nodes []*box, redis *box) *box {
	worker := &box{name: name, data: filepath.Dir(policyFile)}
	natsURLs := urls(nodes, func(node *box) string { return node.name + ":4222" })
	c.run(worker, c.tacetImage, "", workerFlags(natsURLs, len(nodes), redis.name+":6379", "127.0.0.1:8700", "/data/"+filepath.Base(policyFile)))
	return worker
}

func (c *containers) run(b *box, image, port string, args []string, more ...testcontainers.ContainerCustomizer) {
	options := []testcontainers.ContainerCustomizer{
		testcontainers.WithCmd(args...), networks.WithNetwork([]string{b.name}, c.clients),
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
		host.Binds, host.PortBindings, host.DNS = []string{b.data + ":/data"}, bindings, []netip.Addr{netip.MustParseAddr("127.0.0.1")}
	}))
	made, err := testcontainers.Run(context.Background(), image, append(options, more...)...)
	testcontainers.CleanupContainer(c.T, made, testcontainers.StopTimeout(0))
	c.must(err)
	c.of[b] = made
	logOnFailure(c.T, c, b)
}

func (c *containers) start(boxes ...*box) { c.docker("start", boxes...) }

func (c *containers) signal(s signal, boxes ...*box) {
	c.docker(map[signal]string{kill: "kill", terminate: "kill --signal TERM", pause: "pause", resume: "unpause"}[s], boxes...)
}

func (c *containers) exitCode(b *box) (code int, exited bool) {
	var running bool
	_, err := fmt.Sscan(strings.Replace(c.docker("inspect --format {{.State.Running}},{{.State.ExitCode}}", b), ",", " ", 1), &running, &code)
	c.must(err)
	return code, !running
}

func (c *containers) log(b *box) string {
	logs, err := c.of[b].Logs(context.Background())
	if err != nil {
		return err.Error()
	}
	defer logs.Close()
	text, _ := io.ReadAll(logs) // whatever came will do
	return string(text)
}

func (c *containers) setLink(node *box, l link, up bool) {
	name, alias := c.routes.Name, routeAlias(node)
	if l == toClients {
		name, alias = c.clients.Name, node.name
	}
	if up {
		c.docker("network connect --alias "+alias+" "+name, node)
	} else {
		c.docker("network disconnect "+name, node)
	}
}

func (c *containers) connections(node *box) string {
	return c.docker("exec " + c.of[node].GetContainerID() + " wget -qO- http://127.0.0.1:8222/connz")
}

// docker runs a command of the Docker CLI on some containers.
func (c *containers) docker(command string, boxes ...*box) string {
	c.Helper()
	args := strings.Fields(command)
	for _, b := range boxes {
		args = append(args, c.of[b].GetContainerID())
	}
	output, err := exec.Command("docker", args...).CombinedOutput()
	if err != nil {
		c.Fatalf("docker %s: %v: %s", command, err, output)
	}
	return string(output)
}
