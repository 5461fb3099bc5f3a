package decide

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/policy"
)

var start = time.Date(2026, 9, 1, 16, 0, 0, 0, time.UTC)

func input(verb, id, data string, at time.Time) *wire.Input {
	line := fmt.Sprintf(`{"specversion":"1.0","type":"tacet.%s.v1","id":%q,"source":"agent","subject":"t","time":%q,"data":%s}`,
		verb, id, at.Format(time.RFC3339Nano), data)
	return wire.FromLine([]byte(line), 1)
}

// play feeds lines of "after verb id data" to a gate, and returns its outputs.
func play(t *testing.T, policyText, script string) (outputs []wire.Output) {
	t.Helper()
	p, err := policy.Parse("policy", []byte(policyText))
	if err != nil {
		t.Fatal(err)
	}
	gate, now := NewOffline(p, start), start
	for line := range strings.Lines(strings.TrimSpace(script)) {
		parts := strings.SplitN(strings.TrimSpace(line), " ", 4)
		after, err := duration.Parse(parts[0])
		if err != nil {
			t.Fatal(err)
		}
		now = now.Add(after)
		outputs = append(outputs, gate.Feed(input(parts[1], parts[2], parts[3], now))...)
	}
	return outputs
}

func TestThePolicyListsTheRulesInTheirOrder(t *testing.T) {
	var names []policy.Rule
	for _, r := range rules {
		if r.class != "" {
			names = append(names, r.name)
		}
	}
	if !slices.Equal(names, policy.Rules()) {
		t.Errorf("the core has %v", names)
	}
}

func TestAttentionOpensAndResolves(t *testing.T) {
	for name, c := range map[string]struct{ script, want string }{
		"one item at a time, and the next when it is answered": {`
			0s inbound m1 {"text":"Do you allow dogs?"}
			1m inbound m2 {"text":"Is there a gym?"}
			1h draft d1 {"kind":"reply","text":"Yes, dogs are fine.","in_reply_to":"m1"}
			1m sent s1 {"author":"human","text":"There is a gym."}`,
			"15m open question_unanswered m1; 1h1m resolved question_unanswered m1; 1h1m open question_unanswered m2; 1h2m resolved question_unanswered m2"},
		"a failed answer to a question that the team has had": {`
			0s inbound m1 {"text":"Do you allow dogs?"}
			1h draft d1 {"kind":"reply","text":"Yes."}
			1m receipt r1 {"draft":"d1","status":"failed"}
			1h draft d2 {"kind":"reply","text":"Yes."}`,
			"15m open question_unanswered m1; 1h resolved question_unanswered m1; 1h1m open send_failed r1; " +
				"1h16m open question_unanswered r1; 2h1m resolved send_failed r1; 2h1m resolved question_unanswered r1"},
		"a forgotten page does not hide the next": {`
			0s inbound m1 {"text":"I smell gas"}
			1s draft d1 {"kind":"reply","text":"Call 911."}
			1m inbound m2 {"text":"I still smell gas"}
			1s draft d2 {"kind":"reply","text":"Leave now."}
			2d inbound m3 {"text":"I smell gas again"}
			1m ack a1 {"kind":"safety"}`,
			"0s open safety m1; 2d1m2s resolved safety m1; 2d1m2s open safety m3; 2d2m2s resolved safety m3"},
		"the gate's own promise, kept late by an approved draft": {`
			0s inbound m1 {"text":"Do you take vouchers?"}
			0s draft d1 {"kind":"reply","text":"I'll check with the team and get back to you."}
			25h draft d2 {"kind":"notice","text":"We do take vouchers.","approved_by":"desk"}`,
			"0s open promise_unbacked d1; 24h open promise_overdue d1; 25h resolved promise_unbacked d1; 25h resolved promise_overdue d1"},
		"a promise whose date is moved": {`
			0s promise e1 {"promise":"p","status":"open","due_at":"2026-09-01T17:00:00Z"}
			2h promise e2 {"promise":"p","status":"open","due_at":"2026-09-01T20:00:00Z"}
			9h tick k {}`,
			"1h open promise_overdue e1; 2h resolved promise_overdue e1; 4h open promise_overdue e2"},
		"deadlines that fall together fire by kind, not by which was set first": {`
			0s receipt r1 {"draft":"d1","status":"unknown"}
			0s promise e1 {"promise":"p","status":"open","due_at":"2026-09-01T16:15:00Z"}
			1h tick k {}`,
			"15m open promise_overdue e1; 15m open send_unknown r1"},
		"an unknown send, settled late": {`
			0s draft d1 {"kind":"notice","text":"Rent is due."}
			1m receipt r1 {"draft":"d1","status":"unknown"}
			1h receipt r2 {"draft":"d1","status":"confirmed"}`,
			"16m open send_unknown r1; 1h1m resolved send_unknown r1"},
		"each bad event is reported once, and a fixed event may keep its id": {`
			0s inbound m1 {"text":5}
			1s inbound m2 {"text":6}
			1s inbound m2 {"text":6}
			1s inbound m1 {"text":"I smell gas"}`,
			"0s open invalid_event m1; 1s resolved invalid_event m1; 1s open invalid_event m2; 3s open safety m1"},
		"an inbound sent again changes nothing": {`
			0s inbound m1 {"text":"Do you allow dogs?"}
			1s draft d1 {"kind":"reply","text":"Yes."}
			1s inbound m1 {"text":"Do you allow dogs?"}
			1h tick k {}`, ""},
	} {
		var got []string
		for _, out := range play(t, "", c.script) {
			if a := out.Attention; a != nil {
				got = append(got, fmt.Sprint(duration.Format(out.Time.Sub(start)), " ", a.Status, " ", a.Kind, " ", a.Cause))
			}
		}
		if joined := strings.Join(got, "; "); joined != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, joined, c.want)
		}
	}
}

