package integration

import (
	"encoding/json"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
)

const parcelNotice = `{"kind":"notice","text":"Your parcel is here."}`

func (w *worker) postQuoted(thread, id string) string {
	return w.call("POST", "/v1/events?wait=30s", parcelNotice, "Content-Type: application/json",
		`ce-specversion: "1.0"`, `ce-type: "tacet.draft.v1"`, `ce-id: "`+id+`"`, `ce-source: agent`, `ce-subject: "`+thread+`"`)
}

func TestQuotedHeadersNameTheSameDraft(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	first := r.worker.postQuoted("a b", "d%201")
	mustHold(t, first, "200 OK", events.Key("a b", "agent", "d 1"))
	if again := r.worker.post("?wait=30s", "draft", "a b", "d 1", parcelNotice); again != first {
		t.Errorf("sent again, it got\n%s\nnot\n%s", again, first)
	}
}

func TestAVerdictUnderAQuotedIDStaysTheOnlyOne(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	// In the structured form the quotes are part of the id, which gives the key that such a verdict has.
	r.publish("draft", "t", `"d1"`, parcelNotice)
	stored := r.expect("t", `"d1"`, events.ReasonNotice)

	r.send(&nats.Msg{Subject: "tacet.in.draft.t", Data: json.RawMessage(parcelNotice), Header: nats.Header{
		"ce-specversion": {"1.0"}, "ce-type": {"tacet.draft.v1"}, "ce-id": {`"d1"`}, "ce-source": {"agent"},
	}})
	mustHold(t, r.worker.postQuoted("t", "d1"), "200 OK", stored.ID)
	r.settle()
	if n := r.count(func(o output) bool { return o.Subject == "t" }); n != 1 {
		t.Errorf("the thread has %d outputs", n)
	}
}
