package redisstore_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/redisstore"
	"github.com/tacet-gate/tacet/state/storetest"
)

func open(t *testing.T, url string, namespace events.Namespace) *redisstore.Store {
	t.Helper()
	store, err := redisstore.Open(url, namespace)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func TestStoreInTwoNamespaces(t *testing.T) {
	server := storetest.StartRedis(t)
	storetest.Run(t, open(t, server.URL, "tacet"))
	storetest.Run(t, open(t, server.URL, "other"))
}

func TestUnfitServers(t *testing.T) {
	for want, flags := range map[string][]string{
		"set maxmemory-policy to noeviction": {"--maxmemory-policy", "allkeys-lfu"},
		"refused the login":                  {"--requirepass", "sesame"},
	} {
		err := open(t, storetest.StartRedis(t, flags...).URL, "tacet").Check(t.Context())
		if !errors.Is(err, state.ErrUnfit) || !strings.Contains(err.Error(), want) {
			t.Errorf("with %q: %v, want ErrUnfit and %q", flags, err, want)
		}
	}
}

func TestAKeyOfTheWrongTypeIsCorruptAndWritesNothing(t *testing.T) {
	server := storetest.StartRedis(t)
	store, ctx := open(t, server.URL, "tacet"), t.Context()
	server.Client.Set(ctx, "tacet:{0}:wakes", "junk", 0)

	to := events.Position{Sequence: 1, StoredAt: time.Now()}
	err := store.Commit(ctx, 0, events.Position{}, to, []state.Write{{Thread: "a", Value: []byte("v"), Wake: time.Now()}})
	if !errors.Is(err, state.ErrCorrupt) {
		t.Errorf("got %v, want ErrCorrupt", err)
	}
	if server.Client.Exists(ctx, "tacet:{0}:threads").Val() != 0 {
		t.Error("half of the commit was written")
	}
}

func TestABadURLDoesNotShowItsPassword(t *testing.T) {
	for _, url := range []string{"redis://user:sesame@127.0.0.1:port", "redis://:sesame/1@127.0.0.1", "redis://:1/sesame@127.0.0.1", "redis://:sesame@127.0.0.1?addr=x"} {
		if _, err := redisstore.Open(url, "tacet"); err == nil || strings.Contains(err.Error(), "sesame") {
			t.Errorf("got %v", err)
		}
	}
}
