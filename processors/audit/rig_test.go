package audit

import (
	"context"
	"crypto/rand"
	"path/filepath"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/state/boltstore"
	"github.com/tacet-gate/tacet/state/storetest"
)

// rig is a gate on a real bus, with a desk.
type rig struct {
	*testing.T
	desk *oncall.Desk
}

func start(t *testing.T) *rig {
	t.Parallel()
	r := &rig{T: t}
	server, err := embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true})
	r.must(err)
	t.Cleanup(server.Stop)
	conn, err := bus.Connect(server.URL())
	r.must(err)
	t.Cleanup(conn.Close)
	store, err := boltstore.Open(filepath.Join(t.TempDir(), "state.db"), events.DefaultNamespace)
	r.must(err)
	b, err := bus.Provision(t.Context(), conn, events.DefaultNamespace, bus.Layout{Partitions: 2})
	r.must(err)

	worker, stopped := gate.New(gate.Config{Bus: b, Store: store}), make(chan error)
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	go func() { stopped <- worker.Run(ctx) }()
	t.Cleanup(func() {
		cancel()
		r.must(<-stopped)
		r.must(store.Close())
	})
	storetest.Eventually(t, func() error { return worker.Ready(ctx) })
	r.desk = &oncall.Desk{Bus: b}
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) publishAs(lane, thread, id string, data events.Data) {
	r.Helper()
	r.must(bus.Publish(r.Context(), r.desk.Bus, &events.Event[events.Data]{Type: data.EventType(), ID: id, Source: lane, Subject: thread, Data: data}))
}

func (r *rig) publish(thread string, data events.Data) {
	r.Helper()
	r.publishAs("inbox", thread, rand.Text(), data)
}

func (r *rig) user(thread, text string) {
	r.Helper()
	r.publish(thread, events.Inbound{Channel: "sms", Text: text})
}

func (r *rig) staff(thread, text string) {
	r.Helper()
	r.publish(thread, events.Sent{Author: events.AuthorHuman, Text: text})
}

func (r *rig) applyPolicy(yaml string) {
	r.Helper()
	r.must(bus.Publish(r.Context(), r.desk.Bus, &events.Event[events.Policy]{Type: events.TypePolicy, ID: rand.Text(), Source: "test", Data: events.Policy{YAML: yaml}}))
}

// judge publishes a draft, checks its reason and returns its verdict's id.
func (r *rig) judge(lane, thread, id string, draft events.Draft, want events.Reason) string {
	r.Helper()
	r.publishAs(lane, thread, id, draft)
	out, exists, err := r.desk.Bus.AwaitVerdict(r.Context(), thread, events.Key(thread, lane, id), time.Minute)
	if r.must(err); !exists || out.Verdict.Reason != want {
		r.Fatalf("%q on %s: got %+v, want %s", draft.Text, thread, out.Verdict, want)
	}
	return out.Key
}

func (r *rig) reply(thread, text string, want events.Reason) string {
	r.Helper()
	return r.judge("agent", thread, rand.Text(), events.Draft{Kind: events.KindReply, Text: text}, want)
}

// closer plays a thread that ends in a withheld "you're welcome".
func (r *rig) closer(thread string) string {
	r.Helper()
	return r.closerFrom("agent", thread, false, events.ReasonCloser)
}

func (r *rig) closerFrom(lane, thread string, alreadySent bool, want events.Reason) string {
	r.Helper()
	r.user(thread, "Where do I park?")
	r.judge("agent", thread, "answer", events.Draft{Kind: events.KindReply, Text: "Use the north lot."}, events.ReasonAnswer)
	r.user(thread, "thanks!")
	return r.judge(lane, thread, "welcome", events.Draft{Kind: events.KindReply, Text: "You're welcome!", AlreadySent: alreadySent}, want)
}

// unanswered plays a question whose lane chose silence.
func (r *rig) unanswered(thread string) string {
	r.Helper()
	r.user(thread, "What time does the pool close?")
	return r.reply(thread, "NO_REPLY", events.ReasonDeclared)
}

func (r *rig) audit() *Report {
	r.Helper()
	report, err := Run(r.Context(), r.desk, time.Now().Add(-time.Hour))
	r.must(err)
	return report
}

func (r *rig) review(id string, right bool) {
	r.Helper()
	_, err := Record(r.Context(), r.desk, id, right, "dana", "")
	r.must(err)
}
