package decide

import (
	"cmp"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

// Apply moves the thread on from the draft's stored verdict. It follows Decide.
func (s *Step) Apply(stored wire.Output) {
	s.thread.Active = s.now
	c, v := s.trial, stored.Verdict
	switch {
	case c == nil:
		s.reportFault()
		if d := s.in.Draft; d != nil && d.Kind == events.KindReply {
			s.tellUnanswered(func(*state.Inbound) bool { return true })
		}
	case stored.Delivers():
		c.said()
		c.delivered()
	case v.Reason != events.ReasonObserved:
		c.withheld(v)
	case !c.isBlank():
		c.said()
	}
}

// Adopt applies a verdict that was found stored under the draft's key, if it is for this
// very event. Otherwise the draft was published twice, and has been counted already.
func (s *Step) Adopt(stored wire.Output) (resend bool) {
	if resend = !stored.Verdict.Input.Equal(s.in.Position); !resend {
		s.Apply(stored)
	}
	return resend
}

// said records a draft that reached the person, by our door or the lane's own.
func (c *trial) said() {
	t, d := c.thread, c.draft
	farewell := c.tradesFarewell()
	at := c.now
	if d.AlreadySent {
		at = c.at
	}
	send := c.newSend(at, c.channelOf(d.Channel), &c.reading)
	send.Kind, send.Essential = d.Kind, d.Essential
	send.To, send.Occurrence, send.Part, send.Continues = c.to, c.occurrence, c.part, c.continues
	if isCode(d) {
		send.Text, send.Gist = events.HiddenCode, string(c.reading.MaskedGist)
	}

	switch {
	case d.Kind.IsTimer():
		c.countTimer(&send)
	case c.target != nil:
		if c.firstWaiting(c.covers) != nil {
			c.settleAll("A later reply went out.", events.AttentionSendFailed)
		}
		send.ThroughOn = c.target.Channel
		c.answer(&send, c.covers)
	case d.Kind == events.KindReply:
		send.Awaits = d.InReplyTo
	}
	c.settle(events.AttentionSendFailed, func(turn uint64) bool { return c.repeatsSend(&send, turn) }, "The message went out again.")
	c.recordSend(send, &c.reading, farewell)

	if d.Essential == events.EssentialHandoff {
		t.Handoff = at
	}
	if d.Essential == events.EssentialOptOutConfirmation {
		c.markConfirmed(c.channel, true)
	}
	if isApproved(d) {
		c.closeImpliedPromises()
		c.settle(events.AttentionSendUnknown, func(draft uint64) bool { return c.repeatsDraft(&send, draft) }, "The message was sent again.")
	}
}

func (c *trial) repeatsSend(now *state.Send, turn uint64) bool {
	return slices.ContainsFunc(c.thread.Sends, func(then state.Send) bool {
		return then.Turn == turn && isSameMessage(&c.reading, now, &then)
	})
}

// repeatsDraft is repeatsSend for an earlier send that is known by the hash of its lane and id.
func (c *trial) repeatsDraft(now *state.Send, draft uint64) bool {
	return slices.ContainsFunc(c.thread.Sends, func(then state.Send) bool {
		return hashOfEvent(then.Lane, then.ID) == draft && isSameMessage(&c.reading, now, &then)
	})
}

// delivered does what only a draft that leaves by our door calls for.
func (c *trial) delivered() {
	c.settleOne(events.AttentionLaneFailed, hashOf(c.in.Source), "The lane is writing again.")
	if c.draft.Essential == "" && !isApproved(c.draft) {
		c.settleAll("Drafts are going out again.", events.AttentionCapReached)
	}
	if c.reading.Promise {
		c.backPromise(c.quote(c.reading.Plain))
	}
	if c.policy.Channels[c.channel].ExpectReceipts {
		c.awaitReceipt(c.in.Source, c.in.ID, "draft "+excerpt(c.in.ID)+" has had no receipt")
	}
}

func (c *trial) withheld(v *events.Verdict) {
	switch v.Reason {
	case events.ReasonDeclared, events.ReasonFallback:
		if v.Class == events.ClassFailed {
			detail := "lane " + excerpt(c.in.Source) + " gave " + cmp.Or(c.quote(c.draft.Note), c.quote(c.reading.Plain), "no reason")
			c.raise(c.concern(events.AttentionLaneFailed, hashOf(c.in.Source), detail))
		}
	case events.ReasonCloser, events.ReasonReaction:
		// A side that keeps signing off to silence is in a loop too. This must not use up the one welcome.
		if c.thread.Farewells > 0 || !c.policy.AllowOneWelcome {
			c.thread.Farewells++
		}
	case events.ReasonLoop:
		c.raise(c.concern(events.AttentionLoop, 0, ""))
	case events.ReasonStateUnknown:
		c.raise(c.concern(events.AttentionStateUnknown, 0, ""))
	case events.ReasonRateCap:
		c.capped()
	}
	// In these three cases another reply, or a person, is expected to answer.
	expected := v.Reason == events.ReasonSuperseded || v.Reason == events.ReasonHumanOwned || v.Reason == events.ReasonLoop
	if !expected {
		c.tellUnanswered(c.covers)
	}
}

// tellUnanswered brings forward the deadlines of messages whose reply was withheld.
func (s *Step) tellUnanswered(covers func(*state.Inbound) bool) {
	for i := range s.thread.Inbounds {
		if m := &s.thread.Inbounds[i]; m.Waiting() && covers(m) {
			if j := s.findConcern(events.AttentionQuestionUnanswered, m.Turn); j >= 0 && s.thread.Concerns[j].Stage == state.Scheduled {
				s.open(j, s.now)
			}
		}
	}
}
