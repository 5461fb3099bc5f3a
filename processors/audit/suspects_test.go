package audit

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
)

func TestSuspectsAreRankedByWhatFollowed(t *testing.T) {
	r := start(t)
	released := r.closer("released")
	_, err := r.desk.Release(t.Context(), released, "dana", true)
	r.must(err)
	both := r.unanswered("both")
	r.user("both", "hello??")
	r.user("both", "Can I talk to a real person")
	r.unanswered("again")
	r.user("again", "when does the pool close?")
	r.closer("chased")
	r.user("chased", "are you there?")
	r.closer("staff")
	r.staff("staff", "Sorry, I meant the south lot.")

	suspects := r.audit().Suspects
	var got []string
	for _, s := range suspects.Top {
		got = append(got, fmt.Sprint(s.Thread, s.Signs))
	}
	sameList(t, "suspects", got, "both[wants_human chased]", "released[released]", "again[asked_again]", "chased[chased]", "staff[staff_stepped_in]")
	same(t, "total", suspects.Total, known(5))
	first := suspects.Top[0]
	same(t, "the first", [3]string{first.ID, first.After, first.Text}, [3]string{both, "What time does the pool close?", "NO_REPLY"})
	for _, want := range []string{"later they chased us (“hello??”); ", "later they asked for a human (“Can I talk to a real person”)."} {
		if !strings.Contains(first.Evidence, want) {
			t.Errorf("%q is not in %q", want, first.Evidence)
		}
	}

	r.review(both, true)
	r.review(released, false)
	if suspects = r.audit().Suspects; suspects.Total != known(4) || suspects.Top[0].Review == nil || suspects.Top[0].ID != released {
		t.Errorf("after reviews: %+v", suspects)
	}
}

func TestWhatIsExpectedIsNotFlagged(t *testing.T) {
	r := start(t)
	r.applyPolicy("lanes: {trial: {mode: shadow}}")

	r.publish("owned", events.Owner{Status: events.OwnerHuman})
	r.user("owned", "Where do I park?")
	r.reply("owned", "Use the north lot.", events.ReasonHumanOwned)
	r.staff("owned", "North lot!")

	r.closer("new subject")
	r.user("new subject", "Do you allow dogs?")
	r.user("new subject", "hello??")
	r.staff("new subject", "We do.")

	r.unanswered("answered")
	r.reply("answered", "It closes at 9pm.", events.ReasonAnswer)
	r.user("answered", "What time does the pool close?")

	r.user("copy", "Where do I park?")
	r.reply("copy", "Use the north lot.", events.ReasonAnswer)
	r.reply("copy", "Use the north lot.", events.ReasonRepeat)
	r.user("copy", "Can I talk to a real person about the deposit?")

	r.unanswered("machine")
	r.publish("machine", events.Inbound{Text: "What time does the pool close?", Author: events.AuthorMachine})

	question := events.Inbound{Text: "What time does the pool close?"}
	r.publishAs("inbox", "resent", "m1", question)
	r.reply("resent", "NO_REPLY", events.ReasonDeclared)
	r.publishAs("inbox", "resent", "m1", question)

	r.user("timer", "Where do I park?")
	r.judge("nurture", "timer", "d", events.Draft{Kind: events.KindFollowup, Text: "Tours are open on Friday."}, events.ReasonAwaitingTeam)
	r.user("timer", "hello??")

	r.closerFrom("trial", "went out", false, events.ReasonShadow)
	r.user("went out", "hello??")

	if suspects := r.audit().Suspects; suspects.Total != known(0) {
		t.Errorf("got %+v", suspects)
	}
}

// A bus stamps events with the real time, so these go straight to the aftermath.
func TestSignsCountOnlyForAWhile(t *testing.T) {
	began := time.Date(2026, 9, 1, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		name       string
		unanswered int
		after, age time.Duration
		flagged    bool
	}{
		{"soon after a closer", 0, 10 * time.Minute, 0, true},
		{"days after a closer", 0, 48 * time.Hour, 0, false},
		{"days after an open question", 1, 48 * time.Hour, 0, true},
		{"weeks after an open question", 1, 300 * time.Hour, 0, false},
		{"history, loaded late", 1, time.Minute, time.Hour, false},
	} {
		a, stored := newAftermath(policy.Default()), began.Add(c.after)
		a.addVerdict(wire.Output{Type: events.TypeSilence, Thread: "t", Verdict: &events.Verdict{
			Reason: events.ReasonCloser, Input: events.Position{StoredAt: began}, State: events.ThreadState{Unanswered: c.unanswered},
		}})
		a.addInput(&wire.Input{Thread: "t", Time: stored.Add(-c.age), Position: events.Position{StoredAt: stored}, Inbound: &events.Inbound{Text: "hello??"}})
		same(t, c.name, a.threads["t"].silences[0].found != 0, c.flagged)
	}
}

func TestChasers(t *testing.T) {
	for want, texts := range map[bool]string{
		true: "hello?? | ?? | Hello? | hola?? | are you there | anyone there? | still waiting | any update? | did you get my message? | hallo? | you there? | hello? hello?? | hey, anyone there",
		false: "hi | good morning | thanks! | ok | yes | Do you allow dogs? | is there parking? | see you there | how are you? | how much? | " +
			"why? | any news on whether dogs are allowed? | I'll meet you there | can I? | got my text from the courier",
	} {
		for text := range strings.SplitSeq(texts, " | ") {
			u, _ := hear(policy.Default(), &events.Inbound{Text: text})
			same(t, text, u.signs&setOf(SignChased) != 0, want)
		}
	}
}
