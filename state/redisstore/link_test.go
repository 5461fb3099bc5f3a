package redisstore

import (
	"errors"
	"testing"

	"github.com/tacet-gate/tacet/state/storetest"
)

func TestTheLinkFollowsTheServer(t *testing.T) {
	t.Parallel()
	server := storetest.StartRedis(t)
	store, err := Open(server.URL, "tacet")
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for range 2 {
		storetest.Eventually(t, func() error {
			if err := store.Check(t.Context()); err != nil || !store.Linked() {
				return errors.Join(err, errors.New("it is not linked"))
			}
			return nil
		})
		server.Stop()
		storetest.Eventually(t, func() error {
			if store.Linked() {
				return errors.New("it is linked to a server that has stopped")
			}
			return nil
		})
		server.Start()
	}
}