const thanked = `
	0s draft d1 {"kind":"notice","channel":"sms","text":"Have a great day!"}
	1m inbound m1 {"text":"thanks"}
	1m draft d2 {"kind":"reply","text":"Have a great day!"`

func TestTraceAndWould(t *testing.T) {
	for _, c := range []struct{ policy, extra, want string }{
		{"", "", "silence closer <nil> closer:decided repeat:outranked"},
		{"mode: shadow", "", "deliver shadow &{silence closer} closer:shadowed repeat:shadowed"},
		{"rules: {closer: shadow}", "", "silence repeat &{silence closer} closer:shadowed repeat:decided"},
		{"rules: {closer: off}", "", "silence repeat <nil> repeat:decided"},
		{"mode: off", "", "deliver no_objection <nil>"},
		{"mode: shadow", `,"essential":"code"`, "deliver essential &{deliver essential} essential:decided closer:outranked repeat:outranked"},
		{"mode: off", `,"already_sent":true`, "silence observed &{deliver no_objection} observed:decided"},
		{"", `,"already_sent":true`, "silence observed &{silence closer} observed:decided closer:outranked repeat:outranked"},
	} {
		out := play(t, c.policy, thanked+c.extra+"}")[1]
		got := fmt.Sprint(out.Outcome(), " ", out.Verdict.Reason, " ", out.Verdict.Would)
		for _, fired := range out.Verdict.Trace {
			got += " " + fired.Rule + ":" + string(fired.Effect)
		}
		if got != c.want {
			t.Errorf("%q %s:\n got %s\nwant %s", c.policy, c.extra, got, c.want)
		}
	}
}

func TestAVerdictSaysWhenToTryAgainAndWhatItSaw(t *testing.T) {
	got := play(t, "", `
		0s draft d1 {"kind":"notice","channel":"SMS","text":"Your parcel is here."}
		1m receipt r1 {"draft":"d1","status":"confirmed"}
		9m draft d2 {"kind":"followup","text":"The fee is waived until Sunday."}`)[1].Verdict
	const why = "The last message was 10m ago, and this followup waits for 30m of quiet."
	want := &events.Verdict{
		Draft: events.DraftRef{ID: "d2", Source: "agent", Kind: events.KindFollowup}, Text: "The fee is waived until Sunday.", Channel: "SMS",
		Reason: events.ReasonTooSoon, Class: events.ClassWait, Explanation: why, Certain: true, RetryAt: start.Add(30 * time.Minute),
		Evidence: []string{"d1"}, Trace: []events.RuleTrace{{Rule: "too_soon", Effect: events.EffectDecided, Detail: why}},
		Policy: policy.Default().Revision, DecidedAt: start.Add(10 * time.Minute),
		State: events.ThreadState{Owner: events.Owner{Status: events.OwnerBot}, LastSends: []events.LastSend{{
			ID: "d1", Source: "agent", Author: events.AuthorMachine, Kind: events.KindNotice, Channel: "sms", Time: start,
			Text: "Your parcel is here.", Receipt: events.ReceiptConfirmed,
		}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnOptOutIsNeverLost(t *testing.T) {
	for name, script := range map[string]string{
		"for all, by name": `0s consent c {"status":"out","channel":"all"}`,
		"a stray space":    `0s consent c {"status":"out","channel":"SMS "}`,
		"no channel":       `0s sent s {"author":"machine","channel":"email"}` + "\n" + `1m inbound m {"text":"STOP"}`,
		"in a bad event":   `0s inbound m {"channel":"sms","text":"STOP","author":"user"}`,
		"a rounded time":   `400ms consent c {"status":"in"}` + "\n" + `-400ms inbound m {"channel":"sms","text":"STOP"}`,
	} {
		outputs := play(t, "", script+"\n"+`1m draft d {"kind":"notice","channel":"sms","text":"Rent is due."}`)
		if got := outputs[len(outputs)-1].Verdict.Reason; got != events.ReasonOptedOut {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWhatCannotBeReadIsDeliveredWithoutCertainty(t *testing.T) {
	for text, certain := range map[string]bool{"ค่าเช่ารวมค่าน้ำไหม": false, "Is water included?": true} {
		out := play(t, "", `0s inbound m1 {"text":"`+text+`"}`+"\n"+`1s draft d1 {"kind":"reply","text":"Sure."}`)[0]
		if !out.Delivers() || out.Verdict.Certain != certain {
			t.Errorf("%s: %s, certain %v", text, out.Outcome(), out.Verdict.Certain)
		}
	}
}

func TestADoubtfulCloserIsAnsweredWithoutCertainty(t *testing.T) {
	doubted := 0
	for _, text := range []string{
		"that's something I guess", "lovely weather for it", "he will be over the moon on Sunday", "saves me a bus fare", "the charts are back",
		"happy to do my part", "your crew left it spotless", "she is a true artist", "we shall see", "off to ring my aunt", "it is what it is",
	} {
		out := play(t, "", `0s inbound m1 {"text":"`+text+`"}`+"\n"+`1s draft d1 {"kind":"reply","text":"Have a nice day!"}`)[0]
		if out.Delivers() && !out.Verdict.Certain {
			doubted++
		}
	}
	if doubted == 0 {
		t.Error("the gate was certain of every half-closer, so a judge would see none")
	}
}
