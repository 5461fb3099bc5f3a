package faults

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// platform runs a cluster's programs. It removes them when the test ends.
type platform interface {
	// Each of these returns programs that have been started.
	addNATS(count int) []*box
	addRedis() *box
	addWorker(name, policyFile string, nodes []*box, redis *box) *box

	// start runs programs again that have exited, with the same folders and addresses.
	start(boxes ...*box)
	signal(s signal, boxes ...*box)
	exitCode(b *box) (code int, exited bool)
	log(b *box) string

	// setLink cuts or mends one side of a NATS node. A cut is silent: it closes no connection.
	setLink(node *box, l link, up bool)
	// connections is a NATS node's own list of its clients.
	connections(node *box) string
}

// box is one program of a cluster.
type box struct {
	name    string
	data    string // a folder of the test's, which outlasts the program
	address string // on loopback, for the test's own clients; a worker has none
}

type signal int

const (
	kill signal = iota
	terminate
	pause
	resume
)

type link int

const (
	toOtherNodes link = iota
	toClients
)

// onEachPlatform gives the platforms turns, so that neither slows the other.
func onEachPlatform(t *testing.T, test func(*testing.T, platform)) {
	t.Parallel()
	t.Run("processes", func(t *testing.T) { test(t, newProcesses(t)) })
	t.Run("containers", func(t *testing.T) { test(t, newContainers(t)) })
}

func newNodes(t *testing.T, count int) []*box {
	nodes := make([]*box, count)
	for n := range nodes {
		nodes[n] = &box{name: fmt.Sprint("nats", n), data: t.TempDir()}
	}
	return nodes
}

// urls lists the nodes, by whichever address is wanted.
func urls(nodes []*box, address func(*box) string) string {
	list := make([]string, len(nodes))
	for n, node := range nodes {
		list[n] = "nats://" + address(node)
	}
	return strings.Join(list, ",")
}

// The flags below are the same on every platform, but for paths and addresses.

func natsFlags(name, store string) []string {
	return []string{"--jetstream", "--name", name, "--store_dir", store}
}

func routeFlags(listen, advertise, routes string) []string {
	return []string{"--cluster_name", "tacet", "--cluster", "nats://" + listen, "--cluster_advertise", advertise, "--no_advertise", "--routes", routes}
}

// redisFlags have it save only when it is told to.
func redisFlags() []string { return []string{"--save", ""} }

func workerFlags(natsURLs string, replicas int, redisAddress, listen, policyFile string) []string {
	return []string{
		"serve", "--nats", natsURLs, "--replicas", strconv.Itoa(replicas), "--redis", "redis://" + redisAddress,
		"--http-listen", listen, "--policy", policyFile,
	}
}

// logOnFailure must be called after the program's removal has been arranged, so that it runs first.
func logOnFailure(t *testing.T, p platform, b *box) {
	t.Cleanup(func() {
		if !t.Failed() {
			return
		}
		var lines []string
		for line := range strings.Lines(p.log(b)) {
			// A busy worker writes these all the time.
			if !strings.Contains(line, `"message":"attention"`) {
				lines = append(lines, line)
			}
		}
		t.Logf("%s wrote:\n%s", b.name, strings.Join(lines[max(0, len(lines)-40):], ""))
	})
}

// tester is a test that ends at its first error.
type tester struct{ *testing.T }

func (t tester) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
