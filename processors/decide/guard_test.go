package decide

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
)

func TestAReaderThatPanicsCostsOnlyItsEvent(t *testing.T) {
	const question, answer = `{"text":"Do you allow dogs?"}`, `{"kind":"reply","text":"Yes, up to 40 lb."}`
	type step struct{ verb, id, data string }
	for name, c := range map[string]struct {
		policy string
		steps  []step // the reader panics on the one named "bad"
		want   []string
	}{
		"an inbound still needs its answer": {"", []step{{"inbound", "bad", question}, {"draft", "d1", answer}},
			[]string{"invalid_event bad data.text", "d1 answer certain=false"}},
		"an inbound that was already faulty keeps its fault": {"", []step{{"inbound", "bad", `{"text":"Hi","mood":5}`}},
			[]string{"invalid_event bad data.mood"}},
		"a draft is withheld, and the team is told": {"", []step{{"inbound", "m1", question}, {"draft", "bad", answer}},
			[]string{"bad invalid certain=true", "invalid_event bad data.text", "question_unanswered m1 "}},
		"a draft does not wait for the judge": {"rules: {judge: on}", []step{{"inbound", "m1", `{"text":"zorp blat"}`}, {"draft", "bad", answer}},
			[]string{"bad invalid certain=true", "invalid_event bad data.text", "question_unanswered m1 "}},
		"staff still take the thread over": {"", []step{{"inbound", "m1", question}, {"sent", "bad", `{"author":"human","text":"We do."}`}, {"draft", "d1", answer}},
			[]string{"invalid_event bad data.text", "d1 human_owned certain=true"}},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := policy.Parse("policy", []byte(c.policy))
			if err != nil {
				t.Fatal(err)
			}
			gate := NewOffline(p, start)
			var got []string
			for _, s := range c.steps {
				if p.Reader = read.Default(); s.id == "bad" {
					p.Reader = nil
				}
				for _, out := range gate.Feed(input(s.verb, s.id, s.data, start)) {
					if v := out.Verdict; v != nil {
						got = append(got, fmt.Sprintf("%s %s certain=%t", v.Draft.ID, v.Reason, v.Certain))
					} else {
						got = append(got, fmt.Sprintf("%s %s %s", out.Attention.Kind, out.Attention.Cause, out.Attention.Field))
					}
				}
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
