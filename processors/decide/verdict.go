package decide

import (
	"cmp"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// ruling is a reason with its grounds. A silence has a class, a delivery none.
type ruling struct {
	reason events.Reason
	finding
}

func (r *ruling) would() *events.Would {
	if r.class == "" {
		return &events.Would{Verdict: events.OutcomeDeliver, Reason: r.reason}
	}
	return &events.Would{Verdict: events.OutcomeSilence, Reason: r.reason}
}

// Decide proposes the draft's verdict and leaves the thread as it is. Only
// expiry reads decidedAt; every other rule goes by the thread's clock.
func (s *Step) Decide(decidedAt time.Time) wire.Output {
	v := &events.Verdict{
		Draft:  events.DraftRef{ID: s.in.ID, Source: s.in.Source},
		Policy: s.policy.Revision, DecidedAt: latest(s.now, state.Moment(decidedAt)),
	}
	if s.in.Position.Sequence != 0 {
		v.Input = s.in.Position
	}
	if d := s.in.Draft; d != nil {
		v.Draft.Kind, v.Text = d.Kind, d.Text
		if strings.EqualFold(strings.TrimSpace(string(d.Essential)), string(events.EssentialCode)) {
			v.Draft.Essential = events.EssentialCode // even if the draft is invalid
		}
	}

	if s.in.Fault == nil {
		s.trial = s.newTrial(v.DecidedAt) // reading it may find one
	}
	var outcome *ruling
	if fault := s.in.Fault; fault != nil {
		s.trial = nil
		outcome = &ruling{events.ReasonInvalid, finding{why: "The draft cannot be read: " + fault.Error() + ".", class: events.ClassFailed}}
		v.Trace = []events.RuleTrace{{Rule: string(events.ReasonInvalid), Effect: events.EffectDecided, Detail: outcome.why}}
		v.State = s.snapshot("")
	} else {
		outcome = s.trial.judge(v)
		v.Draft.Essential = s.in.Draft.Essential
		s.trial.carry(v, outcome.class == "")
		v.State = s.snapshot(s.trial.channel)
	}
	v.Reason, v.Class, v.Explanation = outcome.reason, outcome.class, outcome.why
	v.Certain, v.Evidence, v.RetryAt = !outcome.doubtful, outcome.evidence, outcome.retryAt

	out := wire.Output{Type: events.TypeSilence, Key: s.in.Key(), Thread: s.in.Thread, Time: v.DecidedAt, Verdict: v.WithoutCode()}
	if outcome.class == "" {
		out.Type, out.Verdict = events.TypeDeliver, v
	}
	return out
}

// judge returns the ruling to enforce, and fills in the trace and what would have been.
func (c *trial) judge(v *events.Verdict) *ruling {
	if c.draft.AlreadySent {
		observed := &ruling{events.ReasonObserved, finding{
			why: "The lane has sent this by itself, so it is only recorded.", class: events.ClassNotOurs,
		}}
		v.Trace = append(v.Trace, events.RuleTrace{Rule: string(observed.reason), Effect: events.EffectDecided, Detail: observed.why})
		enforced, shadowed := c.tryRules(v)
		judged := cmp.Or(shadowed, enforced)
		v.Would, observed.evidence = judged.would(), judged.evidence
		return observed
	}
	enforced, shadowed := c.tryRules(v)
	switch {
	case shadowed != nil:
		v.Would = shadowed.would()
		if enforced.class == "" {
			return &ruling{events.ReasonShadow, finding{
				why: "In shadow, so delivered: " + shadowed.why, evidence: shadowed.evidence, doubtful: shadowed.doubtful,
			}}
		}
	case c.scope.Gate == policy.Shadow:
		v.Would = enforced.would()
	}
	return enforced
}

// tryRules runs every rule, even past the one that decides, so that the trace
// shows which rules never decide alone.
func (c *trial) tryRules(v *events.Verdict) (enforced, shadowed *ruling) {
	for i := range rules {
		r := &rules[i]
		if !r.kinds.has(c.draft.Kind) {
			continue
		}
		f := r.check(c)
		if f == nil {
			continue
		}
		mode := policy.On
		if r.class != "" {
			mode = c.scope.Mode(r.name)
		}
		if mode == policy.Off {
			continue
		}
		f.class, f.ceiling = cmp.Or(f.class, r.class), r.name == ceilingRule
		effect := events.EffectOutranked
		switch {
		case enforced != nil:
		case mode == policy.Shadow:
			effect, shadowed = events.EffectShadowed, cmp.Or(shadowed, &ruling{r.reason, *f})
		default:
			enforced = &ruling{r.reason, *f}
			if !c.draft.AlreadySent {
				effect = events.EffectDecided
			}
		}
		v.Trace = append(v.Trace, events.RuleTrace{Rule: string(r.name), Effect: effect, Detail: f.why})
	}
	if enforced == nil {
		enforced = c.whyDeliver()
	}
	return enforced, shadowed
}

// whyDeliver explains a draft that no rule stopped.
func (c *trial) whyDeliver() *ruling {
	deliver := func(reason events.Reason, doubtful bool, why string, evidence ...string) *ruling {
		return &ruling{reason, finding{why: why, evidence: evidence, doubtful: doubtful}}
	}
	switch {
	case c.draft.Kind.IsTimer():
		return deliver(events.ReasonDue, false, "The timer is due and nothing stands against it.")
	case c.draft.Kind == events.KindNotice:
		return deliver(events.ReasonNotice, false, "Nothing stands against this notice.")
	case c.target == nil:
		return deliver(events.ReasonNoObjection, true, "It replies to a message that the gate has not seen, which may be a question.")
	}
	if m := c.firstWaiting(func(m *state.Inbound) bool { return c.covers(m) && !m.Uncertain }); m != nil {
		return deliver(events.ReasonAnswer, false, "It answers a message that was waiting.", m.ID)
	}
	if m := c.firstWaiting(c.covers); m != nil {
		return deliver(events.ReasonAnswer, true, "It answers a message that the gate cannot rule out as a question.", m.ID)
	}
	switch news := c.hasNews(); {
	case news == read.HasNews:
		return deliver(events.ReasonNews, false, "It says something that the thread does not hold yet.", c.target.ID)
	case news == read.MaybeNews:
		return deliver(events.ReasonNews, true, "It may say something new; the gate cannot tell.", c.target.ID)
	case c.isWelcome():
		return deliver(events.ReasonCourtesy, false, "The policy allows one reply to a closer.", c.target.ID)
	}
	return deliver(events.ReasonNoObjection, false, "No rule stands against this reply.", c.target.ID)
}

// carry copies the message into its verdict. A withheld one is kept whole.
func (c *trial) carry(v *events.Verdict, delivered bool) {
	d := c.draft
	v.Media, v.Channel = d.Media, c.channelOf(d.Channel)
	v.To, v.Subject, v.HTML, v.Metadata = d.To, d.Subject, d.HTML, d.Metadata
	if !delivered {
		return
	}
	v.SendBy = c.sendBy()
	if len(c.reading.Edits) > 0 && c.scope.Mode(policy.Rule(events.ReasonDeclared)) != policy.Off {
		v.Text, v.Original = c.reading.Text, d.Text
		for _, edit := range c.reading.Edits {
			v.Edits = append(v.Edits, string(edit))
		}
	}
}
