package decide

import (
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldReceipt(r *events.Receipt) {
	// A receipt for a send that the thread has forgotten still reaches the team.
	send := &state.Send{Lane: r.Source}
	for i := range s.thread.Sends {
		// With no lane named, the receipt's own lane comes first, and then the newest.
		other := &s.thread.Sends[i]
		if other.ID == r.Draft && (other.Lane == r.Source || r.Source == "" && (other.Lane == s.in.Source || send.Lane != s.in.Source)) {
			send = other
		}
	}
	if !r.Status.Outranks(send.Receipt) {
		return
	}
	send.Receipt = r.Status

	detail := strings.TrimSpace("draft " + excerpt(r.Draft) + " " + quoted(r.Detail))
	if r.Status == events.ReceiptUnknown {
		s.awaitReceipt(send.Lane, r.Draft, detail)
		return
	}
	s.settleOne(events.AttentionSendUnknown, hashOfEvent(send.Lane, r.Draft), "A receipt settled it.")
	if r.Status == events.ReceiptConfirmed {
		s.settle(events.AttentionSendFailed, func(turn uint64) bool { return turn < send.Turn }, "A later message got through.")
		return
	}
	s.raise(s.concern(events.AttentionSendFailed, send.Turn, detail))
	if send.Turn != 0 {
		s.unsay(send)
	}
}

func (s *Step) awaitReceipt(lane, draft, detail string) {
	s.schedule(s.concern(events.AttentionSendUnknown, hashOfEvent(lane, draft), detail), s.now.Add(s.policy.Attention.ReceiptAfter))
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
