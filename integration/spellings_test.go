package integration

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/events"
)

func (r *rig) offer(thread, id, channel string) {
	r.Helper()
	r.publish("draft", thread, id, fmt.Sprintf(`{"kind":"notice","channel":%q,"text":"Unit %s is free."}`, channel, id))
}

func TestAnOptOutFollowsTheAddress(t *testing.T) {
	inBothModes(t, func(r *rig) {
		r.publish("inbound", "Carl@Mail.example", "m1", `{"channel":"email","text":"unsubscribe"}`)
		r.offer("carl@mail.example", "1", "email")
		r.user("+17205550205", "m2", "STOP")
		r.offer("7205550205", "2", "sms")
		r.offer("(720) 555-0205", "3", "email")
		r.offer("3035550205", "4", "sms")

		r.expect("carl@mail.example", "1", events.ReasonOptedOut)
		v := r.expect("7205550205", "2", events.ReasonOptedOut).verdict
		if want := (events.OtherSpelling{Thread: "+17205550205", Status: events.ConsentOut, Event: "m2"}); !v.State.OptedOut || *v.State.OtherSpelling != want {
			r.Errorf("the verdict's state is %+v", v.State)
		}
		r.expect("(720) 555-0205", "3", events.ReasonNotice)
		r.expect("3035550205", "4", events.ReasonNotice)

		mustHold(r.T, r.worker.call("POST", "/v1/events?wait=30s", string(structured("draft", "CARL@mail.example", "5",
			`{"kind":"notice","channel":"email","text":"Our catalogue is out.","essential":"safety"}`).Data), "Content-Type: application/cloudevents+json"),
			`"reason":"opted_out"`, "Carl@Mail.example")
		mustHold(r.T, r.worker.get("/v1/threads/720-555-0205?channel=sms"), `"opted_out":true`, `"firm":true`)
		mustHold(r.T, flat(r.cli(0, "replay", "7205550205")), "another spelling", "Reproduced")

		// The way back follows the address too, for those who may take it.
		r.publish("consent", "7205550205", "c1", `{"status":"in"}`)
		r.offer("7205550205", "6", "sms")
		r.expect("7205550205", "6", events.ReasonOptedOut)
		r.publish("consent", "720.555.0205", "c2", `{"status":"in","name":"desk"}`)
		r.offer("+17205550205", "7", "sms")
		r.expect("+17205550205", "7", events.ReasonNotice)
		mustHold(r.T, flat(r.cli(0, "replay", "+17205550205")), "Reproduced")
	})
}

// The spellings are in different partitions, which work through a backlog at their own pace.
func TestEachDraftMeetsTheConsentOfItsOwnMoment(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.worker.drain()
	for n := range 300 {
		r.draft("busy", fmt.Sprint(n), events.KindNotice, "")
	}
	const people = 24
	var lines strings.Builder
	record := func(verb, thread, id, data string) {
		message := structured(verb, thread, id, data)
		r.send(message)
		fmt.Fprintf(&lines, "%s\n", message.Data)
	}
	for n := range people {
		theirs, ours := fmt.Sprintf("+172055501%02d", n), fmt.Sprintf("72055501%02d", n)
		record("draft", ours, "before", `{"kind":"notice","channel":"sms","text":"Unit 1 is free."}`)
		record("inbound", theirs, "m1", `{"channel":"sms","text":"STOP"}`)
		record("draft", ours, "between", `{"kind":"notice","channel":"sms","text":"Unit 2 is free."}`)
		record("inbound", theirs, "m2", `{"channel":"sms","text":"START"}`)
		record("draft", ours, "after", `{"kind":"notice","channel":"sms","text":"Unit 3 is free."}`)
	}
	r.worker.start()
	r.addWorker()
	for n := range people {
		ours := fmt.Sprintf("72055501%02d", n)
		r.expect(ours, "before", events.ReasonNotice)
		r.expect(ours, "between", events.ReasonOptedOut)
		r.expect(ours, "after", events.ReasonNotice)
	}
	if offline := run(t, 0, lines.String(), "decide"); strings.Count(offline, `"reason":"opted_out"`) != people {
		t.Errorf("tacet decide gave:\n%s", offline)
	}
}

