package decide

import (
	"cmp"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

// concern describes an item that the current event causes now.
func (s *Step) concern(kind events.AttentionKind, about uint64, detail string) state.Concern {
	return state.Concern{Kind: kind, At: s.now, About: about, Cause: s.in.ID, CauseAt: s.now, Detail: detail}
}

// raise tells the team now.
func (s *Step) raise(c state.Concern) {
	if s.findConcern(c.Kind, c.About) < 0 || !waitsItsTurn(c.Kind) {
		s.open(s.addConcern(c), s.now)
	}
}

// schedule tells the team at a later time, unless the concern is settled first.
func (s *Step) schedule(c state.Concern, due time.Time) {
	if s.findConcern(c.Kind, c.About) >= 0 {
		return
	}
	c.At = latest(due, s.now)
	if i := s.addConcern(c); !c.At.After(s.now) {
		s.open(i, s.now)
	}
}

// addConcern returns the new concern's index. A kind that is full gives up its
// oldest waiting concern, but not before the team has an item of that kind.
func (s *Step) addConcern(c state.Concern) int {
	t := s.thread
	count := 0
	for i := range t.Concerns {
		if t.Concerns[i].Kind == c.Kind {
			count++
		}
	}
	if count >= state.MaxConcernsOfKind {
		waiting := func(old state.Concern) bool { return old.Kind == c.Kind && old.Stage != state.Open }
		if s.findStage(c.Kind, state.Open) < 0 {
			s.open(slices.IndexFunc(t.Concerns, waiting), s.now)
		}
		oldest := slices.IndexFunc(t.Concerns, waiting)
		t.Concerns = slices.Delete(t.Concerns, oldest, oldest+1)
	}
	t.Concerns = append(t.Concerns, c)
	return len(t.Concerns) - 1
}

// waitsItsTurn reports whether each cause of this kind goes away by itself, so
// that the next must be told when the open one is resolved.
func waitsItsTurn(kind events.AttentionKind) bool {
	switch kind {
	case events.AttentionQuestionUnanswered, events.AttentionPromiseUnbacked, events.AttentionPromiseOverdue,
		events.AttentionSendUnknown, events.AttentionLaneFailed:
		return true
	default:
		return false
	}
}

// open makes a concern the thread's one open item of its kind, if it can be.
func (s *Step) open(i int, at time.Time) {
	t := s.thread
	c := &t.Concerns[i]
	if c.Kind == events.AttentionPromiseOverdue {
		s.markOverdue(c.About)
	}
	j := s.findStage(c.Kind, state.Open)
	if j >= 0 {
		old := &t.Concerns[j]
		otherFault := c.Kind == events.AttentionInvalidEvent && (c.Cause != old.Cause || c.Detail != old.Detail)
		if !otherFault && at.Sub(old.At) < s.raiseAgain(c.Kind) {
			if c.Stage = state.Queued; !waitsItsTurn(c.Kind) {
				t.Concerns = slices.Delete(t.Concerns, i, i+1)
			}
			return
		}
		s.emit(old, events.AttentionResolved, at, "A newer item of this kind replaces it.")
	}
	c.Stage, c.At = state.Open, at
	s.emit(c, events.AttentionOpen, at, explain(c))
	if c.Kind == events.AttentionQuestionUnanswered {
		if asked := s.inboundAt(c.About); asked != nil {
			asked.Told = true
		}
	}
	if j >= 0 {
		s.retire(j, at)
	}
}

// retire drops an item that a newer one has replaced. A question that still waits
// goes back in the queue, since the answer to the newer one may not cover it.
func (s *Step) retire(i int, at time.Time) {
	t := s.thread
	c := &t.Concerns[i]
	if asked := s.inboundAt(c.About); c.Kind == events.AttentionQuestionUnanswered && asked != nil && asked.Waiting() {
		c.Stage, c.CauseAt, c.Detail = state.Queued, latest(at, c.CauseAt.Add(time.Millisecond)), ""
		return
	}
	t.Concerns = slices.Delete(t.Concerns, i, i+1)
}

// raiseAgain is how long an open item stands for new causes of its kind.
func (s *Step) raiseAgain(kind events.AttentionKind) time.Duration {
	const pageAgain = 10 * time.Minute
	if kind == events.AttentionSafety {
		return min(pageAgain, s.policy.Attention.RaiseAgain)
	}
	return s.policy.Attention.RaiseAgain
}

// settle drops the concerns whose cause has gone away, and says so of the open one.
func (s *Step) settle(kind events.AttentionKind, gone func(about uint64) bool, why string) {
	t := s.thread
	resolved := false
	t.Concerns = slices.DeleteFunc(t.Concerns, func(c state.Concern) bool {
		if c.Kind != kind || !gone(c.About) {
			return false
		}
		if c.Stage == state.Open {
			s.emit(&c, events.AttentionResolved, s.now, why)
			resolved = true
		}
		return true
	})
	if next := s.findStage(kind, state.Queued); resolved && next >= 0 {
		s.open(next, s.now)
	}
}

func (s *Step) settleAll(why string, kinds ...events.AttentionKind) {
	for _, kind := range kinds {
		s.settle(kind, func(uint64) bool { return true }, why)
	}
}

func (s *Step) settleOne(kind events.AttentionKind, about uint64, why string) {
	s.settle(kind, func(other uint64) bool { return other == about }, why)
}

// foldAck closes what the team has seen. Deadlines that are still ahead stand.
func (s *Step) foldAck(ack *events.Ack) {
	t := s.thread
	why := cmp.Or(excerpt(ack.Name), "Someone") + " acknowledged it."
	if open := s.findStage(ack.Kind, state.Open); ack.Kind != "" && ack.Cause != "" && (open < 0 || t.Concerns[open].Cause != ack.Cause) {
		// The thread has forgotten this item, or never held it, as with a gap.
		s.emit(&state.Concern{Kind: ack.Kind, Cause: ack.Cause, CauseAt: s.now}, events.AttentionResolved, s.now, why)
		return
	}
	for _, kind := range s.maybeForgotten(ack.Kind) {
		s.emit(&state.Concern{Kind: kind, Cause: ack.Cause, CauseAt: s.now}, events.AttentionResolved, s.now, why)
	}
	t.Concerns = slices.DeleteFunc(t.Concerns, func(c state.Concern) bool {
		if c.Stage == state.Scheduled || ack.Kind != "" && c.Kind != ack.Kind {
			return false
		}
		if c.Stage == state.Open {
			s.emit(&c, events.AttentionResolved, s.now, why)
		}
		return true
	})
	if ack.Kind == "" || ack.Kind == events.AttentionStateUnknown {
		t.Unknown = false
	}
}

// maybeForgotten lists the kinds that an ack may mean, and of which the thread holds no open
// item. With no kind named that is all of them, but only on a thread that remembers nothing.
func (s *Step) maybeForgotten(named events.AttentionKind) []events.AttentionKind {
	var kinds []events.AttentionKind
	switch t := s.thread; {
	case named != "":
		kinds = append(kinds, named)
	case s.in.Thread == wire.GateThread:
		kinds = append(kinds, events.AttentionGap, events.AttentionInvalidEvent)
	case t.LastMessage.IsZero() && t.WasLive.IsZero() && len(t.Concerns) == 0 && len(t.Seen) == 1:
		kinds = events.AttentionKinds()
	}
	return slices.DeleteFunc(kinds, func(kind events.AttentionKind) bool { return s.findStage(kind, state.Open) >= 0 })
}

func (s *Step) fireDeadlines() {
	for {
		due := nextConcern(s.thread)
		if due.IsZero() || due.After(s.now) {
			return
		}
		Age(s.thread, s.policy, due)
		s.thread.Active = cmp.Or(s.thread.Active, due) // an idle thread has an open item to remember again
		s.open(firstDueAt(s.thread.Concerns, due), due)
	}
}

// firstDueAt breaks a tie by kind, since a rebuild may list the kinds in another order.
func firstDueAt(concerns []state.Concern, due time.Time) int {
	first := -1
	for i := range concerns {
		if c := &concerns[i]; c.Stage == state.Scheduled && c.At.Equal(due) && (first < 0 || c.Kind < concerns[first].Kind) {
			first = i
		}
	}
	return first
}

// NextDeadline is when the thread next needs a tick, or zero.
func NextDeadline(t *state.Thread) time.Time {
	if t.Parked != nil {
		return earliest(t.Parked.Due, nextConcern(t))
	}
	return nextConcern(t)
}

func nextConcern(t *state.Thread) time.Time {
	var next time.Time
	for i := range t.Concerns {
		if c := &t.Concerns[i]; c.Stage == state.Scheduled {
			next = earliest(next, c.At)
		}
	}
	return next
}

func (s *Step) findConcern(kind events.AttentionKind, about uint64) int {
	return slices.IndexFunc(s.thread.Concerns, func(c state.Concern) bool { return c.Kind == kind && c.About == about })
}

func (s *Step) findStage(kind events.AttentionKind, stage state.Stage) int {
	return slices.IndexFunc(s.thread.Concerns, func(c state.Concern) bool { return c.Kind == kind && c.Stage == stage })
}

func (s *Step) emit(c *state.Concern, status events.AttentionStatus, at time.Time, explanation string) {
	s.attention = append(s.attention, announce(s.in.Thread, c, status, at, explanation))
}

func (s *Step) reportFault() { s.raise(faultConcern(s.in, s.in.Fault, s.now)) }

func faultConcern(in *wire.Input, fault *wire.Fault, now time.Time) state.Concern {
	return state.Concern{
		Kind: events.AttentionInvalidEvent, At: now, Cause: in.ID, CauseAt: now, Detail: fault.Error(), Field: fault.Field,
	}
}
