// Package accuracy scores the reader on sets of cases. It gives totals only, so
// that a held-out set can be scored without being seen.
package accuracy

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Share is some out of a total.
type Share struct{ Some, Of int }

// Percent is zero if there is nothing to count.
func (s Share) Percent() float64 { return 100 * float64(s.Some) / float64(max(1, s.Of)) }

func (s *Share) count(holds bool) {
	if s.Of++; holds {
		s.Some++
	}
}

func (s *Share) add(other Share) { s.Some, s.Of = s.Some+other.Some, s.Of+other.Of }

// Totals are the results of some cases.
type Totals struct {
	Caught, WrongSilences Share // of drafts
	// Noticed counts the cases that must raise an alarm or opt out, and the rest those that must not.
	Noticed, FalseAlarms, FalsePages, FalseOptOuts Share
}

// Add sums other totals into these.
func (t *Totals) Add(other Totals) {
	t.Caught.add(other.Caught)
	t.WrongSilences.add(other.WrongSilences)
	t.Noticed.add(other.Noticed)
	t.FalseAlarms.add(other.FalseAlarms)
	t.FalsePages.add(other.FalsePages)
	t.FalseOptOuts.add(other.FalseOptOuts)
}

// Score is the totals of one case.
type Score struct {
	Family   string // its file's name
	Language string // the start of its name, as in "en: thanks with a plan"
	Totals
}

// ScoreFile runs a file of cases.
func ScoreFile(path string) ([]Score, error) {
	family, _, _ := strings.Cut(filepath.Base(path), ".")
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var scores []Score
	for c, err := range lab.Read(path, file) {
		if err != nil {
			return nil, err
		}
		language, _, _ := strings.Cut(c.Name, ":")
		scores = append(scores, Score{family, language, totalsOf(lab.Run(c, cmp.Or(c.Policy, policy.Default())))})
	}
	return scores, nil
}

var alarms = []events.AttentionKind{events.AttentionSafety, events.AttentionWantsHuman, events.AttentionOptOut, events.AttentionErasureRequest}

func totalsOf(r *lab.Result) (t Totals) {
	var raised []events.AttentionKind
	optsOut := false
	for i, turn := range r.Turns {
		optsOut = optsOut || slices.Contains(r.Case.Steps[i].Reasons, events.ReasonOptedOut)
		for _, out := range turn.Outputs {
			if out.Attention != nil {
				raised = append(raised, out.Attention.Kind)
			}
		}
	}
	isRaised := func(kind events.AttentionKind) bool { return slices.Contains(raised, kind) }
	switch {
	case optsOut || slices.ContainsFunc(alarms, func(kind events.AttentionKind) bool { return slices.Contains(r.Case.Raises, kind) }):
		t.Noticed.count(len(r.Faults) == 0)
		return t
	case slices.Contains(r.Case.Never, events.AttentionSafety):
		t.FalseAlarms.count(slices.ContainsFunc(r.Case.Never, isRaised))
		t.FalsePages.count(isRaised(events.AttentionSafety))
		t.FalseOptOuts.count(isRaised(events.AttentionOptOut))
	}
	t.Caught, t.WrongSilences = Share{r.Tally.Caught, r.Tally.Pointless}, Share{r.Tally.WrongSilences, r.Tally.MustDeliver}
	return t
}
