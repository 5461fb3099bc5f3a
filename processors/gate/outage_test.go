package gate

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

// dyingStore goes down while the answer to its first commit of a thread is on its way.
type dyingStore struct {
	state.Store
	meanwhile   func()
	down        atomic.Bool
	noteRefusal func()
}

func (s *dyingStore) refuse() error {
	s.noteRefusal()
	return errors.New("the store is down")
}

func (s *dyingStore) Load(ctx context.Context, partition int, threads []string) (events.Position, [][]byte, error) {
	if s.down.Load() {
		return events.Position{}, nil, s.refuse()
	}
	return s.Store.Load(ctx, partition, threads)
}

func (s *dyingStore) Commit(ctx context.Context, partition int, from, to events.Position, writes []state.Write) error {
	if s.down.Load() {
		return s.refuse()
	}
	err := s.Store.Commit(ctx, partition, from, to, writes)
	if slices.ContainsFunc(writes, func(w state.Write) bool { return w.Thread == "t" }) {
		s.down.Store(true)
		s.meanwhile()
	}
	return err
}

type linkedStore struct{ *dyingStore }

func (s linkedStore) Linked() bool { return !s.down.Load() }

func TestACachedThreadWaitsForAStoreThatDiedJustAfterACommit(t *testing.T) {
	t.Run("with no link", func(t *testing.T) { dieAfterACommit(t, func(s *dyingStore) state.Store { return s }) })
	t.Run("with a link", func(t *testing.T) { dieAfterACommit(t, func(s *dyingStore) state.Store { return linkedStore{s} }) })
}

func dieAfterACommit(t *testing.T, wrap func(*dyingStore) state.Store) {
	b, file := startServers(t, 1)
	draft := func(id string) {
		err := bus.Publish(t.Context(), b, &events.Event[events.Draft]{
			Type: events.TypeDraft, ID: id, Source: "agent", Subject: "t",
			Data: events.Draft{Kind: events.KindNotice, Text: "Your parcel " + id + " is here."},
		})
		if err != nil {
			t.Error(err)
		}
	}
	refused := make(chan struct{})
	store := &dyingStore{Store: file, noteRefusal: sync.OnceFunc(func() { close(refused) }), meanwhile: func() {
		// The second acknowledgement leaves time for the first to reach the partition's queue.
		draft("d2")
		draft("d3")
	}}
	stop := run(t, New(Config{Bus: b, Store: wrap(store)}))
	draft("d1")
	select {
	case <-refused:
	case <-time.After(time.Minute):
		t.Error("the gate never asked the store again")
	}
	stop()

	var decided []string
	must(b.ReadOutputs(t.Context(), 0, func(out wire.Output) { decided = append(decided, out.Verdict.Draft.ID) }))
	if !slices.Equal(decided, []string{"d1"}) {
		t.Errorf("%v were decided, and the store was up for d1 alone", decided)
	}
}
