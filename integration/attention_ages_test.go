package integration

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func (r *rig) openItems(thread ...string) (items []oncall.Item) {
	r.Helper()
	r.must(json.Unmarshal([]byte(r.cli(0, append([]string{"attention", "--json"}, thread...)...)), &items))
	return items
}

func TestOpenAttentionOutlivesItsEvent(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.user("urgent", "m1", "I smell gas in the kitchen")
	r.user("seen", "m1", "I smell gas in the hall")
	r.attention("seen", events.AttentionSafety, events.AttentionOpen)
	r.attention("urgent", events.AttentionSafety, events.AttentionOpen)
	r.cli(0, "attention", "ack", r.openItems("seen")[0].ID)
	r.worker.drain()

	// An earlier version raised this one, and saved nothing.
	gap := decide.Gap("lost", "events 1 to 9", r.outputs()[0].Time)
	r.send(&nats.Msg{Subject: gap.Subject(events.DefaultNamespace), Data: must(gap.Encode())})
	r.worker.start().ready().drain()

	r.ageOut("TACET_IN")
	r.ageOut("TACET_OUT")
	items := r.openItems()
	if len(items) != 2 || items[0].Thread != "urgent" || items[0].Kind != events.AttentionSafety || items[1].Thread != wire.GateThread {
		t.Fatalf("with no gate running, the queue is %+v", items)
	}
	facts := r.stream("TACET_FACTS")
	for sequence := range facts.CachedInfo().State.LastSeq {
		if fact, err := facts.GetMsg(t.Context(), sequence+1); err == nil && strings.Contains(string(fact.Data), "kitchen") {
			t.Errorf("%s keeps the person's words: %s", fact.Subject, fact.Data)
		}
	}

	r.worker.start().ready()
	mustHold(t, r.worker.get("/"), "with 1 page")
	mustHold(t, r.worker.get("/attention"), items[0].ID, items[1].ID, "The person wrote of danger", "aged out")
	mustHold(t, r.cli(0, "attention", "urgent"), items[0].ID)
	for _, item := range items {
		mustHold(t, r.cli(0, "attention", "ack", item.ID), fmt.Sprint("Acknowledged ", item.Kind))
		if left := r.cli(0, "attention"); strings.Contains(left, item.ID) {
			t.Errorf("straight after its ack, %s is still open:\n%s", item.ID, left)
		}
	}
}
