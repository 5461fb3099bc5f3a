package bus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/state/storetest"
)

// newCluster returns a function that starts one of three nodes, and connects to it.
func newCluster(t *testing.T) func(node int) (*server.Server, *nats.Conn) {
	return newClusterOf(t, host{})
}

func newClusterOf(t *testing.T, h host) func(node int) (*server.Server, *nats.Conn) {
	routes := server.RoutesFromStr("nats://" + storetest.FreeAddress(t) + ",nats://" + storetest.FreeAddress(t) + ",nats://" + storetest.FreeAddress(t))
	return func(node int) (*server.Server, *nats.Conn) {
		options := &server.Options{ServerName: fmt.Sprint("n", node), Routes: routes, Cluster: server.ClusterOpts{Name: "test", Host: "127.0.0.1"}}
		_, _ = fmt.Sscan(routes[node].Port(), &options.Cluster.Port)
		return h.start(t, options)
	}
}

func TestAReplicatedStreamFromFirstElectionToNoQuorum(t *testing.T) {
	t.Parallel()
	start, layout := newCluster(t), Layout{Replicas: 3, MaxBytes: 1 << 20}
	nodes, conns := make([]*server.Server, 3), make([]*nats.Conn, 3)
	nodes[0], conns[0] = start(0)
	brief, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := Provision(brief, conns[0], "tacet", layout); !Unsettled(err) {
		t.Fatalf("with no leader: %v", err)
	}

	nodes[1], conns[1] = start(1)
	nodes[2], conns[2] = start(2)
	buses, errs := make([]*Bus, 3), make([]error, 3)
	var gates sync.WaitGroup
	for i, conn := range conns {
		gates.Go(func() {
			errs[i] = ErrNoStreams
			for deadline := time.Now().Add(time.Minute); Unsettled(errs[i]) && time.Now().Before(deadline); {
				buses[i], errs[i] = Provision(t.Context(), conn, "tacet", layout)
			}
		})
	}
	if gates.Wait(); errors.Join(errs...) != nil {
		t.Fatalf("with three gates at once: %v", errs)
	}
	if _, err := Provision(t.Context(), conns[0], "huge", Layout{Replicas: 3, MaxBytes: 1 << 47}); Unsettled(err) {
		t.Errorf("a lack of room is not worth waiting out: %v", err)
	}
	checkFullInput(t, buses[0])
	checkLoneFollower(t, nodes, buses)
}

// checkLoneFollower stops the leader of the facts, and one more node.
func checkLoneFollower(t *testing.T, nodes []*server.Server, buses []*Bus) {
	follows := func(s *server.Server) bool { return !s.JetStreamIsStreamLeader("$G", "TACET_FACTS") }
	lone := slices.IndexFunc(nodes, follows)
	for i, node := range nodes {
		if i != lone {
			node.Shutdown()
		}
	}
	storetest.Eventually(t, func() error {
		brief, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		followed := follows(nodes[lone])
		switch keys, err := buses[lone].FactKeys(brief, 0); {
		case err != nil && strings.Contains(err.Error(), "has no leader"):
			return nil
		case err != nil:
			return err
		case followed && follows(nodes[lone]):
			t.Fatalf("a follower's list of facts was believed: %q", keys)
		}
		return errors.New("the leader handed over as it stopped, and the last node has yet to miss its quorum")
	})
}
