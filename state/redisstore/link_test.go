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
		storetest.Eventually(t, func() error {
			if err := store.Check(t.Context()); err != nil || !store.Linked() {
				return errors.Join(err, errors.New("it is not linked"))
			}
			return nil
		})
		server.Stop()
		awaitUnlinked(t, store)
		server.Start()
	}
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

func awaitUnlinked(t *testing.T, store *Store) {
	t.Helper()
	storetest.Eventually(t, func() error {
		if store.Linked() {
			return errors.New("it is linked to a server that has stopped")
		}
		return nil
	})
}
