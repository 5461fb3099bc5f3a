package decide

import (
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldReceipt(r *events.Receipt) {
	// A receipt for a send that the thread has forgotten still reaches the team.
	send := &state.Send{}
	for i := range s.thread.Sends {
		if s.thread.Sends[i].ID == r.Draft {
			send = &s.thread.Sends[i]
		}
	}
	if !r.Status.Outranks(send.Receipt) {
		return
	}
	send.Receipt = r.Status

	detail := strings.TrimSpace("draft " + excerpt(r.Draft) + " " + quoted(r.Detail))
	if r.Status == events.ReceiptUnknown {
		s.awaitReceipt(r.Draft, detail)
		return
	}
	s.settleOne(events.AttentionSendUnknown, hashOf(r.Draft), "A receipt settled it.")
	if r.Status == events.ReceiptConfirmed {
		s.settle(events.AttentionSendFailed, func(turn uint64) bool { return turn < send.Turn }, "A later message got through.")
		return
	}
	s.raise(s.concern(events.AttentionSendFailed, send.Turn, detail))
	if send.Turn != 0 {
		s.unsay(send)
	}
}

func (s *Step) awaitReceipt(draft, detail string) {
	s.schedule(s.concern(events.AttentionSendUnknown, hashOf(draft), detail), s.now.Add(s.policy.Attention.ReceiptAfter))
}

// unsay undoes what a failed send did to the thread. It still counts towards
// the ceiling, which must stop a lane that retries for ever.
func (s *Step) unsay(failed *state.Send) {
	t := s.thread
	t.Stale, t.Farewells = max(0, t.Stale-1), max(0, t.Farewells-1)
	if failed.Kind.IsTimer() && failed.Turn > t.Asked.Turn {
		t.Timers = max(0, t.Timers-1)
	}
	if failed.Essential == events.EssentialHandoff && failed.At.Equal(t.Handoff) {
		t.Handoff = time.Time{}
	}
	if out := t.Facts.OptOut(failed.Channel); out != nil && failed.Essential == events.EssentialOptOutConfirmation {
		out.Confirmed = false
	}
	for i := range t.Inbounds {
		if m := &t.Inbounds[i]; m.AnsweredBy == failed.Turn {
			s.reopen(m)
		}
	}
}

func (s *Step) reopen(m *state.Inbound) {
	m.AnsweredBy = 0
	for i := range s.thread.Sends {
		if other := &s.thread.Sends[i]; other.Said() && other.Through >= m.Turn {
			m.AnsweredBy = other.Turn
			return
		}
	}
	if m.Waiting() {
		c := s.concern(events.AttentionQuestionUnanswered, m.Turn, "its reply could not be sent")
		if !m.Told {
			c.Cause = m.ID // otherwise that item has been and gone, and the receipt causes a new one
		}
		s.schedule(c, s.now.Add(s.policy.Attention.QuestionAfter))
	}
}
