package integration

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
)

const batchJSON = "application/cloudevents-batch+json"

// rawEvent puts the data first and does not check it.
func rawEvent(verb, thread, id, data string) string {
	return fmt.Sprintf(`{"data":%s,"specversion":"1.0","type":"tacet.%s.v1","id":%q,"source":"agent","subject":%q}`, data, verb, id, thread)
}

// doors are the ways to hand the gate an event's data, unchecked.
func (r *rig) doors() map[string]func(verb, thread, data string) {
	post := func(body string, headers ...string) {
		mustHold(r.T, r.worker.call("POST", "/v1/events", body, headers...), "202 Accepted", `"warnings"`)
	}
	return map[string]func(verb, thread, data string){
		"bus": func(verb, thread, data string) {
			r.send(&nats.Msg{Subject: "tacet.in." + verb + "." + thread, Data: []byte(rawEvent(verb, thread, "m1", data))})
		},
		"structured": func(verb, thread, data string) {
			post(rawEvent(verb, thread, "m1", data), "Content-Type: "+structuredJSON)
		},
		"batch": func(verb, thread, data string) {
			post("["+rawEvent(verb, thread, "m1", data)+"]", "Content-Type: "+batchJSON)
		},
		"binary": func(verb, thread, data string) {
			post(data, "Content-Type: application/json; charset=ISO-8859-1", "ce-specversion: 1.0", "ce-type: tacet."+verb+".v1",
				"ce-id: m1", "ce-source: agent", "ce-subject: "+thread)
		},
	}
}

func (r *rig) expectOptedOut(thread string) {
	r.Helper()
	r.publish("draft", thread, "d1", `{"kind":"notice","channel":"email","text":"Winter boots are in."}`)
	r.expect(thread, "d1", events.ReasonOptedOut)
}

func inlinePhoto(size int) string { return "data:image/png;base64," + strings.Repeat("iVBO", size/4) }

func TestAnOversizedMailIsHeeded(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	for door, send := range r.doors() {
		photo := inlinePhoto(5 << 20)
		if door == "bus" {
			photo = inlinePhoto(900 << 10)
		}
		send("inbound", door+"-out", `{"media":["`+photo+`"],"channel":"email","text":"unsubscribe"}`)
		r.expectOptedOut(door + "-out")

		send("inbound", door+"-long", `{"text":"unsubscribe\n\n`+strings.Repeat(`The minutes of the last meeting follow here.\n`, 6000)+`","channel":"email"}`)
		r.expectOptedOut(door + "-long")
		r.attention(door+"-long", events.AttentionInvalidEvent, events.AttentionOpen)

		photo = inlinePhoto(300 << 10)
		send("inbound", door+"-gas", `{"html":"<img src='`+photo+`'><p>I smell gas in my apartment</p>","channel":"email"}`)
		r.attention(door+"-gas", events.AttentionSafety, events.AttentionOpen)

		send("inbound", door+"-asks", `{"media":["`+photo+`"],"channel":"email","text":"Is this the right key?"}`)
		r.publish("draft", door+"-asks", "d1", `{"kind":"reply","silence":"nothing_new"}`)
		r.attention(door+"-asks", events.AttentionQuestionUnanswered, events.AttentionOpen)
	}
	mustHold(t, r.worker.call("POST", "/v1/events", strings.Repeat(" ", 32<<20+1), "Content-Type: "+structuredJSON), "413", "without its attachments")
}

func TestTheClientAndTheCommandsTakeAnOversizedMail(t *testing.T) {
	t.Parallel()
	r, photo := startEmbedded(t), inlinePhoto(5<<20)
	client := must(lane.Connect(lane.Config{URL: r.url, Name: "agent"}))
	defer client.Close()
	mail := events.Inbound{Channel: "email", HTML: `<img src="` + photo + `"><p>Unsubscribe</p>`}
	if err := client.Publish(context.Background(), lane.Event{Thread: "go", Data: mail}); err != nil {
		t.Error(err)
	}
	r.expectOptedOut("go")

	lines := rawEvent("inbound", "t", "m1", `{"media":["`+photo+`"],"text":"unsubscribe"}`) + "\n" + rawEvent("draft", "t", "d1", `{"kind":"notice","text":"Boots are in."}`)
	mustHold(t, run(t, 0, lines, "decide"), `"reason":"opted_out"`)

	run(t, 0, "unsubscribe\n\n"+photo, "inbound", "--nats", r.url, "--channel", "email", "shell", "-")
	r.expectOptedOut("shell")
}

func TestAFaultDoesNotCostAnOptOut(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	for door, send := range r.doors() {
		for i, c := range []struct{ verb, data string }{
			{"inbound", "{\"from\":\"Jos\xe9\",\"text\":\"unsubscribe\"}"},
			{"inbound", `{"author":7,"text":"unsubscribe"}`},
			{"inbound", `{"channel":"` + strings.Repeat("c", 65) + `","text":"unsubscribe"}`},
			{"inbound", `{"text":"Hello","text":"unsubscribe"}`},
			{"consent", `{"channel":["sms","email"],"status":"out"}`},
		} {
			thread := fmt.Sprint(door, i)
			send(c.verb, thread, c.data)
			r.expectOptedOut(thread)
			r.attention(thread, events.AttentionInvalidEvent, events.AttentionOpen)
		}
	}
	// A faulty event lifts no opt-out, since it may be an old one.
	for _, c := range []struct{ id, text string }{{"m1", "STOP"}, {"m2", "START"}} {
		body := strings.Replace(rawEvent("inbound", "late", c.id, `{"text":"`+c.text+`"}`), `"id"`, `"time":"yesterday","id"`, 1)
		mustHold(t, r.worker.call("POST", "/v1/events", body, "Content-Type: "+structuredJSON), "202", `"field":"time"`)
	}
	r.expectOptedOut("late")
}
