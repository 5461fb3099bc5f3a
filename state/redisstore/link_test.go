//go:build unix

package redisstore

import (
	"crypto/tls"
	"errors"
	"net"
	"testing"

	"github.com/tacet-gate/tacet/state/storetest"
)

func TestTheLinkFollowsTheServer(t *testing.T) {
	t.Parallel()
	t.Run("plain", func(t *testing.T) {
		server := storetest.StartRedis(t)
		followServer(t, server, server.URL, nil)
	})
	t.Run("TLS", func(t *testing.T) {
		certificate := storetest.NewCertificate(t)
		address, flags := certificate.RedisFlags(t)
		trust := &tls.Config{RootCAs: certificate.Authority, Certificates: []tls.Certificate{certificate.Pair}}
		followServer(t, storetest.StartRedis(t, flags...), "rediss://"+address, trust)
	})
}

func followServer(t *testing.T, server *storetest.Redis, url string, trust *tls.Config) {
	store, err := OpenTLS(url, "tacet", trust)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for range 3 {
		awaitLinked(t, store)
		server.Stop()
		awaitUnlinked(t, store)
		server.Start()
	}
}

func TestTheLinkComesBackAfterAFailover(t *testing.T) {
	t.Parallel()
	server, other := storetest.StartRedis(t), storetest.StartRedis(t)
	store, err := Open(server.URL, "tacet")
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	awaitLinked(t, store)
	host, port, _ := net.SplitHostPort(other.Client.Options().Addr)
	if err := server.Client.ReplicaOf(t.Context(), host, port).Err(); err != nil {
		t.Fatal(err)
	}
	storetest.Eventually(t, func() error {
		if store.link.up.Load() {
			return errors.New("it still waits on a replica")
		}
		return nil
	})
	if err := server.Client.ReplicaOf(t.Context(), "NO", "ONE").Err(); err != nil {
		t.Fatal(err)
	}
	awaitLinked(t, store)
}

func TestAHangUpShowsBeforeAnyGoroutineReadsIt(t *testing.T) {
	t.Parallel()
	server := storetest.StartRedis(t)
	unread, err := net.Dial("tcp", server.Client.Options().Addr)
	if err != nil {
		t.Fatal(err)
	}
	defer unread.Close()
	store := &Store{link: &link{}}
	store.link.socket.Store(&unread)
	store.link.up.Store(true)
	if !store.Linked() {
		t.Error("it is not linked to a server that is up")
	}
	server.Stop()
	awaitUnlinked(t, store)
}

func awaitLinked(t *testing.T, store *Store) {
	t.Helper()
	storetest.Eventually(t, func() error {
		if err := store.Check(t.Context()); err != nil || !store.Linked() {
			return errors.Join(err, errors.New("it is not linked"))
		}
		return nil
	})
}

func awaitUnlinked(t *testing.T, store *Store) {
	t.Helper()
	storetest.Eventually(t, func() error {
		if store.Linked() {
			return errors.New("it is linked to a server that has stopped")
		}
		return nil
	})
}
