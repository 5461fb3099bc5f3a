package redisstore_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/redisstore"
	"github.com/tacet-gate/tacet/state/storetest"
)

var (
	first  = events.Position{Sequence: 1, StoredAt: time.Unix(1_800_000_000, 0).UTC()}
	second = events.Position{Sequence: 2, StoredAt: first.StoredAt}
)

func write(thread string) []state.Write {
	return []state.Write{{Thread: thread, Value: []byte("v"), Wake: first.StoredAt}}
}

func TestVolatileEvictionTouchesNoKey(t *testing.T) {
	t.Parallel()
	server, ctx := storetest.StartRedis(t), t.Context()
	store := open(t, server.URL, "tacet")
	for _, policy := range []string{"volatile-ttl", "volatile-lfu", "volatile-random", "volatile-lru"} {
		check(t, server.Client.ConfigSet(ctx, "maxmemory-policy", policy).Err())
		check(t, store.Check(ctx))
	}
	storetest.Run(t, store)
	keys := server.Client.Keys(ctx, "*").Val()
	for _, key := range keys {
		if ttl := server.Client.TTL(ctx, key).Val(); ttl != -1 {
			t.Errorf("%s expires in %s", key, ttl)
		}
	}

	check(t, server.Client.Set(ctx, "another's", "v", time.Hour).Err())
	check(t, server.Client.ConfigSet(ctx, "maxmemory", "1").Err())
	storetest.Eventually(t, func() error {
		if left := server.Client.Exists(ctx, "another's").Val(); left != 0 {
			return errors.New("nothing has been evicted")
		}
		return nil
	})
	if left := server.Client.Exists(ctx, keys...).Val(); len(keys) == 0 || int(left) != len(keys) {
		t.Errorf("%d of %d keys are left", left, len(keys))
	}
}

// limitedUser makes a user on each server, and returns its URL for the first.
func limitedUser(t *testing.T, servers []*storetest.Redis, rules ...any) string {
	for _, server := range servers {
		check(t, server.Client.Do(t.Context(), append([]any{"acl", "setuser", "gate", "on", ">sesame", "~tacet:*", "+@all"}, rules...)...).Err())
	}
	return strings.Replace(servers[0].URL, "//", "//gate:sesame@", 1)
}

func runWithNoInfo(t *testing.T, url string) *redisstore.Store {
	store := open(t, url, "tacet")
	var told atomic.Int32
	store.OnUnknownPolicy = func(error) { told.Add(1) }
	for range 3 {
		check(t, store.Check(t.Context()))
	}
	storetest.Run(t, store)
	if told.Load() != 1 {
		t.Errorf("it said %d times that it cannot tell the policy", told.Load())
	}
	return store
}

func TestAServerThatForbidsInfo(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{
		"to the user": nil,
		"to everyone": {"--rename-command", "INFO", "", "--rename-command", "CLUSTER", ""},
	} {
		t.Run(name, func(t *testing.T) {
			server := storetest.StartRedis(t, flags...)
			store := runWithNoInfo(t, limitedUser(t, []*storetest.Redis{server}, "-@dangerous"))
			server.Stop()
			if err := store.Check(t.Context()); err == nil || errors.Is(err, state.ErrUnfit) {
				t.Errorf("with the server down: %v", err)
			}
		})
	}
}

func TestAClusterThatForbidsInfo(t *testing.T) {
	t.Parallel()
	nodes := []*storetest.Redis{storetest.StartRedisNode(t), storetest.StartRedisNode(t), storetest.StartRedisNode(t)}
	storetest.JoinCluster(t, nodes)
	runWithNoInfo(t, limitedUser(t, nodes, "-@dangerous"))

	blind := open(t, limitedUser(t, nodes, "-@dangerous", "-cluster"), "tacet")
	var failures []error
	for partition := range 16 {
		_, _, err := blind.Load(t.Context(), partition, nil)
		failures = append(failures, err)
	}
	if err := errors.Join(failures...); !errors.Is(err, state.ErrUnfit) || !strings.Contains(err.Error(), "allow it CLUSTER SLOTS") {
		t.Errorf("with no way to find the nodes: %v", err)
	}
}

func TestTheEvictionOfEitherKeyIsNoticed(t *testing.T) {
	t.Parallel()
	server, ctx := storetest.StartRedis(t), t.Context()
	store := open(t, server.URL, "tacet")
	for partition, key := range []string{"threads", "wakes"} {
		check(t, store.Commit(ctx, partition, events.Position{}, first, write("a")))
		check(t, server.Client.Del(ctx, fmt.Sprintf("tacet:{%d}:%s", partition, key)).Err())
	}
	if err := store.Commit(ctx, 0, first, second, write("b")); !errors.Is(err, state.ErrMoved) {
		t.Errorf("with no threads, Commit gave %v", err)
	}
	if err := store.Commit(ctx, 1, first, second, write("b")); !errors.Is(err, state.ErrCorrupt) {
		t.Errorf("with no wake times, Commit gave %v", err)
	}
	if due, err := store.Due(ctx, 1, first.StoredAt, 10); !errors.Is(err, state.ErrCorrupt) {
		t.Errorf("with no wake times, Due gave %q and %v", due, err)
	}
}

func TestANewerCheckpointIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	server, ctx := storetest.StartRedis(t), t.Context()
	store := open(t, server.URL, "tacet")
	newer := []byte("\xc8a later layout")
	newer = binary.LittleEndian.AppendUint32(newer, crc32.Checksum(newer, crc32.MakeTable(crc32.Castagnoli)))
	check(t, server.Client.HSet(ctx, "tacet:{0}:threads", "checkpoint", newer, "t:a", "v").Err())
	check(t, server.Client.Set(ctx, "tacet:{0}:wakes", "a later layout", 0).Err())

	_, _, loadErr := store.Load(ctx, 0, []string{"a"})
	_, dueErr := store.Due(ctx, 0, time.Now(), 10)
	for call, err := range map[string]error{
		"Load": loadErr, "Due": dueErr, "Reset": store.Reset(ctx, 0),
		"Commit from nothing": store.Commit(ctx, 0, events.Position{}, first, write("b")),
		"Commit":              store.Commit(ctx, 0, first, second, write("b")),
	} {
		if !errors.Is(err, state.ErrNewer) || errors.Is(err, state.ErrCorrupt) {
			t.Errorf("%s gave %v", call, err)
		}
	}
	if left := server.Client.HGetAll(ctx, "tacet:{0}:threads").Val(); len(left) != 2 || left["checkpoint"] != string(newer) {
		t.Errorf("the partition holds %q", left)
	}
}
