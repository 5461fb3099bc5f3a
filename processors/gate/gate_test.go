package gate

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"testing"

	"go.uber.org/goleak"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/boltstore"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// flakyStore is a real store that fails two commits in three: one before it
// writes, as a crash between publishing and committing would, and one after.
type flakyStore struct {
	state.Store
	commits atomic.Int32
}

func (s *flakyStore) Commit(ctx context.Context, partition int, from, to events.Position, writes []state.Write) error {
	turn := s.commits.Add(1) % 3
	if turn == 1 {
		return errors.New("crashed before the commit")
	}
	err := s.Store.Commit(ctx, partition, from, to, writes)
	if err == nil && turn == 2 {
		return errors.New("the reply was lost")
	}
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAVerdictThatWasStoredButNotCommittedCountsOnce(t *testing.T) {
	server := must(embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true}))
	defer server.Stop()
	conn := must(bus.Connect(server.URL()))
	defer conn.Close()
	b := must(bus.Provision(t.Context(), conn, "tacet", bus.Layout{Partitions: 1}))
	store := &flakyStore{Store: must(boltstore.Open(filepath.Join(t.TempDir(), "state.db"), "tacet"))}
	defer store.Close()

	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- New(Config{Bus: b, Store: store}).Run(ctx) }()
	for n := range 6 {
		err := bus.Publish(ctx, b, &events.Event[events.Draft]{
			Type: events.TypeDraft, ID: fmt.Sprint("d", n), Source: "agent", Subject: "t",
			Data: events.Draft{Kind: events.KindNotice, Text: fmt.Sprintf("Unit %d is $%d00.", n, 11+n)},
		})
		if err := errors.Join(err, Await(ctx, b, store, "t")); err != nil {
			t.Fatal(err)
		}
	}
	stop()
	if err := <-stopped; err != nil {
		t.Error(err)
	}

	var got string
	must(b.ReadOutputs(t.Context(), 0, func(out wire.Output) {
		if out.Verdict != nil {
			got += string(out.Verdict.Reason) + " "
		} else {
			got += string(out.Attention.Kind) + " "
		}
	}))
	// The cap of four shows that each send was counted, and only once.
	if want := "notice notice notice notice rate_cap cap_reached rate_cap "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
