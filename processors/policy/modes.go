package policy

import (
	"cmp"
	"slices"

	"github.com/tacet-gate/tacet/events"
)

// Mode says whether a rule, or the whole gate, is enforced.
type Mode string

// The modes.
const (
	On     Mode = "on"
	Shadow Mode = "shadow" // deliver, and record what would have happened
	Off    Mode = "off"
)

// Rule names a rule whose mode can be set. It is the reason that the rule
// gives, except that the ceiling gives rate_cap.
type Rule string

// Rules lists the rules whose mode can be set, in the order in which they are tried.
func Rules() []Rule {
	return []Rule{
		"declared", "empty", "fallback", "opted_out", "paused", "expired", "ceiling",
		"state_unknown", "backlog", "first_sight", "forbidden",
		"human_owned", "echo", "auto_reply", "not_addressed", "loop", "superseded",
		"closer", "reaction", "wait", "repeat",
		"declined", "awaiting_team", "restraint", "unanswered", "filler", "too_soon", "quiet_hours", "rate_cap",
		"judge",
	}
}

// SilenceReasons lists every reason for which a draft can be withheld.
func SilenceReasons() []events.Reason {
	reasons := []events.Reason{events.ReasonInvalid, events.ReasonObserved}
	for _, rule := range Rules() {
		if rule != "ceiling" {
			reasons = append(reasons, events.Reason(rule))
		}
	}
	return reasons
}

var holdInShadow = Rules()[:slices.Index(Rules(), "ceiling")+1]

// Scope is the modes that apply to one draft.
type Scope struct {
	Gate  Mode
	rules [3]map[Rule]Mode // the lane's, the channel's, everyone's
}

// Scope finds the modes for a lane and a lower-case channel.
func (p *Policy) Scope(lane, channel string) Scope {
	byLane, byChannel := p.Lanes[lane], p.Channels[channel]
	return Scope{
		Gate:  cmp.Or(byLane.Mode, byChannel.Mode, p.Mode),
		rules: [3]map[Rule]Mode{byLane.Rules, byChannel.Rules, p.Rules},
	}
}

// Mode is the mode in which a rule runs.
func (s Scope) Mode(rule Rule) Mode {
	usual := On
	if rule == "judge" {
		usual = Off
	}
	own := cmp.Or(s.rules[0][rule], s.rules[1][rule], s.rules[2][rule], usual)
	switch {
	case own == Off:
		return Off
	case s.Gate == Off && rule != "opted_out" && rule != "paused":
		// These two are somebody's explicit "stop", so only their own mode lifts them.
		return Off
	case own == On && (s.Gate == On || rule == "forbidden"), slices.Contains(holdInShadow, rule):
		return On
	}
	return Shadow
}
