package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Result is a case that has been run.
type Result struct {
	Case   *Case
	Turns  []Turn
	Faults []string // everything that was not as expected
	Tally  Tally
}

// Turn is one step with what came of it.
type Turn struct {
	Input   *wire.Input
	Outputs []wire.Output
	Fault   string // how its verdict differs from the one expected
}

// Tally counts cases and drafts.
type Tally struct {
	Cases  int `json:"cases"`
	Passed int `json:"passed"`
	// MustDeliver drafts were expected to go out; WrongSilences of them did not.
	MustDeliver   int `json:"must_deliver"`
	WrongSilences int `json:"wrong_silences"`
	// Pointless drafts were expected to be withheld; Caught of them were, for a listed reason.
	Pointless int `json:"pointless"`
	Caught    int `json:"caught"`
	// Broken counts faults that no threshold excuses: a changed text, or the wrong attention.
	Broken int `json:"broken"`
}

// Add sums another tally into this one.
func (t *Tally) Add(other Tally) {
	t.Cases += other.Cases
	t.Passed += other.Passed
	t.MustDeliver += other.MustDeliver
	t.WrongSilences += other.WrongSilences
	t.Pointless += other.Pointless
	t.Caught += other.Caught
	t.Broken += other.Broken
}

// Run plays a case on a thread of its own.
func Run(c *Case, p *policy.Policy) *Result {
	r := &Result{Case: c, Tally: Tally{Cases: 1}}
	gate := decide.NewOffline(p, Start)
	r.Turns = make([]Turn, len(c.Steps))
	var raised []events.AttentionKind
	drafts := map[string]*Turn{}
	// A verdict that waited for the judge is shown with its draft.
	file := func(turn *Turn, outputs []wire.Output) {
		for _, out := range outputs {
			owner := cmp.Or(drafts[out.Key], turn)
			owner.Outputs = append(owner.Outputs, out)
			if out.Attention != nil && out.Attention.Status == events.AttentionOpen {
				raised = append(raised, out.Attention.Kind)
			}
		}
	}
	for i := range c.Steps {
		turn := &r.Turns[i]
		if turn.Input = c.Steps[i].Input("case"); turn.Input.Type == events.TypeDraft {
			key := turn.Input.Key()
			drafts[key] = cmp.Or(drafts[key], turn)
		}
		file(turn, gate.Feed(turn.Input))
	}
	file(&r.Turns[len(r.Turns)-1], gate.Finish())
	for i := range r.Turns {
		turn := &r.Turns[i]
		if turn.Fault = r.check(&c.Steps[i], turn); turn.Fault != "" {
			r.Faults = append(r.Faults, fmt.Sprintf("line %d: %s", c.Steps[i].Line, turn.Fault))
		}
	}
	r.checkAttention(raised)
	if len(r.Faults) == 0 {
		r.Tally.Passed = 1
	}
	return r
}

// Input is the step as the gate reads it, on a thread.
func (s *Step) Input(thread string) *wire.Input {
	event := s.Event
	event.Subject = thread
	line, _ := wire.Encode(&event) // at worst it is read as an invalid event
	in := wire.FromLine(line, s.Line)
	in.Position.StoredAt = s.Recorded
	return in
}

func (r *Result) check(step *Step, turn *Turn) string {
	in := turn.Input
	if in.Type != events.TypeDraft {
		if in.Fault != nil && !slices.Contains(r.Case.Raises, events.AttentionInvalidEvent) {
			r.Tally.Broken++
			return "this step is not a valid event: " + in.Fault.Error()
		}
		return ""
	}
	i := slices.IndexFunc(turn.Outputs, func(out wire.Output) bool { return out.Verdict != nil })
	if i < 0 {
		if step.Expect == "" {
			return ""
		}
		r.Tally.Broken++
		return "an earlier draft has this id and lane, so this one is a resend and gets no verdict"
	}
	out := turn.Outputs[i]
	if fault := r.checkVerdict(step, out); fault != "" || !out.Delivers() {
		return fault
	}
	want := in.Draft.Text
	if step.Delivers != nil {
		want = *step.Delivers
	}
	if out.Verdict.Text != want {
		r.Tally.Broken++
		return fmt.Sprintf("want the text %q, got %q", want, out.Verdict.Text)
	}
	return ""
}

func (r *Result) checkVerdict(step *Step, out wire.Output) string {
	got, reason := out.Outcome(), out.Verdict.Reason
	right := step.Expect == "" || got == step.Expect && (step.Reasons == nil || slices.Contains(step.Reasons, reason))
	switch step.Expect {
	case events.OutcomeDeliver:
		if r.Tally.MustDeliver++; !out.Delivers() {
			r.Tally.WrongSilences++
		}
	case events.OutcomeSilence:
		if r.Tally.Pointless++; right {
			r.Tally.Caught++
		}
	}
	if right {
		return ""
	}
	want, separator := string(step.Expect), " "
	for _, listed := range step.Reasons {
		want, separator = want+separator+string(listed), "|"
	}
	return fmt.Sprintf("want %s, got %s %s", want, got, reason)
}

func (r *Result) checkAttention(raised []events.AttentionKind) {
	var faults []string
	for _, kind := range events.AttentionKinds() {
		switch got, want := count(raised, kind), count(r.Case.Raises, kind); {
		case got == 0 && want > 0:
			faults = append(faults, string(kind)+" was not raised")
		case got < want:
			faults = append(faults, fmt.Sprintf("%s was raised only %d of %d times", kind, got, want))
		case got > 0 && (r.Case.RaisesNothing || slices.Contains(r.Case.Never, kind)):
			faults = append(faults, string(kind)+" was raised, and should not be")
		}
	}
	if faults != nil {
		r.Tally.Broken++
		r.Faults = append(r.Faults, "attention: "+strings.Join(faults, "; "))
	}
}

func count(kinds []events.AttentionKind, kind events.AttentionKind) (n int) {
	for _, other := range kinds {
		if other == kind {
			n++
		}
	}
	return n
}
