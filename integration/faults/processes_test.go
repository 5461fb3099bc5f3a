package faults

import (
	"io"
	"net"
	"net/http"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/tacet-gate/tacet/integration/programs"
	"github.com/tacet-gate/tacet/state/storetest"
)

// processes runs each program on loopback. Every connection to a NATS node goes
// through a proxy: one for its clients, and one for each node that has a route to it.
type processes struct {
	tester
	natsServer, redisServer, tacet string
	of                             map[*box]*programs.Process
	monitors                       map[*box]string
	links                          map[*box]map[link][]*proxy
}

func newProcesses(t *testing.T) *processes {
	if runtime.GOOS == "windows" {
		storetest.Skip(t, "they stop programs with signals, which Windows lacks")
	}
	return &processes{
		tester: tester{t}, redisServer: programs.Installed(t, "redis-server"), natsServer: programs.NATS(t), tacet: programs.Tacet(t),
		of: map[*box]*programs.Process{}, monitors: map[*box]string{}, links: map[*box]map[link][]*proxy{},
	}
}

func (p *processes) addNATS(count int) []*box {
	nodes, routeAddresses := newNodes(p.T, count), map[*box]string{}
	for _, node := range nodes {
		routeAddresses[node], p.monitors[node], p.links[node] = storetest.FreeAddress(p.T), storetest.FreeAddress(p.T), map[link][]*proxy{}
	}
	// Nodes also dial the addresses that their peers advertise, which must be no way round the proxies.
	nowhere := storetest.FreeAddress(p.T)
	for _, node := range nodes {
		listen := storetest.FreeAddress(p.T)
		node.address = p.addProxy(listen, toClients, node)
		args := append(natsFlags(node.name, node.data), "--addr", "127.0.0.1", "--port", portOf(listen), "--http_port", portOf(p.monitors[node]))
		if count > 1 {
			routes := urls(nodes, func(peer *box) string { return p.addProxy(routeAddresses[peer], toOtherNodes, node, peer) })
			args = append(args, routeFlags(routeAddresses[node], nowhere, routes)...)
		}
		p.run(node, p.natsServer, args)
	}
	return nodes
}

// addProxy returns an address that leads to the target, until that link of one of the nodes is cut.
func (p *processes) addProxy(target string, l link, nodes ...*box) string {
	made := startProxy(p.T, target)
	for _, node := range nodes {
		p.links[node][l] = append(p.links[node][l], made)
	}
	return made.address
}

func portOf(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

func (p *processes) addRedis() *box {
	redis := &box{name: "redis", data: p.TempDir(), address: storetest.FreeAddress(p.T)}
	p.run(redis, p.redisServer, append(redisFlags(), "--bind", "127.0.0.1", "--port", portOf(redis.address), "--dir", redis.data))
	return redis
}

func (p *processes) addWorker(name, policyFile string, nodes []*box, redis *box) *box {
	worker := &box{name: name, data: filepath.Dir(policyFile)}
	natsURLs := urls(nodes, func(node *box) string { return node.address })
	p.run(worker, p.tacet, workerFlags(natsURLs, len(nodes), redis.address, storetest.FreeAddress(p.T), policyFile))
	return worker
}

func (p *processes) run(b *box, program string, args []string) {
	p.of[b] = programs.Start(p.T, nil, program, args...)
	logOnFailure(p.T, p, b)
}

func (p *processes) start(boxes ...*box) {
	for _, b := range boxes {
		p.must(p.of[b].Start())
	}
}

func (p *processes) signal(s signal, boxes ...*box) {
	send := map[signal]func(*programs.Process) error{
		kill: (*programs.Process).Kill, terminate: (*programs.Process).Terminate, pause: (*programs.Process).Pause, resume: (*programs.Process).Resume,
	}[s]
	for _, b := range boxes {
		p.must(send(p.of[b]))
	}
}

func (p *processes) exitCode(b *box) (code int, exited bool) { return p.of[b].ExitCode() }

func (p *processes) log(b *box) string { return p.of[b].Output() }

func (p *processes) setLink(node *box, l link, up bool) {
	for _, proxy := range p.links[node][l] {
		proxy.setUp(up)
	}
}

func (p *processes) connections(node *box) string {
	response, err := http.Get("http://" + p.monitors[node] + "/connz")
	p.must(err)
	defer response.Body.Close()
	list, err := io.ReadAll(response.Body)
	p.must(err)
	return string(list)
}
