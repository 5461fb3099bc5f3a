package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// Age drops what the policy no longer keeps at a time. Every step does it too,
// so it makes no difference to a verdict whether a store has been tidied.
func Age(t *state.Thread, p *policy.Policy, now time.Time) {
	if !t.Active.IsZero() && now.Sub(t.Active) >= p.Memory.Idle {
		if t.Live {
			t.WasLive = t.Active
		}
		// Waiting resolves no item, and heals no lost state.
		*t = state.Thread{
			Clock: t.Clock, Turn: t.Turn, Facts: t.Facts, Later: t.Later, Parked: t.Parked,
			Concerns: t.Concerns, Unknown: t.Unknown, WasLive: t.WasLive,
		}
	}
	if !t.WasLive.IsZero() && !now.Before(forgetLive(t, p)) {
		t.WasLive = time.Time{}
	}
	oldestText := now.Add(-p.Memory.Text)
	for i := range t.Concerns {
		if c := &t.Concerns[i]; !c.CauseAt.After(oldestText) {
			c.Detail = ""
		}
	}
	oldestSend := now.Add(-max(p.Memory.Text, p.Repeat.Longest()))
	stale := 0
	for i := 0; i < len(t.Sends) && !t.Sends[i].At.After(oldestText); i++ {
		send := &t.Sends[i]
		send.Text, send.Gist = "", string(read.Gist(send.Gist).Hashed())
		if !send.At.After(oldestSend) {
			stale++
		}
	}
	t.Sends = slices.Delete(t.Sends, 0, stale)
}

// forgetLive is when an idle thread stops counting as live for a message that comes late.
func forgetLive(t *state.Thread, p *policy.Policy) time.Time {
	const idleSpans, longestSpan = 4, 10 * 365 * 24 * time.Hour
	return t.WasLive.Add(idleSpans * min(p.Memory.Idle, longestSpan))
}

// never keeps a thread stored, and is early enough for every store to hold.
var never = time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC)

// NextAgeing is when Age next has text or the whole thread to drop, or zero. A
// thread with neither this nor a deadline ahead need not be stored.
func NextAgeing(t *state.Thread, p *policy.Policy) time.Time {
	var next time.Time
	switch {
	case !t.Active.IsZero():
		next = t.Active.Add(p.Memory.Idle)
	case !t.WasLive.IsZero():
		next = forgetLive(t, p)
	case t.Unknown || slices.ContainsFunc(t.Concerns, func(c state.Concern) bool { return c.Stage != state.Scheduled }):
		next = never
	}
	for i := range t.Sends {
		if send := &t.Sends[i]; send.Text != "" || read.Gist(send.Gist).HoldsWords() {
			next = earliest(next, send.At.Add(p.Memory.Text))
			break
		}
	}
	for i := range t.Concerns {
		if c := &t.Concerns[i]; c.Detail != "" {
			next = earliest(next, c.CauseAt.Add(p.Memory.Text))
		}
	}
	return next
}

// Restore gives a thread its durable facts, to take events from a place in the
// log. Facts stored after that place wait until the log passes them.
func Restore(t *state.Thread, record *state.Record, from events.Position) {
	if from.After(record.AsOf) {
		adoptFacts(t, record.Facts.Clone())
	} else {
		adoptFacts(t, record.Facts.Before(state.Moment(from.StoredAt)))
		t.Later = record
	}
}

// catchUpFacts ends a rebuild. What was recorded at the time stands, even if
// today's reader would make something else of the same messages.
func (s *Step) catchUpFacts() {
	if t := s.thread; t.Later != nil && s.in.Position.After(t.Later.AsOf) {
		adoptFacts(t, t.Later.Facts.Clone())
		t.Later = nil
	}
}

// adoptFacts leaves a deadline that still stands in its place, since the order
// of the concerns is the order in which the team is told of them.
func adoptFacts(t *state.Thread, facts state.Facts) {
	t.Facts = facts
	var missing []state.Concern
	for i := range facts.Promises {
		if p := &facts.Promises[i]; p.Open && !p.Overdue && !p.Due.IsZero() {
			missing = append(missing, overdueConcern(p))
		}
	}
	kept := t.Concerns[:0]
	for _, c := range t.Concerns {
		if c.Kind != events.AttentionPromiseOverdue || c.Stage != state.Scheduled {
			kept = append(kept, c)
		} else if i := slices.IndexFunc(missing, func(m state.Concern) bool { return m.About == c.About }); i >= 0 {
			kept = append(kept, missing[i])
			missing = slices.Delete(missing, i, i+1)
		}
	}
	t.Concerns = slices.Concat(kept, missing)
}
