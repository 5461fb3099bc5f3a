package gate

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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

func startServers(t *testing.T, partitions int) (*bus.Bus, state.Store) {
	server := must(embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true}))
	t.Cleanup(server.Stop)
	conn := must(bus.Connect(server.URL()))
	t.Cleanup(conn.Close)
	store := must(boltstore.Open(filepath.Join(t.TempDir(), "state.db"), "tacet"))
	t.Cleanup(func() { store.Close() })
	return must(bus.Provision(t.Context(), conn, "tacet", bus.Layout{Partitions: partitions})), store
}

func run(t *testing.T, g *Gate) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan error, 1)
	go func() { stopped <- g.Run(ctx) }()
	return func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	}
}

// A partition that falls behind the others changes readers with events still in its queue.
func TestALopsidedBacklogLosesNothing(t *testing.T) {
	b, store := startServers(t, 4)
	const count = 3000
	padding := strings.Repeat("x", 4<<10)
	for n := range count {
		body := fmt.Appendf(nil, `{"channel":"sms","text":"Is unit %d free?","padding":%q}`, n, padding)
		if err := b.Store(t.Context(), wire.Message{Verb: "inbound", ThreadToken: "busy", Body: body}); err != nil {
			t.Fatal(err)
		}
	}
	defer run(t, New(Config{Bus: b, Store: &slowStore{store}}))()
	if got := must(state.DecodeThread(must(currentValue(t.Context(), b, store, "busy")))).Turn; got != count {
		t.Errorf("%d of %d events were folded", got, count)
	}
}

// slowStore lets the reader get ahead.
type slowStore struct{ state.Store }

func (s *slowStore) Commit(ctx context.Context, partition int, from, to events.Position, writes []state.Write) error {
	sleep(ctx, 10*time.Millisecond)
	return s.Store.Commit(ctx, partition, from, to, writes)
}

func TestAVerdictThatWasStoredButNotCommittedCountsOnce(t *testing.T) {
	b, file := startServers(t, 1)
	store, ctx := &flakyStore{Store: file}, t.Context()
	stop := run(t, New(Config{Bus: b, Store: store}))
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
