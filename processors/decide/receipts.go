package decide

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldReceipt(r *events.Receipt) {
	send := s.sendOf(r)
	if !r.Status.Outranks(send.Receipt) {
		return
	}
	wasUnclaimed, wasReplaced := send.Receipt == events.ReceiptUnclaimed, s.isReplaced(send)
	send.Receipt = r.Status
	detail := receiptDetail(r, send)
	if r.Status != events.ReceiptUnknown {
		s.settleOne(events.AttentionSendUnknown, hashOfEvent(send.Lane, r.Draft), "A receipt settled it.")
	}
	if wasUnclaimed && send.Said() {
		s.answerAgain(send)
	}

	switch r.Status {
	case events.ReceiptUnclaimed:
		// The counts of timers and the like stand, since it may yet be sent.
		s.raise(s.concern(events.AttentionSendFailed, send.Turn, detail))
		s.reopenAnswered(send, "no sender has taken its reply", s.now)
	case events.ReceiptUnknown:
		if i := s.findConcern(events.AttentionSendUnknown, hashOfEvent(send.Lane, r.Draft)); i >= 0 {
			s.thread.Concerns[i].Detail = detail // it was waiting for any receipt
		}
		if s.in.Source == wire.GateSource { // which has waited already
			s.schedule(s.concern(events.AttentionSendUnknown, hashOfEvent(send.Lane, r.Draft), detail), s.now)
		} else {
			s.awaitReceipt(send.Lane, r.Draft, detail)
		}
	case events.ReceiptConfirmed:
		s.settleFailures(func(turn uint64) bool { return turn < send.Turn }, "A later message got through.")
	case events.ReceiptFailed:
		if !wasReplaced {
			s.raise(s.concern(events.AttentionSendFailed, send.Turn, detail))
		}
		if send.Turn != 0 {
			s.unsay(send)
		}
	}
}

// sendOf gives a stand-in for a send that the thread has forgotten, whose receipt must still reach the team.
func (s *Step) sendOf(r *events.Receipt) *state.Send {
	send := &state.Send{Lane: r.Source}
	for i := range s.thread.Sends {
		// With no lane named, the receipt's own lane comes first, and then the newest.
		other := &s.thread.Sends[i]
		if other.ID == r.Draft && (other.Lane == r.Source || r.Source == "" && (other.Lane == s.in.Source || send.Lane != s.in.Source)) {
			send = other
		}
	}
	return send
}

// codeLike is what a sender's words may hold of a code. The thread does not keep the code itself.
var codeLike = regexp.MustCompile(`\w*\d(?:[ -]\d|\w){3,}`)

func receiptDetail(r *events.Receipt, send *state.Send) string {
	detail := r.Detail
	if send.Essential == events.EssentialCode {
		detail = codeLike.ReplaceAllString(detail, events.HiddenCode)
	}
	return strings.TrimSpace("draft " + excerpt(r.Draft) + " " + quoted(detail))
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
	if failed.Essential == events.EssentialOptOutConfirmation {
		s.markConfirmed(failed.Channel, false)
	}
	s.reopenAnswered(failed, "its reply could not be sent", s.now.Add(s.policy.Attention.QuestionAfter))
}

// reopenAnswered has the messages that a send answered wait again, unless another send covers them.
func (s *Step) reopenAnswered(send *state.Send, why string, due time.Time) {
	for i := range s.thread.Inbounds {
		m := &s.thread.Inbounds[i]
		if m.AnsweredBy == 0 || m.AnsweredBy != send.Turn {
			continue
		}
		m.AnsweredBy = 0
		if j := slices.IndexFunc(s.thread.Sends, func(other state.Send) bool { return other.Said() && reaches(&other, m) }); j >= 0 {
			m.AnsweredBy = s.thread.Sends[j].Turn
		} else if m.Waiting() {
			c := s.concern(events.AttentionQuestionUnanswered, m.Turn, why)
			if !m.Told {
				c.Cause = m.ID // otherwise that item has been and gone, and the receipt causes a new one
			}
			s.schedule(c, due)
		}
	}
}

// reaches reports whether a send, once said, answers a message.
func reaches(send *state.Send, m *state.Inbound) bool {
	return send.Through >= m.Turn && sameChannel(send.ThroughOn, m.Channel)
}

// answerAgain undoes the report that nobody had taken a send.
func (s *Step) answerAgain(send *state.Send) {
	s.answer(send, func(m *state.Inbound) bool { return reaches(send, m) })
	s.settleFailures(func(turn uint64) bool { return turn <= send.Turn }, "A sender has taken it after all.")
}

// settleFailures leaves the item open while any send is unclaimed, since a thread's one item stands for them all.
func (s *Step) settleFailures(gone func(turn uint64) bool, why string) {
	stranded := func(send state.Send) bool { return send.Receipt == events.ReceiptUnclaimed && !s.isReplaced(&send) }
	if !slices.ContainsFunc(s.thread.Sends, stranded) {
		s.settle(events.AttentionSendFailed, gone, why)
	}
}

// isReplaced reports whether a send is unclaimed, and a later one has taken its place. A
// lane's counts only from when the send was reported, as before that it took it for said.
func (s *Step) isReplaced(send *state.Send) bool {
	if send.Receipt != events.ReceiptUnclaimed {
		return false
	}
	reported := send.At.Add(s.policy.Attention.ReceiptAfter)
	return slices.ContainsFunc(s.thread.Sends, func(later state.Send) bool {
		inItsPlace := later.Turn > send.Turn && later.Receipt != events.ReceiptFailed && (later.Human || !later.At.Before(reported))
		return inItsPlace && (s.answersFor(&later, send) || saysAgain(&later, send))
	})
}

// answersFor reports whether one send answers what another did. No other words stand for an essential message.
func (s *Step) answersFor(later, send *state.Send) bool {
	m := s.inboundAt(send.Through)
	return m != nil && send.Essential == "" && reaches(later, m)
}

// replacedSends is for a sender's last look.
func (s *Step) replacedSends() (replaced []events.DraftRef) {
	for i := range s.thread.Sends {
		if send := &s.thread.Sends[i]; s.isReplaced(send) {
			replaced = append(replaced, events.DraftRef{ID: send.ID, Source: send.Lane, Kind: send.Kind})
		}
	}
	return replaced
}
