package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Case is a verdict that was reviewed as wrong, as a case for `tacet test`.
type Case struct {
	VerdictID string `json:"verdict_id"`
	// YAML is an item of a list. It is empty if no case could be made.
	YAML string `json:"yaml,omitzero"`
	// Caveat says why there is no case, or why it does not fail today.
	Caveat string `json:"caveat,omitzero"`
}

// WrongCases writes a case for each wrong verdict since a time, oldest first.
// Each ends at that draft, and expects the opposite of what the rules said.
func WrongCases(ctx context.Context, desk *oncall.Desk, since time.Time) ([]Case, error) {
	reviews, err := Reviews(ctx, desk)
	if err != nil {
		return nil, err
	}
	timeline, err := gate.LoadTimeline(ctx, desk.Bus)
	if err != nil {
		return nil, err
	}
	cases := []Case{}
	for _, review := range slices.SortedFunc(maps.Values(reviews), func(a, b Review) int {
		return cmp.Or(a.DecidedAt.Compare(b.DecidedAt), cmp.Compare(a.VerdictID, b.VerdictID))
	}) {
		if review.Right || review.DecidedAt.Before(since) {
			continue
		}
		c := Case{VerdictID: review.VerdictID, Caveat: "it has no case, since its draft was invalid or has aged out of the bus"}
		stored, err := desk.Bus.Output(ctx, review.VerdictID)
		if err != nil {
			return nil, err
		} else if stored != nil && stored.Verdict != nil {
			replay, err := desk.Replay(ctx, stored.Thread, nil)
			if err != nil {
				return nil, err
			}
			if text := caseOf(replay, review, timeline.At(stored.Verdict.Input).Policy, reviews); text != "" {
				c.YAML, c.Caveat = text, caveatOf(text)
			}
		}
		cases = append(cases, c)
	}
	return cases, nil
}

func caseOf(replay *oncall.Replay, review Review, p *policy.Policy, reviews map[string]Review) string {
	end := slices.IndexFunc(replay.Entries, func(e oncall.Entry) bool { return e.Verdict != nil && e.Verdict.ID == review.VerdictID })
	if end < 0 || replay.Entries[end].Input == nil || replay.Entries[end].Fault != "" {
		return ""
	}
	last := replay.Entries[end]
	var entries []oncall.Entry
	for _, e := range replay.Entries[:end] {
		if v := e.Verdict; v != nil && e.Input != nil && e.Fault == "" {
			// These verdicts cannot be expected of the case, so it keeps only what the person received.
			if other, reviewed := reviews[v.ID]; reviewed && !other.Right || v.Would != nil || v.Policy != last.Verdict.Policy {
				if v.Outcome == events.OutcomeSilence && v.Reason != events.ReasonObserved {
					continue
				}
				e = withDraft(e, func(d *events.Draft) { d.AlreadySent, d.Text = true, v.Text })
				e.Verdict = nil
			}
		}
		entries = append(entries, e)
	}

	last = withDraft(last, func(d *events.Draft) { d.AlreadySent = false })
	last.Verdict = &oncall.Record{ID: review.VerdictID, Outcome: review.Outcome, Verdict: &events.Verdict{Reason: review.Reason, DecidedAt: review.DecidedAt}}
	if review.Would {
		p = enforced(p)
	}
	name := fmt.Sprintf("wrong %s (%s) %s", review.Outcome, review.Reason, review.VerdictID)
	if review.Note != "" {
		name += ": " + review.Note
	}
	return (&oncall.Replay{Entries: append(entries, last)}).AsCase(name, p, review.VerdictID)
}

func withDraft(e oncall.Entry, change func(*events.Draft)) oncall.Entry {
	in, draft := *e.Input, *e.Input.Draft
	change(&draft)
	in.Draft, e.Input = &draft, &in
	return e
}

// enforced has on whatever a policy has in shadow, so that a `would` becomes the verdict. It is fit only to be written out.
func enforced(p *policy.Policy) *policy.Policy {
	lift := func(m policy.Modes) policy.Modes {
		if m.Rules = maps.Clone(m.Rules); m.Mode == policy.Shadow {
			m.Mode = policy.On
		}
		for rule, mode := range m.Rules {
			if mode == policy.Shadow {
				m.Rules[rule] = policy.On
			}
		}
		return m
	}
	s := p.Settings
	top := lift(policy.Modes{Mode: s.Mode, Rules: s.Rules})
	s.Mode, s.Rules, s.Lanes, s.Channels = top.Mode, top.Rules, maps.Clone(s.Lanes), maps.Clone(s.Channels)
	for name, modes := range s.Lanes {
		s.Lanes[name] = lift(modes)
	}
	for name, route := range s.Channels {
		route.Modes = lift(route.Modes)
		s.Channels[name] = route
	}
	return &policy.Policy{Settings: s}
}

// caveatOf runs a case, since one that passes would look like a mistake that was mended.
func caveatOf(text string) string {
	for c, err := range lab.Read("case.yaml", strings.NewReader(text)) {
		if err != nil {
			return "its case needs editing: " + err.Error()
		}
		if turns := lab.Run(c, cmp.Or(c.Policy, policy.Default())).Turns; turns[len(turns)-1].Fault == "" {
			return "its case passes today: either the mistake is mended, or it came from what a case cannot carry, such as a pause or events that aged out"
		}
	}
	return ""
}
