// Package storetest is the suite that every state.Store passes, and a real
// Redis server for tests.
package storetest

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

var epoch = time.Date(2026, 9, 1, 16, 0, 0, 123456789, time.UTC)

func at(sequence uint64) events.Position { return events.Position{Sequence: sequence, StoredAt: epoch} }

func put(thread, value string, wake time.Duration) state.Write {
	return state.Write{Thread: thread, Value: []byte(value), Wake: epoch.Add(wake)}
}

// harness is one test's store. Each test has a partition of its own.
type harness struct {
	*testing.T
	store     state.Store
	partition int
}

func (h harness) commit(from, to events.Position, writes ...state.Write) {
	h.Helper()
	if err := h.store.Commit(h.Context(), h.partition, from, to, writes); err != nil {
		h.Fatal(err)
	}
}

// holds checks the checkpoint and some threads; "" stands for one that is not stored.
func (h harness) holds(checkpoint events.Position, want map[string]string) {
	h.Helper()
	var threads []string
	for thread := range want {
		threads = append(threads, thread)
	}
	got, values, err := h.store.Load(h.Context(), h.partition, threads)
	if err != nil || !got.Equal(checkpoint) {
		h.Fatalf("checkpoint is %v (%v), want %v", got, err, checkpoint)
	}
	for i, thread := range threads {
		if string(values[i]) != want[thread] || want[thread] == "" && values[i] != nil {
			h.Errorf("thread %q is %q, want %q", thread, values[i], want[thread])
		}
	}
}

func (h harness) due(after time.Duration, limit int, want ...string) {
	h.Helper()
	got, err := h.store.Due(h.Context(), h.partition, epoch.Add(after), limit)
	if err != nil || len(got)+len(want) > 0 && !cmp.Equal(got, want) {
		h.Errorf("due after %s: %q (%v), want %q", after, got, err, want)
	}
}

// Run tests an empty store.
func Run(t *testing.T, store state.Store) {
	if err := store.Check(t.Context()); err != nil {
		t.Fatal(err)
	}
	partition := 0
	for name, test := range map[string]func(harness){
		"commit and load": commitAndLoad, "stale commit": staleCommit, "racing commits": racingCommits,
		"wake times": wakeTimes, "reset": reset, "writes before the first checkpoint": writesBeforeCheckpoint,
	} {
		partition += 2
		t.Run(name, func(t *testing.T) { test(harness{t, store, partition}) })
	}
}

func commitAndLoad(h harness) {
	h.holds(events.Position{}, map[string]string{"a": ""})
	h.commit(events.Position{}, at(1), put("a", "one", 0), put("checkpoint", "\x00\xff", 0), put("é {x}\n", "odd", 0))
	h.holds(at(1), map[string]string{"a": "one", "checkpoint": "\x00\xff", "é {x}\n": "odd", "b": ""})
	h.commit(at(1), at(2), state.Write{Thread: "a"})
	h.holds(at(2), map[string]string{"a": "", "é {x}\n": "odd"})
}

func staleCommit(h harness) {
	h.commit(events.Position{}, at(1), put("a", "one", 0))
	reused := events.Position{Sequence: 1, StoredAt: epoch.Add(time.Nanosecond)}
	for _, from := range []events.Position{{}, at(2), reused} {
		err := h.store.Commit(h.Context(), h.partition, from, at(3), []state.Write{put("a", "two", 0)})
		if !errors.Is(err, state.ErrMoved) {
			h.Errorf("a commit from %v gave %v, want ErrMoved", from, err)
		}
	}
	h.holds(at(1), map[string]string{"a": "one"})
}

func racingCommits(h harness) {
	var wins atomic.Int32
	var racers sync.WaitGroup
	for i := range uint64(8) {
		racers.Go(func() {
			if h.store.Commit(h.Context(), h.partition, events.Position{}, at(i+1), nil) == nil {
				wins.Add(1)
			}
		})
	}
	if racers.Wait(); wins.Load() != 1 {
		h.Errorf("%d commits won, want 1", wins.Load())
	}
}

func wakeTimes(h harness) {
	h.commit(events.Position{}, at(1), put("late", "v", time.Hour), put("soon", "v", time.Minute), put("gone", "v", 0))
	h.commit(at(1), at(1), state.Write{Thread: "gone"})
	h.due(time.Minute-time.Millisecond, 10)
	h.due(time.Minute, 10, "soon")
	h.due(time.Hour, 10, "soon", "late")
	h.due(time.Hour, 1, "soon")
	h.commit(at(1), at(2), put("soon", "v", 2*time.Hour))
	h.due(time.Hour, 10, "late")
}

func reset(h harness) {
	neighbour := harness{h.T, h.store, h.partition + 1}
	h.commit(events.Position{}, at(1), put("a", "mine", 0))
	neighbour.commit(events.Position{}, at(2), put("a", "theirs", 0))
	for range 2 {
		if err := h.store.Reset(h.Context(), h.partition); err != nil {
			h.Fatal(err)
		}
	}
	h.holds(events.Position{}, map[string]string{"a": ""})
	h.due(time.Hour, 10)
	neighbour.holds(at(2), map[string]string{"a": "theirs"})
}

func writesBeforeCheckpoint(h harness) {
	h.commit(events.Position{}, events.Position{}, put("a", "one", 0))
	h.holds(events.Position{}, map[string]string{"a": "one"})
	h.commit(events.Position{}, at(0))
	h.holds(at(0), map[string]string{"a": "one"})
}