func TestAnOptOutUnderAnotherSpellingOutlivesRedisAndTheInput(t *testing.T) {
	t.Parallel()
	r := startShared(t, "--policy", policyFile(t, "region: GB"))
	r.user("07911 123456", "m1", "STOP")
	r.settle()
	r.worker.drain()
	r.ageOutInput()
	r.flushRedis()
	r.worker.start()
	r.offer("+447911123456", "1", "sms")
	r.expect("+447911123456", "1", events.ReasonOptedOut)
}

func TestADeliveryIsNotSentAfterAnOptOutUnderAnotherSpelling(t *testing.T) {
	t.Parallel()
	r, hook := startShared(t), startHook(t, nil)
	sender := r.addWorker("--relay", relayFile(t, route("sms", hook.URL, "")))
	sender.drain()
	r.offer("7205550205", "d1", "sms")
	r.expect("7205550205", "d1", events.ReasonNotice)
	r.user("+17205550205", "m1", "STOP")
	sender.start()
	r.receipts("7205550205", "d1:failed")
	if got := hook.got("7205550205"); len(got) != 0 {
		t.Errorf("the relay sent %q", got)
	}
}

func TestAnOptOutHoldsForADraftsRecipient(t *testing.T) {
	t.Parallel()
	r, hook := startShared(t), startHook(t, nil)
	sender := r.addWorker("--relay", relayFile(t, route("sms", hook.URL, "")))
	sender.drain()
	offer := func(thread, id, to string, want events.Reason) {
		r.publish("draft", thread, id, fmt.Sprintf(`{"kind":"notice","channel":"sms","to":%q,"text":"Unit %s is free."}`, to, id))
		r.expect(thread, id, want)
	}
	offer("waiting", "1", "720 555 0205", events.ReasonNotice)
	r.user("+17205550205", "m1", "STOP")
	r.user("acme:+17205550206", "m1", "STOP")
	r.user("+13035550100", "m1", "START") // someone else's word lifts nothing
	offer("user-55", "2", "(720) 555-0205", events.ReasonOptedOut)
	offer("+13035550100", "3", "7205550205", events.ReasonOptedOut)
	offer("acme:user-55", "4", "7205550206", events.ReasonOptedOut)
	offer("acme:user-55", "5", "7205550205", events.ReasonNotice)
	offer("user-55", "6", "7205550206", events.ReasonNotice)
	mustHold(t, flat(r.cli(0, "replay", "user-55")), "+17205550205", "Reproduced")
	mustHold(t, r.cli(1, "release", events.Key("user-55", "agent", "2")), "opted out")
	sender.start()
	mustHold(t, r.receipts("waiting", "1:failed").Detail, "opted out")
}

func TestDamagedFactsLetNoOtherSpellingThrough(t *testing.T) {
	t.Parallel()
	cut, garbage := func(value []byte) []byte { return value[:len(value)-1] }, func([]byte) []byte { return []byte("junk") }
	for name, c := range map[string]struct {
		damage         func([]byte) []byte
		store, history bool
		want           events.Reason
	}{
		"the store names it":  {garbage, true, false, events.ReasonOptedOut},
		"the input names it":  {garbage, false, true, events.ReasonOptedOut},
		"the record names it": {cut, false, false, events.ReasonStateUnknown},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := startShared(t)
			r.user("+17205550205", "m1", "STOP")
			r.settle()
			subject := r.lastFact("tacet.facts.thread.>").Subject
			for n := range 20 { // so that it is not its partition's newest record, whose loss is mended
				r.user(fmt.Sprint("later", n), "m1", "STOP")
			}
			r.settle()
			r.worker.drain()
			if !c.history {
				r.ageOutInput()
			}
			if !c.store {
				r.flushRedis()
			}
			r.changeFact(subject, c.damage)
			r.worker.start()
			r.offer("7205550205", "1", "sms")
			r.expect("7205550205", "1", c.want)
			if c.want != events.ReasonStateUnknown {
				return
			}
			mustHold(t, r.attention("_gate", events.AttentionGap, events.AttentionOpen).Explanation, "+17205550205")
			r.attention("7205550205", events.AttentionStateUnknown, events.AttentionOpen)
			mustHold(t, flat(r.cli(0, "replay", "7205550205")), "hand that thread back", "Reproduced")
			r.cli(0, "handback", "+17205550205")
			r.offer("7205550205", "2", "sms")
			r.expect("7205550205", "2", events.ReasonNotice)
		})
	}
}
