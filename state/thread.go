// Package state holds what the gate remembers of a thread, its stored form and
// the interface of a store. The streams are the truth; a store is a snapshot.
package state

import (
	"time"

	"github.com/tacet-gate/tacet/events"
)

// Bounds on a thread, whatever is published to it.
const (
	MaxSeen           = 64   // event ids kept to recognise a resend
	MaxInbounds       = 16   // messages of theirs
	MaxSends          = 48   // messages of ours
	MaxSendTimes      = 1000 // so no ceiling can be higher
	MaxConsents       = 16   // channels
	MaxOffers         = 8
	MaxQuotable       = 32
	MaxOpenPromises   = 32
	MaxClosedPromises = 16
	MaxConcernsOfKind = 64
	MaxParkedBytes    = 8 << 10
	MaxTextBytes      = 320 // of a send
	MaxDetailBytes    = 120 // of a name, a promise's subject or a quoted message
)

// Thread is the rolling state of one conversation. Its times are whole
// milliseconds in UTC, so a thread is the same before and after it is stored.
type Thread struct {
	Clock   time.Time // the latest stream time seen; it never goes back
	Active  time.Time // stream time of the last event that counted
	Turn    uint64    // counts messages, both ways, in order of arrival
	Seen    []uint64  // hashes of the latest events other than drafts
	Channel string    // of the newest message

	Live    bool // a message has passed in real time, not as history
	Spoke   bool // we have sent something
	Unknown bool // the state was lost and could not be rebuilt

	// WasLive is the last event of a live thread that has since been forgotten.
	WasLive time.Time

	Offers   []Offer  // oldest first
	Quotable []uint64 // hashes of alarming phrases of ours, and subjects, that replies may repeat

	Inbounds  []Inbound   // by time, oldest first
	Sends     []Send      // by time, oldest first
	SendTimes []time.Time // of machine sends in the last day, for the ceiling

	LastMessage time.Time // either way
	Asked       Mark      // the person's newest message that needed an answer
	Upset       Mark
	Declined    Mark
	Staff       Mark      // the newest staff message since a hand-back
	Handoff     time.Time // when this takeover's handoff notice went out

	Timers    int // sent since the person last wrote
	LastTimer time.Time
	Stale     int // sends since either side said anything new, counting that send
	Farewells int // replies in a row, sent or withheld, that only said thanks or goodbye

	Facts    Facts
	Concerns []Concern
	Parked   *Parked

	// Later is set during a rebuild: the durable facts as they stood at a place
	// in the log that the rebuild has yet to pass.
	Later *Record
}

// Offer is a word that a message of ours offered for opting out.
type Offer struct {
	Word    uint64 // its hash
	Channel string
	// Turn is that message's, if the word is so common that it counts only until our next. Otherwise it is zero.
	Turn uint64
}

// Parked is a draft that waits for the model judge.
type Parked struct {
	ID, Source string
	Event      string // the draft, as a structured event
	Position   events.Position
	Due        time.Time // when it stops waiting
	Turn       uint64    // the thread's, when it was parked
}

// Mark remembers one event. The zero Mark means that there was none.
type Mark struct {
	ID   string
	At   time.Time
	Turn uint64
}

// IsZero reports whether the mark is unset.
func (m Mark) IsZero() bool { return m.At.IsZero() }

// Inbound is a message of theirs.
type Inbound struct {
	Mark
	Class uint8  // a read.Class
	Gist  string // a read.Gist
	// Channel is in lower case, and empty if it is not known.
	Channel string
	// AnsweredBy is the turn of the send that answered it, or zero.
	AnsweredBy uint64
	// Sequence finds its text in the input stream, for the model judge.
	Sequence uint64

	Owed      bool // it needs an answer, and is not too old for one
	Backlog   bool // it was history when it arrived
	Machine   bool // a machine, declared or told by its pace, or one of our own addresses wrote it
	Uncertain bool
	Question  bool
	Danger    bool
	Farewell  bool
	Corrected bool // a later message took it back
	Told      bool // question_unanswered has been raised for it
	Swift     bool // it answered us faster than a person types
}

// Waiting reports whether the message still needs an answer.
func (m *Inbound) Waiting() bool { return m.Owed && m.AnsweredBy == 0 }

// Send is a message of ours, or of the staff.
type Send struct {
	Mark
	Lane      string
	Kind      events.Kind // empty for a reply that left by another door
	Essential events.Essential
	Channel   string
	Text      string // its start; dropped once newer sends crowd it out
	Gist      string // a read.Gist; for a code, one that leaves the code out
	Asks      uint8  // a read.Ask; cleared when the person answers
	Receipt   events.ReceiptStatus

	// Through is the turn of the latest inbound that it answers, or zero.
	Through uint64
	// ThroughOn is the channel whose earlier inbounds it answers too. Empty means every channel.
	ThroughOn string
	// Awaits is the inbound that it answers, if that had not arrived yet.
	Awaits string

	// To and Occurrence are hashes, or zero if they are not known.
	To, Occurrence uint64
	Part           events.Part
	// Continues is the turn of the first part that went out, on the later parts of a message.
	Continues uint64

	Human    bool
	Progress bool // it only says that work is under way
}

// Said reports whether the person may have seen the message.
func (s *Send) Said() bool {
	return s.Receipt != events.ReceiptFailed && s.Receipt != events.ReceiptUnclaimed
}

// Stage is how far a concern has come.
type Stage uint8

// The stages of a concern.
const (
	Scheduled Stage = iota // it opens at its time, unless its cause goes away
	Queued                 // it is due, but another item of its kind is open
	Open                   // the team has been told
)

// Concern is a deadline or an attention item.
type Concern struct {
	Kind  events.AttentionKind
	Stage Stage
	At    time.Time // when it is due, or when it opened
	About uint64    // the turn, or the hash of the id, of what it waits for

	Cause   string
	CauseAt time.Time // tells apart events from two lanes that share an id
	Detail  string    // the particulars for its explanation
	Field   string
}

// Moment rounds a time to what a thread can store.
func Moment(t time.Time) time.Time {
	if t.IsZero() {
		return time.Time{}
	}
	return time.UnixMilli(t.UnixMilli()).UTC()
}
