package decide

import (
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
)

// rules is the order of judgement: the first that applies gives the reason.
// An invalid draft and one that was already sent are settled outside it.
var rules = []rule{
	silences(events.ReasonDeclared, anyKind, events.ClassNothingNew, declared),
	silences(events.ReasonEmpty, anyKind, events.ClassNothingNew, empty),
	silences(events.ReasonFallback, anyKind, events.ClassFailed, fallback),
	silences(events.ReasonOptedOut, anyKind, events.ClassNotOurs, optedOut),
	silences(events.ReasonPaused, anyKind, events.ClassWait, paused),
	silences(events.ReasonExpired, anyKind, events.ClassFailed, expired),
	{name: ceilingRule, reason: events.ReasonRateCap, kinds: anyKind, class: events.ClassWait, check: ceiling},

	delivers(events.ReasonEssential, anyKind, essential),
	delivers(events.ReasonApproved, anyKind, approved),

	silences(events.ReasonStateUnknown, anyKind, events.ClassCannotTell, stateUnknown),
	silences(events.ReasonBacklog, replies, events.ClassNotOurs, backlog),
	silences(events.ReasonFirstSight, replies|timers, events.ClassCannotTell, firstSight),
	silences(events.ReasonForbidden, anyKind, events.ClassBelowThreshold, forbidden),

	delivers(events.ReasonDanger, replies, danger),

	silences(events.ReasonHumanOwned, replies|timers, events.ClassNotOurs, humanOwned),
	silences(events.ReasonEcho, replies, events.ClassNotOurs, sparingParts(echo)),
	silences(events.ReasonAutoReply, replies, events.ClassNotOurs, sparingParts(autoReply)),
	silences(events.ReasonNotAddressed, replies, events.ClassNotOurs, sparingParts(notAddressed)),
	silences(events.ReasonLoop, replies, events.ClassNothingNew, sparingParts(loop)),
	silences(events.ReasonSuperseded, anyKind, events.ClassNothingNew, superseded),
	silences(events.ReasonCloser, replies, events.ClassNothingNew, sparingParts(closer)),
	silences(events.ReasonReaction, replies, events.ClassNothingNew, sparingParts(reaction)),
	silences(events.ReasonWait, replies, events.ClassWait, sparingParts(holdOn)),
	silences(events.ReasonRepeat, anyKind, events.ClassNothingNew, sparingParts(repeat)),
	silences(events.ReasonDeclined, timers, events.ClassNotOurs, declined),
	silences(events.ReasonAwaitingTeam, timers, events.ClassWait, sparingParts(awaitingTeam)),
	silences(events.ReasonRestraint, timers, events.ClassWait, restraint),
	silences(events.ReasonUnanswered, timers, events.ClassWait, sparingParts(unanswered)),
	silences(events.ReasonFiller, timers, events.ClassBelowThreshold, sparingParts(filler)),
	silences(events.ReasonTooSoon, timers, events.ClassWait, sparingParts(tooSoon)),
	silences(events.ReasonQuietHours, timers|notices, events.ClassWait, quietHours),
	silences(events.ReasonRateCap, anyKind, events.ClassWait, sparingParts(rateCap)),
	silences(events.ReasonJudge, replies, events.ClassNothingNew, sparingParts(judged)),
}

const ceilingRule policy.Rule = "ceiling"

type rule struct {
	name   policy.Rule
	reason events.Reason
	kinds  kindSet
	class  events.Class // empty for a rule that delivers
	check  func(*trial) *finding
}

func silences(reason events.Reason, kinds kindSet, class events.Class, check func(*trial) *finding) rule {
	return rule{name: policy.Rule(reason), reason: reason, kinds: kinds, class: class, check: check}
}

func delivers(reason events.Reason, kinds kindSet, check func(*trial) *finding) rule {
	return silences(reason, kinds, "", check)
}

// sparingParts keeps a rule from cutting short a message whose first part has gone out.
func sparingParts(check func(*trial) *finding) func(*trial) *finding {
	return func(c *trial) *finding {
		if c.continues != 0 {
			return nil
		}
		return check(c)
	}
}

// finding is why a rule applies.
type finding struct {
	why      string // one plain sentence
	evidence []string
	retryAt  time.Time
	class    events.Class // in place of the rule's
	doubtful bool
	ceiling  bool // tells the ceiling from the cap that shares its reason
	halt     bool // tells a lone "stop" from an opt-out
}

func found(why string, evidence ...string) *finding { return &finding{why: why, evidence: evidence} }

func (f *finding) until(retryAt time.Time) *finding {
	f.retryAt = retryAt
	return f
}

type kindSet uint8

const (
	replies kindSet = 1 << iota
	timers
	notices
	anyKind = replies | timers | notices
)

func (set kindSet) has(kind events.Kind) bool {
	switch {
	case kind == events.KindReply:
		return set&replies != 0
	case kind.IsTimer():
		return set&timers != 0
	default:
		return set&notices != 0
	}
}
