package decide

import (
	"cmp"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

func judged(c *trial) *finding {
	if c.opinion == nil || c.opinion.Opinion.Verdict != events.OutcomeSilence || !c.mayAskJudge() {
		return nil
	}
	f := found("The model judge found nothing that needs saying: "+cmp.Or(quoted(c.opinion.Opinion.Why), "it gave no reason")+".", c.target.ID, c.opinion.ID)
	f.doubtful = true
	return f
}

// mayAskJudge reports whether only doubt about language would deliver the draft.
func (c *trial) mayAskJudge() bool {
	d := c.draft
	return c.target != nil && c.continues == 0 && !c.target.Question && d.Essential == "" && !isApproved(d) && !d.AlreadySent && len(d.Media) == 0 &&
		!slices.ContainsFunc(c.thread.Inbounds, func(m state.Inbound) bool { return m.Danger }) &&
		c.firstWaiting(func(m *state.Inbound) bool { return !m.Uncertain || m.Question }) == nil &&
		c.whyDeliver().doubtful
}

// sendingTime is what a draft must have left after the longest wait, or it does not wait at all.
const sendingTime = 30 * time.Second

// park reports whether it set the draft aside to wait for an opinion. It goes
// by the thread's clock alone, so that a rebuild parks the same drafts.
func (s *Step) park() bool {
	d := s.in.Draft
	if s.in.Fault != nil || d.Kind != events.KindReply || s.scope(d).Mode(policy.Rule(events.ReasonJudge)) == policy.Off {
		return false
	}
	c := s.newTrial(s.now)
	if enforced, shadowed := c.tryRules(&events.Verdict{}); s.in.Fault != nil || enforced.class != "" || shadowed != nil || !c.mayAskJudge() {
		return false
	}
	if c.sendBy().Sub(s.now) < s.policy.Judge.Wait+sendingTime {
		return false
	}
	// A message that arrives while it waits is not one that it answers.
	pinned := *d
	pinned.InReplyTo = c.target.ID
	event, err := wire.Encode(&events.Event[events.Draft]{
		Type: events.TypeDraft, ID: s.in.ID, Source: s.in.Source, Subject: s.in.Thread, Time: s.at, Data: pinned,
	})
	if err != nil || len(event) > state.MaxParkedBytes {
		return false
	}
	s.thread.Parked = &state.Parked{
		ID: s.in.ID, Source: s.in.Source, Event: string(event), Position: s.in.Position,
		Due: s.now.Add(s.policy.Judge.Wait), Turn: s.thread.Turn,
	}
	return true
}

// settleParked turns the step into the parked draft's, if the event is its
// opinion, is past its deadline or is another draft. It reports whether the
// event is only that same draft again.
func (s *Step) settleParked() (resend bool) {
	parked, in := s.thread.Parked, s.in
	switch {
	case parked == nil:
		return false
	case !s.now.Before(parked.Due):
		s.now = latest(s.thread.Clock, parked.Due)
	case in.Type == events.TypeDraft:
		if in.ID == parked.ID && in.Source == parked.Source {
			return true
		}
	case in.Fault != nil || in.Opinion == nil || in.Opinion.Draft != parked.ID || cmp.Or(in.Opinion.Source, parked.Source) != parked.Source:
		return false
	case s.thread.Turn == parked.Turn: // otherwise the judge did not see the whole conversation
		s.opinion = in
	}
	s.in, s.early, s.thread.Parked = ParkedDraft(parked), true, nil
	return false
}

// ParkedDraft reads a parked draft back.
func ParkedDraft(parked *state.Parked) *wire.Input {
	in := wire.FromLine([]byte(parked.Event), 0)
	in.Position = parked.Position
	return in
}
