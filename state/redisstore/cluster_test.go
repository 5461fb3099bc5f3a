package redisstore_test

import (
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/redisstore"
	"github.com/tacet-gate/tacet/state/storetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAClusterWithAPasswordAndTLS(t *testing.T) {
	t.Parallel()
	certificate := storetest.NewCertificate(t)
	var nodes []*storetest.Redis
	var url string
	for range 3 {
		address, flags := certificate.RedisFlags(t)
		nodes, url = append(nodes, storetest.StartRedisNode(t, append(flags, "--tls-cluster", "yes")...)), "rediss://:sesame@"+address
	}
	storetest.JoinCluster(t, nodes)
	for _, node := range nodes {
		check(t, node.Client.ConfigSet(t.Context(), "requirepass", "sesame").Err())
	}
	store := openTLS(t, url, trusting(certificate, certificate))
	storetest.Run(t, store)

	for _, node := range nodes {
		if keys, err := node.Client.DBSize(t.Context()).Result(); keys == 0 {
			t.Errorf("%s holds no partition (%v)", node.URL, err)
		}
		check(t, node.Client.ConfigSet(t.Context(), "maxmemory-policy", "allkeys-lru").Err())
		wantUnfit(t, store, ":"+node.Client.ConfigGet(t.Context(), "tls-port").Val()["tls-port"]+" may evict any key")
		check(t, node.Client.ConfigSet(t.Context(), "maxmemory-policy", "noeviction").Err())
	}
	wantUnfit(t, openTLS(t, url+"/2", trusting(certificate, certificate)), "only database 0")
}

// advance moves every partition on by one, checking that it holds the step before.
func advance(t *testing.T, store *redisstore.Store, step uint64) {
	t.Helper()
	for partition := range 16 {
		storetest.Eventually(t, func() error {
			from, values, err := store.Load(t.Context(), partition, []string{"a"})
			if err != nil {
				return err
			} else if from.Sequence != step-1 || step > 1 && string(values[0]) != fmt.Sprint(step-1) {
				t.Fatalf("before step %d, partition %d is at %v with %q", step, partition, from, values[0])
			}
			return store.Commit(t.Context(), partition, from, events.Position{Sequence: step, StoredAt: time.Now()},
				[]state.Write{{Thread: "a", Value: fmt.Append(nil, step), Wake: time.Now()}})
		})
	}
	storetest.Eventually(t, func() error { return store.Check(t.Context()) })
}

func TestAClusterIsFollowedThroughAMoveAndAFailover(t *testing.T) {
	t.Parallel()
	ctx, replica := t.Context(), storetest.StartRedisNode(t)
	masters := []*storetest.Redis{storetest.StartRedisNode(t), storetest.StartRedisNode(t), storetest.StartRedisNode(t)}
	storetest.JoinCluster(t, masters, replica)
	store := open(t, masters[0].URL, "tacet")
	advance(t, store, 1)

	from, to := masters[1].Client, masters[2].Client
	slot := int(from.ClusterKeySlot(ctx, from.RandomKey(ctx).Val()).Val())
	check(t, to.Do(ctx, "cluster", "setslot", slot, "importing", from.ClusterMyID(ctx).Val()).Err())
	check(t, from.Do(ctx, "cluster", "setslot", slot, "migrating", to.ClusterMyID(ctx).Val()).Err())
	host, port, _ := net.SplitHostPort(to.Options().Addr)
	for _, key := range from.ClusterGetKeysInSlot(ctx, slot, 10).Val() {
		check(t, from.Migrate(ctx, host, port, key, 0, 3*time.Second).Err())
	}
	advance(t, store, 2) // the old owner answers ASK
	for _, node := range []*redis.Client{to, from, masters[0].Client} {
		check(t, node.Do(ctx, "cluster", "setslot", slot, "node", to.ClusterMyID(ctx).Val()).Err())
	}
	advance(t, store, 3) // and now MOVED

	offset := func(node *storetest.Redis) string {
		return node.Client.InfoMap(ctx, "replication").Item("Replication", "master_repl_offset")
	}
	storetest.Eventually(t, func() error {
		if offset(replica) != offset(masters[0]) {
			return fmt.Errorf("the replica is at %s", offset(replica))
		}
		return nil
	})
	masters[0].Stop()
	advance(t, store, 4)
	advance(t, open(t, masters[0].URL+"?addr="+from.Options().Addr, "tacet"), 5)
}
