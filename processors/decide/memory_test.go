package decide

import (
	"encoding/hex"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

func describe(outputs []wire.Output) string {
	var lines []string
	for _, out := range outputs {
		if a := out.Attention; a != nil {
			lines = append(lines, strings.TrimSpace(fmt.Sprint(a.Status, " ", a.Kind, " ", a.Cause)))
		} else {
			lines = append(lines, fmt.Sprint(out.Outcome(), " ", out.Verdict.Draft.ID))
		}
	}
	return strings.Join(lines, "; ")
}

func TestAnOpenItemOutlivesItsIdleThread(t *testing.T) {
	const opened, resolved = "open safety m; open question_unanswered m; ", "resolved safety m; resolved question_unanswered m"
	for ending, want := range map[string]string{
		`ack a {}`:                   resolved,
		`ack a {"kind":"safety"}`:    "resolved safety m",
		`sent s {"author":"human"}`:  "resolved question_unanswered m; resolved safety m",
		`inbound n {"text":"fire!"}`: "resolved safety m; open safety n",
	} {
		if got := describe(play(t, "", `0s inbound m {"text":"I smell gas"}`+"\n1h tick k {}\n500d "+ending)); got != opened+want {
			t.Errorf("%s: got %s", ending, got)
		}
	}
}

func TestAnAckResolvesWhatTheThreadHasForgotten(t *testing.T) {
	for ack, want := range map[string]string{
		`{"kind":"safety","cause":"m"}`: "resolved safety m",
		`{"kind":"safety"}`:             "resolved safety",
		`{}`:                            "resolved question_unanswered; resolved safety; resolved wants_human;",
	} {
		if got := describe(play(t, "", "0s ack a "+ack)); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s", ack, got)
		}
	}
	if got := describe(play(t, "", `0s inbound m {"text":"thanks"}`+"\n1m ack a {}")); got != "" {
		t.Errorf("a thread that remembers having no items gave %s", got)
	}
}

func TestWhatWaitingCannotEndStaysStored(t *testing.T) {
	for name, thread := range map[string]*state.Thread{
		"lost state":   {Active: start, Unknown: true},
		"an open item": {Active: start, Concerns: []state.Concern{{Kind: events.AttentionLoop, Stage: state.Open}}},
	} {
		later := start.Add(1000 * 24 * time.Hour)
		Age(thread, policy.Default(), later)
		if !NextAgeing(thread, policy.Default()).After(later) {
			t.Errorf("a thread with %s would be dropped", name)
		}
	}
	thread := &state.Thread{Active: start, Unknown: true}
	out := run(thread, input("draft", "d", `{"kind":"notice","text":"Rent is due."}`, start.Add(100*24*time.Hour)))
	if got := out[0].Verdict.Reason; got != events.ReasonStateUnknown {
		t.Errorf("lost state gave %s after 100 days", got)
	}
}

func TestAThreadThatWasLiveIsDroppedInTheEnd(t *testing.T) {
	thread, now := &state.Thread{}, start
	run(thread, input("inbound", "m", `{"text":"thanks"}`, start))
	for next := now; !next.IsZero(); next = NextAgeing(thread, policy.Default()) {
		now = next
		Age(thread, policy.Default(), now)
	}
	if days := now.Sub(start).Hours() / 24; days != 360 {
		t.Errorf("it was kept for %v days", days)
	}
}

func TestDangerPagesOnceInTenMinutes(t *testing.T) {
	got := describe(play(t, "", `
		0s inbound m1 {"text":"I smell gas"}
		9m59s inbound m2 {"text":"there is a fire"}
		1s inbound m3 {"text":"the ceiling is collapsing"}`))
	if got != "open safety m1; resolved safety m1; open safety m3" {
		t.Error(got)
	}
}

func TestAConfirmationMustBeSentWithinItsQuarterHour(t *testing.T) {
	v := play(t, "", `
		0s inbound m {"channel":"sms","text":"STOP"}
		10m draft d {"kind":"notice","essential":"optout_confirmation","text":"You are unsubscribed."}`)[0].Verdict
	if want := start.Add(15 * time.Minute); !v.SendBy.Equal(want) {
		t.Errorf("send_by is %v, want %v", v.SendBy, want)
	}
}

func TestASendThatTheFirstReleaseStoredIsNotSentAgain(t *testing.T) {
	// The gist is that release's, which took the sentence for one word.
	const text, gist = "明日の15時にお待ちしています。", "01003e6167211675380d623c"
	stored, _ := hex.DecodeString(gist)
	thread := &state.Thread{Turn: 1, Sends: []state.Send{{
		Mark: state.Mark{ID: "d0", At: start, Turn: 1}, Lane: "agent", Kind: events.KindNotice, Text: text, Gist: string(stored),
	}}}
	out := run(thread, input("draft", "d1", `{"kind":"notice","text":"`+text+`"}`, start.Add(time.Minute)))
	if out[0].Verdict.Reason != events.ReasonRepeat {
		t.Errorf("got %s", out[0].Outcome())
	}
}
