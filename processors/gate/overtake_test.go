package gate

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/storetest"
)

// heldStore keeps back the commit of a flooded batch, so that its partition stays behind until it is let go.
type heldStore struct {
	state.Store
	release chan struct{}
}

func (s *heldStore) Commit(ctx context.Context, partition int, from, to events.Position, writes []state.Write) error {
	if to.Sequence-from.Sequence >= floodEvents {
		<-s.release
	}
	return s.Store.Commit(ctx, partition, from, to, writes)
}

func TestOtherThreadsOvertakeAFloodAndCountOnce(t *testing.T) {
	b, file := startServers(t, 1)
	store, ctx := &heldStore{Store: file, release: make(chan struct{})}, t.Context()
	count := 0
	publish := func(thread, verb, data string) string {
		count++
		id := fmt.Sprint("e", count)
		if err := b.Store(t.Context(), wire.Message{Verb: verb, ThreadToken: thread, Body: []byte(data), Header: map[string][]string{"Nats-Msg-Id": {id}}}); err != nil {
			t.Fatal(err)
		}
		return events.Key(thread, "bare", id)
	}
	expect := func(key string, want events.Reason) {
		t.Helper()
		if out, exists, err := b.AwaitVerdict(t.Context(), "t", key, time.Minute); !exists || out.Verdict.Reason != want {
			t.Fatalf("got %+v (%v), want %s", out.Verdict, err, want)
		}
	}
	for range 4 * bus.MaxBatch {
		publish("flood", "inbound", `{"text":"Hello?"}`)
	}
	publish("t", "inbound", `{"text":"Where do I park?"}`)
	answer := publish("t", "draft", `{"kind":"reply","text":"Use the north lot."}`)
	flooded := time.Now()
	storetest.Eventually(t, func() error {
		if time.Since(flooded) < floodLag {
			return fmt.Errorf("the flood is not yet %s old", floodLag)
		}
		return nil
	})

	g := New(Config{Bus: b, Store: store})
	stop := run(t, g)
	expect(answer, events.ReasonAnswer)
	expect(publish("t", "draft", `{"kind":"notice","text":"Use the north lot."}`), events.ReasonRepeat)
	publish("t", "consent", `{"status":"out"}`)
	storetest.Eventually(t, func() error {
		if advice := g.Advise(ctx, "t", events.AdviceRequest{}); len(advice.Said) != 1 || advice.Notice.Reason != events.ReasonOptedOut {
			return fmt.Errorf("the advice is %+v", advice)
		}
		return nil
	})

	if checkpoint, _, err := store.Load(ctx, 0, nil); err != nil || checkpoint.Sequence > 4*bus.MaxBatch {
		t.Fatalf("the partition was not held up: it is at %d (%v)", checkpoint.Sequence, err)
	}
	close(store.release)
	thread := must(state.DecodeThread(must(currentValue(ctx, b, store, "t"))))
	if len(thread.Sends) != 1 || thread.Facts.OptOut("") == nil {
		t.Errorf("the partition made %+v of it", thread)
	}
	stop()
}
