package events

import (
	"encoding/json"
	"time"
)

// Outcome is what a verdict does with a draft.
type Outcome string

// The two outcomes.
const (
	OutcomeDeliver Outcome = "deliver"
	OutcomeSilence Outcome = "silence"
)

// Verdict is the data of a deliver or silence event.
type Verdict struct {
	Draft       DraftRef `json:"draft"`
	Reason      Reason   `json:"reason"`
	Class       Class    `json:"class,omitzero"` // silence only
	Explanation string   `json:"explanation"`
	// Certain is false when the gate delivered because it could not read
	// something, or stayed silent because it could not trust its state.
	Certain bool `json:"certain"`
	// Would is what the rules said of a draft in shadow, or already sent.
	Would *Would `json:"would,omitzero"`

	// Text is the text to send, or the text that was withheld.
	Text     string          `json:"text"`
	Original string          `json:"original,omitzero"` // the text before Edits
	Edits    []string        `json:"edits,omitzero"`    // what was cut
	Media    []string        `json:"media,omitzero"`
	Channel  string          `json:"channel,omitzero"`
	To       json.RawMessage `json:"to,omitzero"`
	Subject  string          `json:"subject,omitzero"`
	HTML     string          `json:"html,omitzero"`
	Metadata json.RawMessage `json:"metadata,omitzero"`

	SendBy  time.Time `json:"send_by,omitzero"`  // deliver only: too late after this
	RetryAt time.Time `json:"retry_at,omitzero"` // silence only: waiting until then would help

	Evidence  []string    `json:"evidence"` // ids of the events that decided it
	Trace     []RuleTrace `json:"trace"`
	State     ThreadState `json:"state"`
	Policy    string      `json:"policy"` // the revision in force
	DecidedAt time.Time   `json:"decided_at"`
	Input     Position    `json:"input,omitzero"` // where the bus stored the draft
}

// DraftRef names the draft that a verdict is about.
type DraftRef struct {
	ID     string `json:"id"`
	Source string `json:"source"`
	Kind   Kind   `json:"kind"` // empty if an invalid draft had no known kind

	Essential Essential `json:"essential,omitzero"`
}

// Would is a verdict that was not enforced.
type Would struct {
	Verdict Outcome `json:"verdict"`
	Reason  Reason  `json:"reason"`
}

// Effect is what came of a rule that fired.
type Effect string

// The effects of a rule.
const (
	EffectDecided   Effect = "decided"
	EffectShadowed  Effect = "shadowed"  // it would have silenced the draft
	EffectOutranked Effect = "outranked" // an earlier rule had decided
)

// RuleTrace is one rule that fired on a draft.
type RuleTrace struct {
	Rule   string `json:"rule"`
	Effect Effect `json:"effect"`
	Detail string `json:"detail"`
}

// Position is an event's place in the input stream. It includes the time
// because a bus that lost its tail uses a sequence again.
type Position struct {
	Sequence uint64    `json:"sequence"`
	StoredAt time.Time `json:"stored_at"`
}

// Equal reports whether two positions are those of one stored event.
func (p Position) Equal(other Position) bool {
	return p.Sequence == other.Sequence && p.StoredAt.Equal(other.StoredAt)
}

// After reports whether p was stored after other, even if sequences were used
// again or a clock stepped back in between.
func (p Position) After(other Position) bool {
	return p.Sequence > other.Sequence || p.StoredAt.After(other.StoredAt)
}

// ThreadState is a thread as the gate saw it before a verdict.
type ThreadState struct {
	LastSends        []LastSend `json:"last_sends"` // oldest first; every lane's newest is among them
	Owner            Owner      `json:"owner"`
	OpenPromises     []Promise  `json:"open_promises"`
	Unanswered       int        `json:"unanswered"`        // their messages that wait for us
	UnansweredTimers int        `json:"unanswered_timers"` // our timers that wait for them
	OptedOut         bool       `json:"opted_out"`         // on the draft's channel
	// OtherSpelling is set when it, and not this thread's own consent, decides whether the draft may go.
	OtherSpelling *OtherSpelling `json:"other_spelling,omitzero"`
}

// ConsentUnknown is the status of an OtherSpelling whose state was lost. No event may give it.
const ConsentUnknown ConsentStatus = "unknown"

// OtherSpelling is a word on consent from another thread, which is named by the same
// phone number or mail address as the draft's, or by the draft's recipient.
type OtherSpelling struct {
	Thread string        `json:"thread"`
	Status ConsentStatus `json:"status"`
	Event  string        `json:"event,omitzero"` // its id, on that thread
}

// LastSend is a message that really left.
type LastSend struct {
	ID      string        `json:"id"`
	Source  string        `json:"source"`
	Author  Author        `json:"author"`
	Kind    Kind          `json:"kind,omitzero"` // empty for a reply that left by another door
	Channel string        `json:"channel,omitzero"`
	Time    time.Time     `json:"time"`
	Text    string        `json:"text"` // its start
	Receipt ReceiptStatus `json:"receipt,omitzero"`
}

// AttentionStatus says whether an item still needs a person.
type AttentionStatus string

// The states of an attention item.
const (
	AttentionOpen     AttentionStatus = "open"
	AttentionResolved AttentionStatus = "resolved"
)

// Attention is something on a thread that a person should look at.
type Attention struct {
	Kind        AttentionKind   `json:"kind"`
	Status      AttentionStatus `json:"status"`
	Severity    Severity        `json:"severity"`
	Cause       string          `json:"cause"` // an event id
	Explanation string          `json:"explanation"`
	Field       string          `json:"field,omitzero"` // invalid_event only: the field at fault
}
