package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/oncall"
)

const (
	mostSuspects = 20
	// mostOfOneThread keeps one bad conversation from filling the list.
	mostOfOneThread = 2
)

func (a *aftermath) suspects(ctx context.Context, desk *oncall.Desk, reviews map[string]Review, counts Counts) (Suspects, error) {
	var leads []*watched
	flagged, followed := 0, false
	for _, c := range a.threads {
		var own []*watched
		for _, w := range c.silences {
			if followed = followed || w.followed; w.found != 0 && !reviews[w.id].Right {
				own = append(own, w)
			}
		}
		flagged, leads = flagged+len(own), append(leads, likeliest(own, mostOfOneThread)...)
	}

	s := summariseSuspects(flagged, followed, counts)
	for _, w := range likeliest(leads, mostSuspects) {
		silence, said, err := lookUp(ctx, desk, w.id, w.findings)
		if err != nil {
			return s, err
		} else if silence == nil {
			continue
		}
		suspect := Suspect{Silence: *silence, Score: w.score(), Evidence: w.evidence(said)}
		for _, kind := range w.found.kinds() {
			suspect.Signs = append(suspect.Signs, kind.sign)
		}
		if review, reviewed := reviews[w.id]; reviewed {
			suspect.Review = &review
		}
		s.Top = append(s.Top, suspect)
	}
	return s, nil
}

func likeliest(all []*watched, limit int) []*watched {
	slices.SortFunc(all, func(a, b *watched) int {
		return cmp.Or(b.score()-a.score(), cmp.Compare(b.at, a.at), cmp.Compare(a.id, b.id))
	})
	return all[:min(limit, len(all))]
}

func summariseSuspects(flagged int, followed bool, counts Counts) Suspects {
	s := Suspects{Top: []Suspect{}}
	switch {
	case counts.Verdicts == 0:
		s.Explanation = "There is no verdict in this period."
	case counts.All() == 0:
		s.Total, s.Explanation = known(0), "Nothing was withheld."
	case counts.Withheld == 0:
		s.Explanation = "Nothing was really withheld."
	case !followed:
		s.Explanation = "The bus holds no later message on any thread that a silence left unanswered."
	default:
		s.Total, s.Explanation = known(flagged), "A person who gave up leaves no sign, so this is no error rate."
	}
	if counts.All() > counts.Withheld {
		s.Explanation += " Drafts in shadow or observed went out, so what followed cannot show whether they were needed; review a sample."
	}
	return s
}

// evidence tells the findings as one sentence, given what was said at each.
func (w *watched) evidence(said map[int64]string) string {
	slices.SortFunc(w.findings, func(a, b finding) int { return cmp.Compare(a.at, b.at) })
	var clauses []string
	for _, f := range w.findings {
		var phrases []string
		for _, kind := range f.signs.kinds() {
			phrases = append(phrases, kind.phrase)
		}
		clause := delay(time.Duration(f.at-w.at)) + " later " + strings.ReplaceAll(strings.Join(phrases, " and "), "and they ", "and ")
		if said[f.at] != "" {
			clause += fmt.Sprintf(" (“%s”)", said[f.at])
		}
		clauses = append(clauses, clause)
	}
	return strings.Join(clauses, "; ") + "."
}

func delay(d time.Duration) string {
	switch {
	case d >= time.Hour:
		d = d.Round(time.Hour)
	case d >= time.Minute:
		d = d.Round(time.Minute)
	}
	return duration.Format(max(d.Round(time.Second), time.Second))
}
