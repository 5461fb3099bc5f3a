package audit

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/policy"
)

func TestWilsonInterval(t *testing.T) {
	for counts, want := range map[[2]int]string{{0, 10}: "0.0000 0.2775", {1, 10}: "0.0179 0.4042", {81, 263}: "0.2553 0.3662", {1, 1}: "0.2065 1.0000"} {
		e := errorRate(counts[0], counts[1])
		same(t, fmt.Sprint(counts), fmt.Sprintf("%.4f %.4f", e.Low.Value, e.High.Value), want)
	}
}

func TestTheLatestReviewStands(t *testing.T) {
	r := start(t)
	first, observed, left := r.closer("a"), r.closerFrom("legacy", "b", true, events.ReasonObserved), r.closer("c")
	r.review(first, false)
	r.review(first, true)
	r.review(observed, false)
	r.must(r.desk.Bus.SaveNote(reviewTopic, left, []byte(`{"version":2,"verdict_id":"`+left+`"}`)))

	reviews, err := Reviews(t.Context(), r.desk)
	r.must(err)
	if would := reviews[observed]; len(reviews) != 2 || !reviews[first].Right || !would.Would || would.Reason != events.ReasonCloser {
		t.Errorf("got %+v", reviews)
	}
	reviewed := r.audit().Reviewed
	same(t, "silences", reviewed.Silences, errorRate(1, 2))
	same(t, "deliveries", reviewed.Deliveries, ErrorRate{})
	same(t, "a later period", reviewedSince(reviews, time.Now().Add(time.Hour)).Silences, ErrorRate{})

	sample, err := Pick(t.Context(), r.desk, time.Time{}, 5)
	if r.must(err); sample.Unreviewed != 1 || len(sample.Silences) != 1 || sample.Silences[0].ID != left {
		t.Errorf("the sample is %+v", sample)
	}
}

func TestABadReviewIsNotSaved(t *testing.T) {
	r := start(t)
	id := r.closer("a")
	for _, c := range []struct {
		id, name, note string
		want           error
	}{
		{"nothing", "dana", "", oncall.ErrNotFound},
		{id, " ", "", oncall.ErrRefused},
		{id, "dana", strings.Repeat("x", maxNoteBytes+1), oncall.ErrRefused},
	} {
		if _, err := Record(t.Context(), r.desk, c.id, true, c.name, c.note); !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
	same(t, "reviews", r.audit().Reviewed.Silences.Reviewed, 0)
}

func TestWrongVerdictsBecomeCasesThatFailOnThatDraftAlone(t *testing.T) {
	r := start(t)
	r.applyPolicy("lanes: {trial: {mode: shadow}, careful: {rules: {closer: shadow}}}")
	again := events.Draft{Kind: events.KindReply, Text: "Have a great day!"}
	const silenced = "want deliver, got silence closer"
	wants := map[string]string{
		r.closer("real"): silenced,
		r.reply("real", again.Text, events.ReasonCloser):                silenced,
		r.closerFrom("careful", "rule", false, events.ReasonShadow):     silenced,
		r.closerFrom("legacy", "observed", true, events.ReasonObserved): silenced,
		events.Key("rule", "agent", "answer"):                           "want silence, got deliver answer",
	}
	r.review(r.closerFrom("trial", "gate", false, events.ReasonShadow), true)
	wants[r.judge("trial", "gate", "second", again, events.ReasonShadow)] = silenced
	r.user("cut", "Where do I park?")
	wants[r.reply("cut", "Use the north lot. NO_REPLY", events.ReasonAnswer)] = "want silence, got deliver answer"
	for id := range wants {
		r.review(id, false)
	}
	r.applyPolicy("rules: {closer: off}")

	cases, err := WrongCases(t.Context(), r.desk, time.Time{})
	r.must(err)
	same(t, "cases", len(cases), len(wants))
	for _, exported := range cases {
		same(t, "the caveat", exported.Caveat, "")
		for c, err := range lab.Read("case.yaml", strings.NewReader(exported.YAML)) {
			r.must(err)
			result := lab.Run(c, cmp.Or(c.Policy, policy.Default()))
			if len(result.Faults) != 1 || result.Turns[len(result.Turns)-1].Fault != wants[exported.VerdictID] {
				t.Errorf("got %q from\n%s", result.Faults, exported.YAML)
			}
		}
	}
}

func TestACaseThatCannotFailSaysSo(t *testing.T) {
	r := start(t)
	_, err := r.desk.SetPause(t.Context(), events.Pause{Status: "paused"})
	r.must(err)
	r.user("a", "Where do I park?")
	r.review(r.reply("a", "Use the north lot.", events.ReasonPaused), false)
	cases, err := WrongCases(t.Context(), r.desk, time.Time{})
	if r.must(err); len(cases) != 1 || !strings.Contains(cases[0].Caveat, "passes today") {
		t.Errorf("got %+v", cases)
	}
}
