package oncall

import (
	"context"
	"slices"

	"github.com/tacet-gate/tacet/events"
)

// Explanation is one verdict with the events that decided it.
type Explanation struct {
	// Draft has the verdict, its receipt, and whether it is reproduced.
	Draft    Entry   `json:"draft"`
	Evidence []Entry `json:"evidence"`
}

// Explain looks up a verdict as FindVerdict does.
func (d *Desk) Explain(ctx context.Context, id string) (*Explanation, error) {
	stored, err := d.FindVerdict(ctx, id)
	if err != nil {
		return nil, err
	}
	replay, err := d.Replay(ctx, stored.Thread, nil)
	if err != nil {
		return nil, err
	}
	x := &Explanation{Draft: Entry{Verdict: new(RecordOf(stored.Output))}}
	x.Draft.Verdict.Verdict = stored.Verdict.WithoutCode()
	for _, e := range replay.Entries {
		switch {
		case e.Verdict != nil && e.Verdict.ID == stored.Key:
			x.Draft = e
		case e.Resend || e.Attention != nil || !slices.Contains(stored.Verdict.Evidence, e.ID):
		case x.Draft.Type == "" || e.Type == events.TypeOpinion:
			x.Evidence = append(x.Evidence, e)
		}
	}
	return x, nil
}
