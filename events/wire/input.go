// Package wire reads input events in every form that the gate accepts, and
// writes output events. Reading never fails: an event that cannot be read
// comes back with a Fault, and as much of its identity as could be saved.
package wire

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/events"
)

// GateThread carries attention that belongs to no conversation.
const GateThread = "_gate"

// LostTail begins the cause of a gap for a stream that lost its end. That event's
// time is before the loss, so whatever has been stored since comes after it.
const LostTail = "lost-"

// LostVerdict begins the cause of a gap for a judged draft that has no verdict,
// which is all that shows of a lost tail when the state was lost too.
const LostVerdict = "unjudged-"

// GateSource is the source of the events that the gate itself publishes.
const GateSource = "tacet"

// Input is an event for the gate. Unless it has a Fault, the data field that
// matches its Type is set.
type Input struct {
	Type   events.Type
	ID     string
	Source string
	Thread string    // empty for a policy or a pause
	Time   time.Time // when it happened; zero if the event does not say

	// Position is where the bus stored it. Off the bus it has only a time.
	Position events.Position
	Fault    *Fault

	// Salvaged is set if, for all its Fault, it holds a person's message in
	// Inbound or an opt-out in Consent, either within every limit but size.
	Salvaged bool
	// Excerpts are parts of a salvaged message that are also to be read alone, for an opt-out or danger.
	Excerpts []string
	// Cut is the field of a message that lost words to the size limit, if one did.
	Cut string
	// Literal is a draft with its id and source as they were written, where that
	// may give another Key. The output may hold its verdict under that one.
	Literal *Input

	Draft   *events.Draft
	Inbound *events.Inbound
	Sent    *events.Sent
	Receipt *events.Receipt
	Owner   *events.Owner
	Promise *events.Promise
	Consent *events.Consent
	Ack     *events.Ack
	Opinion *events.Opinion
	Policy  *events.Policy
	Pause   *events.Pause
}

// IsControl reports whether the event is in force on every thread.
func (in *Input) IsControl() bool {
	return in.Type == events.TypePolicy || in.Type == events.TypePause
}

// Data is the data of a thread's event, or nil if it has none.
func (in *Input) Data() events.Data {
	switch {
	case in.Draft != nil:
		return *in.Draft
	case in.Inbound != nil:
		return *in.Inbound
	case in.Sent != nil:
		return *in.Sent
	case in.Receipt != nil:
		return *in.Receipt
	case in.Owner != nil:
		return *in.Owner
	case in.Promise != nil:
		return *in.Promise
	case in.Consent != nil:
		return *in.Consent
	case in.Ack != nil:
		return *in.Ack
	case in.Opinion != nil:
		return *in.Opinion
	}
	return nil
}

// Refusal is why a door should not store the event, or nil.
func (in *Input) Refusal() *Fault {
	if in.Salvaged {
		return nil
	}
	return in.Fault
}

// Key is the id of the verdict that a draft gets.
func (in *Input) Key() string { return events.Key(in.Thread, in.Source, in.ID) }

// Fault is why an event cannot be read.
type Fault struct {
	Field string // such as "data.kind", or "event" for the whole
	Cause string // completes a sentence that starts with the field
}

func (f *Fault) Error() string { return f.Field + " " + f.Cause }

// wholeEvent is the Field of a fault that no one field is to blame for.
const wholeEvent = "event"

// fail records a fault. The first is kept, since later ones tend to follow from it.
func (in *Input) fail(field, cause string) {
	if in.Fault == nil {
		in.Fault = &Fault{Field: Clip(strings.ToValidUTF8(field, "\uFFFD"), 120), Cause: cause}
	}
}

// Clip cuts text to at most limit bytes, between characters.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	// A clone lets go of the long original.
	return strings.Clone(text[:limit])
}
