package audit

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
)

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func sameList[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestWithNoDataEveryMeasureIsCannotTell(t *testing.T) {
	r := start(t)
	report := r.audit()
	encoded, err := json.Marshal(report)
	r.must(err)
	for _, field := range []string{"withheld_share", "never_fired", "never_alone", "total", "confirmed", "failed", "unknown", "wrong", "rate", "low", "high"} {
		if !strings.Contains(string(encoded), `"`+field+`":"cannot_tell"`) {
			t.Errorf("%s is not cannot_tell in %s", field, encoded)
		}
	}
	var decoded Report
	r.must(json.Unmarshal(encoded, &decoded))
	if decoded.Since, decoded.Until = report.Since, report.Until; strings.Contains(string(encoded), "null") || !reflect.DeepEqual(&decoded, report) {
		t.Errorf("the JSON has a null, or reads back differently: %s", encoded)
	}
}

func TestWouldBeSilencesAreCountedApart(t *testing.T) {
	r := start(t)
	r.applyPolicy("lanes: {trial: {mode: shadow}}")
	r.closer("a")
	r.reply("a", "NO_REPLY", events.ReasonDeclared)
	r.reply("a", "Have a great day!", events.ReasonCloser)
	r.closerFrom("trial", "b", false, events.ReasonShadow)
	r.closerFrom("legacy", "c", true, events.ReasonObserved)

	report := r.audit()
	all := Counts{Verdicts: 8, Delivered: 4, AlreadySent: 1, Silences: Silences{3, 1, 1}}
	same(t, "totals", report.Totals, Totals{all, 3, known(3.0 / 7)})
	sameList(t, "reasons", report.ByReason, ReasonRow{"closer", Silences{2, 1, 1}}, ReasonRow{"declared", Silences{Withheld: 1}})
	sameList(t, "classes", report.ByClass, ClassRow{events.ClassNothingNew, 3})
	sameList(t, "lanes", report.ByLane,
		Row{"agent", Counts{6, 3, 0, Silences{Withheld: 3}}, "closer"},
		Row{"legacy", Counts{1, 0, 1, Silences{Observed: 1}}, "closer"},
		Row{"trial", Counts{1, 1, 0, Silences{Shadow: 1}}, "closer"})
	sameList(t, "threads", report.Threads, Row{"a", Counts{4, 1, 0, Silences{Withheld: 3}}, "closer"})
	if len(report.ByDay) == 1 { // unless midnight fell in between
		same(t, "the day", report.ByDay[0].Counts, all)
	}
	same(t, "suspects, with nothing after any silence", report.Suspects.Total.Known, false)

	later, err := Run(t.Context(), r.desk, time.Now())
	r.must(err)
	same(t, "verdicts since now", later.Totals.Verdicts, 0)
}

func TestEmptyDaysAreFilledIn(t *testing.T) {
	var names []string
	for _, row := range (groups{"2026-03-02": {}, "2026-02-27": {}}).calendar() {
		names = append(names, row.Name)
	}
	sameList(t, "days", names, "2026-02-27", "2026-02-28", "2026-03-01", "2026-03-02")
}

func TestReceiptsOutrankEachOtherInAnyOrder(t *testing.T) {
	r := start(t)
	for _, thread := range []string{"a", "b", "c", "d"} {
		r.closer(thread)
	}
	r.publish("a", events.Receipt{Draft: "welcome", Status: events.ReceiptConfirmed}) // which was withheld
	if d := r.audit().Deliveries; d.Confirmed.Known || d.Failed.Known || d.Unknown.Known || d.NoReceipt != 4 {
		t.Errorf("with no receipt for a delivery: %+v", d)
	}
	for thread, statuses := range map[string][]events.ReceiptStatus{"a": {"confirmed", "unknown"}, "b": {"failed", "confirmed"}, "c": {"unknown"}} {
		for _, status := range statuses {
			r.publish(thread, events.Receipt{Draft: "answer", Status: status})
		}
	}
	d := r.audit().Deliveries
	same(t, "deliveries", d, Deliveries{4, known(1), known(1), known(1), 1, d.Explanation})
}

func TestIdleRulesAreNamedOnlyWithEnoughData(t *testing.T) {
	r := start(t)
	r.applyPolicy("rules: {echo: off}")
	r.closer("a")
	// The takeover withholds this one too, so `reaction` fires and is not needed.
	r.publish("a", events.Owner{Status: events.OwnerHuman})
	r.user("a", "👍")
	r.reply("a", "Glad you liked it!", events.ReasonHumanOwned)
	if rules := r.audit().Rules; rules.Enough != events.CannotTell || rules.NeverFired.Known || rules.NeverAlone.Known {
		t.Errorf("with three drafts: %+v", rules)
	}

	for n := range enoughTries {
		r.user(fmt.Sprint(n), "Where do I park?")
		r.publishAs("agent", fmt.Sprint(n), "d", events.Draft{Kind: events.KindReply, Text: "Use the north lot."})
	}
	for n := range enoughTries {
		r.judge("agent", fmt.Sprint(n), "d", events.Draft{Kind: events.KindReply, Text: "Use the north lot."}, events.ReasonAnswer)
	}
	rules := r.audit().Rules
	sameList(t, "never fired", rules.NeverFired.Value, "first_sight", "auto_reply", "not_addressed", "superseded", "wait", "repeat")
	sameList(t, "never alone", rules.NeverAlone.Value, "reaction")
	sameList(t, "too few tries", rules.TooFewTries, "declined", "awaiting_team", "restraint", "unanswered", "filler", "too_soon")
	for _, use := range rules.Use {
		if use.Rule == "closer" {
			same(t, "closer", use, RuleUse{Rule: "closer", Tried: enoughTries + 3, Fired: 1, Alone: 1})
		} else if slices.Contains([]string{"echo", "judge", "quiet_hours"}, use.Rule) {
			t.Errorf("%s is off, and is listed", use.Rule)
		}
	}
}

func TestSoleRule(t *testing.T) {
	for trace, want := range map[string]string{
		"":                                       "",
		"closer:decided":                         "closer",
		"closer:shadowed":                        "closer",
		"closer:decided repeat:outranked":        "",
		"closer:shadowed repeat:shadowed":        "",
		"closer:shadowed repeat:decided":         "repeat",
		"observed:decided closer:outranked":      "closer",
		"approved:decided closer:outranked":      "",
		"paused:decided essential: loop:":        "paused",
		"observed:decided closer: repeat: loop:": "",
	} {
		var steps []events.RuleTrace
		for step := range strings.FieldsSeq(trace) {
			rule, effect, _ := strings.Cut(step, ":")
			steps = append(steps, events.RuleTrace{Rule: rule, Effect: events.Effect(effect)})
		}
		same(t, trace, soleRule(steps), want)
	}
}
