package integration

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/cloudevents/sdk-go/v2/binding"
	"github.com/cloudevents/sdk-go/v2/event"
	cehttp "github.com/cloudevents/sdk-go/v2/protocol/http"

	"github.com/tacet-gate/tacet/events"
)

const structuredJSON = "application/cloudevents+json"

// call makes a request with headers given as "Name: value", and returns the whole response as text.
func (w *worker) call(method, path, body string, headers ...string) string {
	w.t.Helper()
	request, err := http.NewRequest(method, w.scheme+w.http+path, strings.NewReader(body))
	if err != nil {
		w.t.Fatal(err)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	return w.do(request)
}

func (w *worker) do(request *http.Request) string {
	response, err := w.client.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return fmt.Sprintf("%s\n%s\n%s", response.Status, response.Header.Get("Content-Type"), body)
}

func (w *worker) post(query, verb, thread, id, data string, headers ...string) string {
	w.t.Helper()
	return w.call("POST", "/v1/events"+query, string(structured(verb, thread, id, data).Data), append([]string{"Content-Type: " + structuredJSON}, headers...)...)
}

func bodyOf[T any](t *testing.T, response string) (value T) {
	t.Helper()
	_, rest, _ := strings.Cut(response, "{")
	if err := json.Unmarshal([]byte("{"+rest), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestTheSDKsThreeModesAreTaken(t *testing.T) {
	t.Parallel()
	r, ctx := startEmbedded(t), context.Background()
	const thread = "a/b.c"
	draft := func(id string) event.Event {
		e := event.New()
		e.SetType(string(events.TypeDraft))
		e.SetID(id)
		e.SetSource("agent")
		e.SetSubject(thread)
		r.must(e.SetData(event.ApplicationJSON, events.Draft{Kind: events.KindNotice, Text: "Your code is " + id}))
		return e
	}
	url := "http://" + r.worker.http + "/v1/events"
	binary, err1 := cehttp.NewHTTPRequestFromEvent(binding.WithForceBinary(ctx), url+"?wait=30s", draft("1111"))
	whole, err2 := cehttp.NewHTTPRequestFromEvent(binding.WithForceStructured(ctx), url+"?wait=30s", draft("2222"))
	batch, err3 := cehttp.NewHTTPRequestFromEvents(ctx, url, []event.Event{draft("3333"), draft("4444")})
	for _, err := range []error{err1, err2, err3} {
		r.must(err)
	}
	first := r.worker.do(binary)
	mustHold(t, first, "200 OK", structuredJSON, `"text":"Your code is 1111"`, `"subject":"a/b.c"`)
	mustHold(t, r.worker.do(whole), "200 OK", `"text":"Your code is 2222"`)
	stored := r.worker.do(batch)
	mustHold(t, stored, "202 Accepted", `"stored":2`)
	where := bodyOf[struct{ Verdicts []string }](t, stored).Verdicts[1]
	mustHold(t, r.worker.get(where+"?wait=30s"), "200 OK", `"text":"Your code is 4444"`)

	if again := r.worker.post("?wait=30s", "draft", thread, "1111", `{"kind":"notice","text":"Something else"}`); again != first {
		t.Errorf("sent again, it got\n%s\nnot\n%s", again, first)
	}
}

func TestABadRequestNamesTheFieldAndStoresNothing(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	good, bad := string(structured("draft", "t", "d", `{"kind":"notice"}`).Data), string(structured("draft", "t", "d", `{"kind":7}`).Data)
	const one, batch = "Content-Type: " + structuredJSON, "Content-Type: application/cloudevents-batch+json"
	for _, c := range []struct{ query, body, header, status, field string }{
		{"", bad, one, "400", "data.kind"},
		{"", "{", one, "400", "event"},
		{"", strings.Replace(good, `"subject":"t",`, "", 1), one, "400", "subject"},
		{"", strings.Replace(good, "tacet.draft.v1", "a b.>", 1), one, "400", "type"},
		{"", strings.Replace(good, "tacet.draft.v1", "tacet.a b.v1", 1), one, "400", "type"},
		{"", `{"kind":"notice"}`, "Content-Type: application/json", "400", "specversion"},
		{"", "[" + good + "," + bad + "]", batch, "400", "[1].data.kind"},
		{"", good, batch, "400", "batch"},
		{"?wait=5s", "[" + good + "," + good + "]", batch, "400", "wait"},
		{"?wait=soon", good, one, "400", "wait"},
		{"", string(structured("policy", "", "p", `{"yaml":"mode: loud"}`).Data), one, "400", "data.yaml"},
		{"", good + strings.Repeat(" ", events.MaxEventBytes), one, "413", "event"},
		{"", "[" + strings.Repeat(good+",", 1000) + good + "]", batch, "413", "batch"},
		{"", good, "Content-Type: text/plain", "415", "Content-Type"},
		{"", good, one + "; charset=utf-16", "415", "Content-Type"},
	} {
		mustHold(t, r.worker.call("POST", "/v1/events"+c.query, c.body, c.header), `"status":`+c.status, "application/problem+json", `"field":"`+c.field+`"`)
	}
	if stored := r.stored("TACET_IN", 1); len(stored) != 0 {
		t.Errorf("%d events were stored", len(stored))
	}
}

func TestHTTPWhileRedisOrTheBusIsDown(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.redis.Stop()
	pending := r.worker.post("?wait=100ms", "draft", "t", "d1", `{"kind":"notice","text":"Your parcel is here."}`)
	mustHold(t, pending, "202 Accepted")
	where := bodyOf[struct{ Verdicts []string }](t, pending).Verdicts[0]
	mustHold(t, r.worker.get(where), "404")
	mustHold(t, r.worker.get("/v1/threads/t"), `"needs_answer":"cannot_tell"`, `"passes":"cannot_tell"`)
	r.redis.Start()
	r.worker.await(where, "200 OK", `"reason":"notice"`)

	r.nats.Stop()
	r.worker.await("/readyz", "NATS is not connected")
	mustHold(t, r.worker.post("", "draft", "t", "d2", `{"kind":"notice"}`), "503", `"stored":"no"`)
	r.startNATS()
}

func TestAdviceReflectsWhatWasJustAcknowledged(t *testing.T) {
	inBothModes(t, func(r *rig) {
		// On a busy machine the gate may say that it cannot tell, but never what is out of date.
		advise := func(thread string) (a events.Advice) {
			r.eventually(func() error {
				if a = bodyOf[events.Advice](r.T, r.worker.get("/v1/threads/"+thread)); a.NeedsAnswer == events.CannotTell {
					return errors.New(a.Explanation)
				}
				return nil
			})
			return a
		}
		for n := range 40 {
			thread := fmt.Sprint("t.", n)
			r.user(thread, "m1", "Where do I park?")
			if a := advise(thread); a.NeedsAnswer != events.Yes {
				r.Fatalf("%s: %+v", thread, a)
			}
		}
		long := "Use the north lot. " + strings.Repeat("Walk on past the pool. ", 30)
		r.draft("t.0", "d1", events.KindReply, long)
		r.draft("t.0", "withheld", events.KindReply, long)
		r.draft("t.0", "failed", events.KindNotice, "Your code is 4417.")
		r.publish("receipt", "t.0", "r", `{"draft":"failed","status":"failed"}`)
		r.publish("sent", "t.0", "s", `{"author":"machine","text":"Tours are open on Saturday."}`)
		a := advise("t.0")
		if a.NeedsAnswer != events.No || len(a.Said) != 2 || a.Said[0].Text != long || a.Said[1].ID != "s" ||
			a.Followup.Reason != events.ReasonTooSoon || a.Followup.From.Sub(a.Said[1].Time).Minutes() != 30 {
			r.Errorf("got %+v", a)
		}

		mustHold(r.T, run(r.T, 0, "Is there a gym?\n", "inbound", "--nats", r.url, "--id", "m2", "t.0", "-"), "stored as m2")
		mustHold(r.T, run(r.T, 0, "", "thread", "--nats", r.url, "t.0"), "A message is waiting", "withheld (awaiting_team)", "Tours are open")
		mustHold(r.T, run(r.T, 0, "", "draft", "--nats", r.url, "t.0", "There is."), "✓ delivered (answer)")
		mustHold(r.T, run(r.T, 0, "", "draft", "--nats", r.url, "--json", "t.0", "--silence", "wait"), `"reason":"declared","class":"wait"`)
	})
}
