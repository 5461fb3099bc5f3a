package redisstore_test

import (
	"context"
	"crypto/tls"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/redisstore"
	"github.com/tacet-gate/tacet/state/storetest"
)

func openTLS(t *testing.T, url string, trust *tls.Config) *redisstore.Store {
	t.Helper()
	store, err := redisstore.OpenTLS(url, "tacet", trust)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func trusting(authority, client *storetest.Certificate) *tls.Config {
	return &tls.Config{RootCAs: authority.Authority, Certificates: []tls.Certificate{client.Pair}}
}

func wantUnfit(t *testing.T, store *redisstore.Store, want string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Second) // what the gate allows
	defer cancel()
	if err := store.Check(ctx); !errors.Is(err, state.ErrUnfit) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
		t.Errorf("got %v, want ErrUnfit and %q", err, want)
	}
}

func TestAPasswordAndTLS(t *testing.T) {
	t.Parallel()
	ours, theirs := storetest.NewCertificate(t), storetest.NewCertificate(t)
	secure, flags := ours.RedisFlags(t)
	plain := storetest.StartRedis(t, append(flags, "--requirepass", "open/sesame")...).Client.Options().Addr
	const login = ":open%2Fsesame@"
	storetest.Run(t, openTLS(t, "rediss://"+login+secure, trusting(ours, ours)))

	for name, c := range map[string]struct {
		url   string
		trust *tls.Config
		want  string
	}{
		"wrong password":        {"redis://:sesame@" + plain, nil, "refused the login"},
		"wrong password in TLS": {"rediss://:sesame@" + secure, trusting(ours, ours), "refused the login"},
		"unknown authority":     {"rediss://" + login + secure, trusting(theirs, ours), "--redis-ca"},
		"no authority":          {"rediss://" + login + secure, nil, "--redis-ca"},
		"unknown client":        {"rediss://" + login + secure, trusting(ours, theirs), "--redis-cert"},
		"no client certificate": {"rediss://" + login + secure, &tls.Config{RootCAs: ours.Authority}, "--redis-cert"},
		"TLS against plain":     {"rediss://" + login + plain, trusting(ours, ours), "does not speak TLS"},
		"plain against TLS":     {"redis://" + login + secure, nil, "begin its URL with rediss://"},
		"seeds with no cluster": {"redis://" + login + plain + "?addr=" + plain, nil, "not part of a cluster"},
	} {
		t.Run(name, func(t *testing.T) { wantUnfit(t, openTLS(t, c.url, c.trust), c.want) })
	}
	if _, err := redisstore.OpenTLS("redis://"+plain, "tacet", trusting(ours, ours)); err == nil {
		t.Error("certificates were ignored")
	}
}

func TestAServerThatIsDownIsWorthWaitingFor(t *testing.T) {
	t.Parallel()
	server := storetest.StartRedis(t)
	server.Stop()
	store := open(t, server.URL, "tacet")
	if err := store.Check(t.Context()); err == nil || errors.Is(err, state.ErrUnfit) {
		t.Errorf("got %v", err)
	}
	server.Start()
	storetest.Run(t, store)
}
