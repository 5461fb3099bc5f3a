package decide

import (
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// handoffLead is how long before a takeover its handoff notice may have gone out.
const handoffLead = 15 * time.Minute

func (s *Step) foldOwner(data *events.Owner) {
	t := s.thread
	origin := s.origin()
	if last := t.Facts.Owner; s.at.Before(last.At) {
		lateTakeover := data.Status == events.OwnerHuman && last.Status != events.OwnerHuman && last.At.Sub(s.at) <= state.LateWord
		if !lateTakeover {
			return
		}
		origin.At = last.At
	}
	switch data.Status {
	case events.OwnerHuman:
		s.beginTakeover()
		s.settleAll("A person took the thread over.", events.AttentionWantsHuman)
	case events.OwnerBot:
		s.handBack()
	}
	t.Facts.Owner = state.Owner{Origin: origin, Status: data.Status, Name: excerpt(data.Name)}
}

func (s *Step) handBack() {
	t := s.thread
	if !t.Staff.At.After(s.at) {
		t.Staff, t.Handoff = state.Mark{}, time.Time{}
	}
	if !t.Facts.HeldAt.IsZero() {
		// The day's count goes too, or the next draft would hit the ceiling again.
		t.Facts.HeldAt, t.SendTimes = time.Time{}, nil
	}
	t.Unknown, t.Stale, t.Farewells = false, 0, 0
	s.settleAll("The thread was handed back.", events.AttentionLoop, events.AttentionCapReached, events.AttentionStateUnknown)
}

func (s *Step) beginTakeover() {
	if t := s.thread; !s.humanOwned() && s.now.Sub(t.Handoff) > handoffLead {
		t.Handoff = time.Time{}
	}
}

func (s *Step) staffWrote(message state.Mark) {
	t := s.thread
	owner := &t.Facts.Owner
	handedBackSince := owner.Status == events.OwnerBot && message.At.Before(owner.At)
	if !handedBackSince && !message.At.Before(t.Staff.At) {
		if s.now.Sub(message.At) < s.policy.Takeover.StaffHold {
			s.beginTakeover()
		}
		t.Staff = message
	}
	s.closeImpliedPromises()

	// A message loaded from history says nothing about what the person wrote since.
	if !message.At.Before(t.LastMessage) {
		s.settleAll("Staff wrote to the person.", events.AttentionWantsHuman, events.AttentionSafety,
			events.AttentionSendFailed, events.AttentionLaneFailed, events.AttentionLoop)
	}
}

func (s *Step) humanOwned() bool {
	return s.thread.Facts.Owner.Status == events.OwnerHuman || s.staffHolds()
}

func (s *Step) staffHolds() bool {
	return !s.thread.Staff.IsZero() && s.now.Sub(s.thread.Staff.At) < s.policy.Takeover.StaffHold
}
