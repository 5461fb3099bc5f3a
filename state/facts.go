package state

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
)

// Facts are the part of a thread that never expires. The gate keeps a copy on
// the bus, so they outlive both the store and the input stream.
type Facts struct {
	Consents []Consent // in order of arrival
	Owner    Owner
	Promises []Promise
	HeldAt   time.Time // when the daily ceiling was hit; zero after a hand-back
}

// Origin is the event that set a fact.
type Origin struct {
	By     string    // its id
	At     time.Time // its time; the fact never yields to an earlier one
	Stored time.Time // its stream time, so that a rebuild applies it no earlier
}

// Owner is the latest owner event. The zero Owner means the assistant.
type Owner struct {
	Origin
	Status events.OwnerStatus
	Name   string
}

// Promise is something that the team owes, or owed.
type Promise struct {
	Origin
	ID    string
	Name  string
	About string
	Due   time.Time

	Open    bool
	Implied bool // the gate opened it, for a draft that made it
	Overdue bool // its deadline has fired
}

// Record is a thread's facts as they stood after one event.
type Record struct {
	Thread string
	AsOf   events.Position
	Facts  Facts
}

// Equal reports whether nothing differs.
func (f *Facts) Equal(other *Facts) bool {
	return f.Owner == other.Owner && f.HeldAt.Equal(other.HeldAt) &&
		slices.Equal(f.Consents, other.Consents) && slices.Equal(f.Promises, other.Promises)
}

// Clone returns a copy that later changes to f do not reach.
func (f *Facts) Clone() Facts {
	return Facts{Consents: slices.Clone(f.Consents), Owner: f.Owner, Promises: slices.Clone(f.Promises), HeldAt: f.HeldAt}
}

// Before returns the facts that were stored before a stream time.
func (f *Facts) Before(t time.Time) Facts {
	earlier := f.Clone()
	earlier.Consents = slices.DeleteFunc(earlier.Consents, func(c Consent) bool { return !c.Stored.Before(t) })
	earlier.Promises = slices.DeleteFunc(earlier.Promises, func(p Promise) bool { return !p.Stored.Before(t) })
	if !f.Owner.Stored.Before(t) {
		earlier.Owner = Owner{}
	}
	if !f.HeldAt.Before(t) {
		earlier.HeldAt = time.Time{}
	}
	return earlier
}

// HasOpenPromise reports whether the team owes the person anything.
func (f *Facts) HasOpenPromise() bool {
	return slices.ContainsFunc(f.Promises, func(p Promise) bool { return p.Open })
}
