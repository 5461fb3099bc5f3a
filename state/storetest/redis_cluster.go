package storetest

import (
	"fmt"
	"net"
	"os/exec"
	"strings"
	"testing"
)

const clusterSlots = 16384

// StartRedisNode is StartRedis for a server that JoinCluster will take.
func StartRedisNode(tb testing.TB, flags ...string) *Redis {
	tb.Helper()
	if _, err := exec.LookPath("redis-server"); err != nil {
		Skip(tb, "they need a Redis Cluster, and redis-server is not on PATH")
	}
	_, busPort, _ := net.SplitHostPort(FreeAddress(tb))
	return StartRedis(tb, append([]string{
		"--cluster-enabled", "yes", "--cluster-port", busPort, "--cluster-node-timeout", "1000", "--repl-diskless-sync-delay", "0",
	}, flags...)...)
}

// JoinCluster shares the slots evenly among the masters, and waits until all
// agree. Any further nodes become replicas of the first.
func JoinCluster(tb testing.TB, masters []*Redis, replicas ...*Redis) {
	tb.Helper()
	ctx, first := tb.Context(), masters[0].Client
	check := func(err error) {
		if tb.Helper(); err != nil {
			tb.Fatal(err)
		}
	}
	for i, master := range masters {
		check(master.Client.Do(ctx, "cluster", "set-config-epoch", i+1).Err())
		check(master.Client.ClusterAddSlotsRange(ctx, i*clusterSlots/len(masters), (i+1)*clusterSlots/len(masters)-1).Err())
	}
	nodes := append(append([]*Redis{}, masters...), replicas...)
	for i, node := range nodes {
		host, port, _ := net.SplitHostPort(node.Client.Options().Addr)
		busPort := node.Client.ConfigGet(ctx, "cluster-port").Val()["cluster-port"]
		for _, other := range nodes[:i] {
			check(other.Client.Do(ctx, "cluster", "meet", host, port, busPort).Err())
		}
	}
	await := func(ask func() string, want string, times int) {
		Eventually(tb, func() error {
			if got := ask(); strings.Count(got, want) != times {
				return fmt.Errorf("%q is not %d times in:\n%s", want, times, got)
			}
			return nil
		})
	}
	for _, replica := range replicas {
		Eventually(tb, func() error { return replica.Client.ClusterReplicate(ctx, first.ClusterMyID(ctx).Val()).Err() })
		await(func() string { return replica.Client.Info(ctx, "replication").Val() }, "master_link_status:up", 1)
	}
	for _, node := range nodes {
		await(func() string { return node.Client.ClusterInfo(ctx).Val() }, "cluster_state:ok", 1)
		await(func() string { return node.Client.ClusterNodes(ctx).Val() }, "slave", len(replicas))
	}
}
