package gate

import (
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events/bus"
)

const (
	beatEvery = 500 * time.Millisecond
	// deadAfter is how long a silent worker keeps its partitions.
	deadAfter = 5 * beatEvery
	// listenFirst lets the others answer a newcomer before it takes a share.
	listenFirst = 100 * time.Millisecond
)

// group is one worker's view of who is alive, from beats on <ns>.gate.<word>.<worker>.
type group struct {
	conn         *nats.Conn
	prefix, self string
	subscription *nats.Subscription
	changed      chan struct{}

	mu    sync.Mutex
	heard map[string]time.Time
}

func join(b *bus.Bus) (*group, error) {
	g := &group{
		conn: b.Conn(), prefix: string(b.Namespace()) + ".gate.", self: rand.Text(),
		changed: make(chan struct{}, 1), heard: map[string]time.Time{},
	}
	var err error
	if g.subscription, err = g.conn.Subscribe(g.prefix+"*.*", g.hear); err != nil {
		return nil, fmt.Errorf("join the group: %w", err)
	}
	g.say("hello")
	time.Sleep(listenFirst)
	return g, nil
}

func (g *group) hear(message *nats.Msg) {
	word, worker, _ := strings.Cut(strings.TrimPrefix(message.Subject, g.prefix), ".")
	if worker == g.self {
		return
	}
	g.mu.Lock()
	_, known := g.heard[worker]
	if g.heard[worker] = time.Now(); word == "goodbye" {
		delete(g.heard, worker)
	}
	g.mu.Unlock()

	if word == "hello" {
		g.beat()
	}
	if !known || word == "goodbye" {
		select {
		case g.changed <- struct{}{}:
		default:
		}
	}
}

// say ignores failure: a lost beat costs at most a moment of shared ownership.
func (g *group) say(word string) { _ = g.conn.Publish(g.prefix+word+"."+g.self, nil) }

func (g *group) beat() { g.say("alive") }

func (g *group) leave() {
	_ = g.subscription.Unsubscribe() // fails only on a closed connection
	g.say("goodbye")
	_ = g.conn.FlushTimeout(time.Second)
}

func (g *group) share(partitions int) []int {
	g.mu.Lock()
	defer g.mu.Unlock()
	maps.DeleteFunc(g.heard, func(_ string, last time.Time) bool { return time.Since(last) > deadAfter })
	return assign(append(slices.Collect(maps.Keys(g.heard)), g.self), partitions)[g.self]
}

// assign is rendezvous hashing, capped so that shares differ by at most one.
// Workers that see the same members agree, and a change moves few partitions.
func assign(workers []string, partitions int) map[string][]int {
	shares := map[string][]int{}
	even, spare := partitions/len(workers), partitions%len(workers)
	for partition := range partitions {
		var best string
		var bestScore uint64
		for _, worker := range workers {
			held := len(shares[worker])
			if held > even || held == even && spare == 0 {
				continue
			}
			if score := xxhash.Sum64String(worker + "/" + strconv.Itoa(partition)); best == "" || score > bestScore {
				best, bestScore = worker, score
			}
		}
		if len(shares[best]) == even {
			spare--
		}
		shares[best] = append(shares[best], partition)
	}
	return shares
}
