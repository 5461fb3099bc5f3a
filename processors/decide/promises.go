package decide

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldPromise(data *events.Promise) {
	next := state.Promise{Origin: s.origin(), ID: data.Promise}
	var old state.Promise
	if i := s.findPromise(data.Promise); i >= 0 {
		old = s.thread.Facts.Promises[i]
	}
	if s.at.Before(old.At) {
		return
	}
	if data.Status == events.PromiseClosed {
		s.closePromise(data.Promise, "The promise was closed.")
		return
	}
	if !old.Open && s.countPromises(true) >= state.MaxOpenPromises {
		s.raise(faultConcern(s.in, &wire.Fault{
			Field: "data.promise",
			Cause: fmt.Sprintf("would pass the limit of %d open promises on a thread; close one first", state.MaxOpenPromises),
		}, s.now))
		return
	}
	// An update keeps what it does not mention.
	next.Open, next.Name, next.About = true, cmp.Or(excerpt(data.Name), old.Name), cmp.Or(excerpt(data.About), old.About)
	next.Due = cmp.Or(state.Moment(data.DueAt), old.Due)
	next.Overdue = old.Overdue && next.Due.Equal(old.Due)
	s.settleOne(events.AttentionPromiseUnbacked, hashOf(next.ID), "The team took the promise on.")
	s.openPromise(next)
}

// backPromise opens a promise for a draft that made one with nothing behind it.
func (s *Step) backPromise(quote string) {
	facts := &s.thread.Facts
	if facts.HasOpenPromise() || facts.Owner.Status == events.OwnerEscalated || facts.Owner.Status == events.OwnerHuman {
		return
	}
	s.raise(s.concern(events.AttentionPromiseUnbacked, hashOf(s.in.ID), quote))
	s.openPromise(state.Promise{
		Origin: s.origin(), ID: s.in.ID, Name: excerpt(s.in.Source),
		Due: s.now.Add(s.policy.Attention.PromiseDue), Open: true, Implied: true,
	})
}

func (s *Step) openPromise(p state.Promise) {
	s.putPromise(p)
	if p.Overdue {
		return
	}
	s.settleOne(events.AttentionPromiseOverdue, hashOf(p.ID), "The promise has a new due time.")
	if !p.Due.IsZero() {
		s.schedule(overdueConcern(&p), p.Due)
	}
}

func overdueConcern(p *state.Promise) state.Concern {
	detail := cmp.Or(quoted(p.About), "promise "+excerpt(p.ID))
	if p.Name != "" {
		detail += ", owed by " + p.Name
	}
	return state.Concern{
		Kind: events.AttentionPromiseOverdue, At: latest(p.Due, p.Stored), About: hashOf(p.ID),
		Cause: p.By, CauseAt: p.Stored, Detail: detail,
	}
}

// closePromise leaves a stub, so that an opening that arrives late stays closed.
func (s *Step) closePromise(id, why string) {
	s.putPromise(state.Promise{Origin: s.origin(), ID: id})
	if facts := &s.thread.Facts; s.countPromises(false) > state.MaxClosedPromises {
		oldest := slices.IndexFunc(facts.Promises, func(p state.Promise) bool { return !p.Open })
		facts.Promises = slices.Delete(facts.Promises, oldest, oldest+1)
	}
	s.settleOne(events.AttentionPromiseUnbacked, hashOf(id), why)
	s.settleOne(events.AttentionPromiseOverdue, hashOf(id), why)
}

func (s *Step) closeImpliedPromises() {
	for _, p := range slices.Clone(s.thread.Facts.Promises) {
		if p.Open && p.Implied && !s.at.Before(p.At) {
			s.closePromise(p.ID, "The team came back to the person.")
		}
	}
}

func (s *Step) putPromise(p state.Promise) {
	facts := &s.thread.Facts
	facts.Promises = append(slices.DeleteFunc(facts.Promises, func(old state.Promise) bool { return old.ID == p.ID }), p)
}

func (s *Step) markOverdue(about uint64) {
	for i := range s.thread.Facts.Promises {
		if p := &s.thread.Facts.Promises[i]; hashOf(p.ID) == about {
			p.Overdue = true
		}
	}
}

func (s *Step) findPromise(id string) int {
	return slices.IndexFunc(s.thread.Facts.Promises, func(p state.Promise) bool { return p.ID == id })
}

func (s *Step) countPromises(open bool) int {
	count := 0
	for i := range s.thread.Facts.Promises {
		if s.thread.Facts.Promises[i].Open == open {
			count++
		}
	}
	return count
}
