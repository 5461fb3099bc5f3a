package audit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/policy"
)

// enoughTries is how many drafts a rule must have met before it is called idle.
// With none in 300, it fires on under 1% of drafts, at 95% confidence.
const enoughTries = 300

var (
	safeguards = []policy.Rule{
		"declared", "empty", "fallback", "opted_out", "paused", "expired", "ceiling",
		"state_unknown", "backlog", "forbidden", "human_owned", "loop", "rate_cap",
	}
	// No number of replies says whether a rule for timers is of use, nor the other way round.
	timerRules = []policy.Rule{"declined", "awaiting_team", "restraint", "unanswered", "filler", "too_soon"}
	replyRules = []policy.Rule{"backlog", "echo", "auto_reply", "not_addressed", "loop", "closer", "reaction", "wait", "judge"}
)

// ruleTally reads each verdict's trace.
type ruleTally struct {
	timeline     *gate.Timeline
	fired, alone map[string]int
	drafts       map[setting]int
}

// setting is all that decides which rules a draft meets.
type setting struct {
	policy        *policy.Policy
	lane, channel string
	kind          events.Kind
}

func newRuleTally(timeline *gate.Timeline) *ruleTally {
	return &ruleTally{timeline: timeline, fired: map[string]int{}, alone: map[string]int{}, drafts: map[setting]int{}}
}

func (t *ruleTally) add(v *events.Verdict) {
	if v.Reason == events.ReasonInvalid {
		return
	}
	t.drafts[setting{t.timeline.At(v.Input).Policy, v.Draft.Source, strings.ToLower(v.Channel), v.Draft.Kind}]++
	for _, step := range v.Trace {
		t.fired[step.Rule]++
	}
	t.alone[soleRule(v.Trace)]++
}

// soleRule names the one rule that stood between a draft and delivery, if there was just one.
func soleRule(trace []events.RuleTrace) string {
	var against []events.RuleTrace
	for _, step := range trace {
		reason := events.Reason(step.Rule)
		if reason == events.ReasonEssential || reason == events.ReasonApproved || reason == events.ReasonDanger {
			break // the draft would pass here, so later rules do not matter
		} else if reason != events.ReasonObserved {
			against = append(against, step)
		}
	}
	// A rule in shadow cannot stand in for the one that was enforced after it.
	if last := len(against) - 1; last == 0 || last > 0 && against[last].Effect == events.EffectDecided {
		return against[last].Rule
	}
	return ""
}

func (s setting) tries(rule policy.Rule) bool {
	switch {
	case s.policy.Scope(s.lane, s.channel).Mode(rule) == policy.Off:
		return false
	case rule == "quiet_hours":
		return s.policy.QuietHours.Allow != "" && s.kind != events.KindReply
	case slices.Contains(timerRules, rule):
		return s.kind.IsTimer()
	}
	return s.kind == events.KindReply || !slices.Contains(replyRules, rule)
}

func runsAnywhere(p *policy.Policy, rule policy.Rule) bool {
	for _, lane := range append(slices.Collect(maps.Keys(p.Lanes)), "") {
		for _, channel := range append(slices.Collect(maps.Keys(p.Channels)), "") {
			if (setting{p, lane, channel, events.KindReply}).tries(rule) || (setting{p, lane, channel, events.KindFollowup}).tries(rule) {
				return true
			}
		}
	}
	return false
}

func (t *ruleTally) report() Rules {
	r := Rules{Enough: events.CannotTell, Use: []RuleUse{}, TooFewTries: []string{}}
	neverFired, neverAlone := []string{}, []string{}
	for _, rule := range policy.Rules() {
		if !runsAnywhere(t.timeline.Current().Policy, rule) {
			continue
		}
		use := RuleUse{Rule: string(rule), Fired: t.fired[string(rule)], Alone: t.alone[string(rule)], Safeguard: slices.Contains(safeguards, rule)}
		for s, drafts := range t.drafts {
			if s.tries(rule) {
				use.Tried += drafts
			}
		}
		if r.Use = append(r.Use, use); use.Tried >= enoughTries && !use.Safeguard {
			r.Enough = events.Yes
		}
		switch {
		case use.Safeguard || use.Alone > 0:
		case use.Tried < enoughTries:
			r.TooFewTries = append(r.TooFewTries, use.Rule)
		case use.Fired == 0:
			neverFired = append(neverFired, use.Rule)
		default:
			neverAlone = append(neverAlone, use.Rule)
		}
	}
	r.Explanation = fmt.Sprintf("There is too little data to call a rule idle: it must have been tried on %d drafts.", enoughTries)
	if r.Enough == events.Yes {
		r.NeverFired, r.NeverAlone = known(neverFired), known(neverAlone)
		r.Explanation = "Turn off one rule at a time, since two may cover for each other. Safeguards, and rules that the policy has off, are never candidates."
	}
	return r
}
