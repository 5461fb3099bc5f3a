package events

import (
	"encoding/json"
	"strings"
	"time"
)

// Kind is why a lane wrote a draft.
type Kind string

// The kinds of draft.
const (
	KindReply     Kind = "reply"
	KindFollowup  Kind = "followup"  // a timer
	KindHeartbeat Kind = "heartbeat" // a nudge in a live lull
	KindNotice    Kind = "notice"    // transactional, or first contact
)

// IsTimer reports whether a clock, not the person, prompted the draft.
func (k Kind) IsTimer() bool { return k == KindFollowup || k == KindHeartbeat }

// Essential marks a draft that passes every rule below the ceiling.
type Essential string

// The sorts of essential draft.
const (
	EssentialCode               Essential = "code"
	EssentialSafety             Essential = "safety"
	EssentialHandoff            Essential = "handoff"
	EssentialOptOutConfirmation Essential = "optout_confirmation"
)

// Silence is a lane's own reason for saying nothing.
type Silence string

// The reasons a lane can declare.
const (
	SilenceNothingNew     Silence = "nothing_new"
	SilenceBelowThreshold Silence = "below_threshold"
	SilenceWait           Silence = "wait"
	SilenceNotAddressed   Silence = "not_addressed"
	SilenceFailed         Silence = "failed"
)

// Draft is a message that a lane would like to send.
type Draft struct {
	Kind    Kind     `json:"kind"`
	Channel string   `json:"channel,omitzero"` // default: the thread's last
	Text    string   `json:"text,omitzero"`
	Media   []string `json:"media,omitzero"`

	InReplyTo   string    `json:"in_reply_to,omitzero"`  // default: the newest inbound
	ScheduledAt time.Time `json:"scheduled_at,omitzero"` // when a timer last looked
	ExpiresAt   time.Time `json:"expires_at,omitzero"`
	Essential   Essential `json:"essential,omitzero"`
	ApprovedBy  string    `json:"approved_by,omitzero"`
	AlreadySent bool      `json:"already_sent,omitzero"` // a copy from a lane that sends by itself
	Timezone    string    `json:"timezone,omitzero"`     // the person's, for quiet hours
	Silence     Silence   `json:"silence,omitzero"`
	Note        string    `json:"note,omitzero"`

	// Occurrence names the real event behind the draft, such as one payment. Drafts with
	// different ones never repeat each other, and drafts with the same one do.
	Occurrence string `json:"occurrence,omitzero"`
	Part       Part   `json:"part,omitzero"`

	// These reach the sender untouched. To and Metadata may be any JSON value.
	To       json.RawMessage `json:"to,omitzero"`
	Subject  string          `json:"subject,omitzero"`
	HTML     string          `json:"html,omitzero"`
	Metadata json.RawMessage `json:"metadata,omitzero"`
}

// Recipient is the "to" of a draft or a verdict if that is text, and otherwise empty.
func Recipient(to json.RawMessage) (text string) {
	if len(to) > 0 && json.Unmarshal(to, &text) != nil {
		return ""
	}
	return text
}

// MaxParts is the most parts that one message may have.
const MaxParts = 12

// Part marks a draft as one of the parts of a message. The zero Part is a whole message.
type Part struct {
	Number int `json:"number"` // from 1
	Of     int `json:"of"`
}

// Valid reports whether it names one of at most MaxParts parts.
func (p Part) Valid() bool { return 1 <= p.Number && p.Number <= p.Of && p.Of <= MaxParts }

// Author says who wrote a message. Empty means that nobody knows.
type Author string

// The authors.
const (
	AuthorHuman   Author = "human"
	AuthorMachine Author = "machine"
)

// Mood is how a channel or lane read the person.
type Mood string

// MoodUpset holds timers back. Other moods are ignored.
const MoodUpset Mood = "upset"

// Inbound is a message from the other side of a thread.
type Inbound struct {
	Channel   string    `json:"channel,omitzero"`
	Text      string    `json:"text,omitzero"`
	HTML      string    `json:"html,omitzero"`
	Media     []string  `json:"media,omitzero"`
	From      string    `json:"from,omitzero"`
	Author    Author    `json:"author,omitzero"`
	Subject   string    `json:"subject,omitzero"`
	Headers   Headers   `json:"headers,omitzero"`
	Reaction  *Reaction `json:"reaction,omitzero"`
	Addressed *bool     `json:"addressed,omitzero"` // false: group talk that is not for us
	Mood      Mood      `json:"mood,omitzero"`
}

// Headers are a mail's headers, with names in any letter case.
type Headers map[string]HeaderValue

// HeaderValue is one header's text. A list, which mail libraries give for a
// repeated header, is joined with commas.
type HeaderValue string

// UnmarshalJSON reads a string or a list of strings.
func (h *HeaderValue) UnmarshalJSON(data []byte) error {
	if len(data) == 0 || data[0] != '[' {
		return json.Unmarshal(data, (*string)(h))
	}
	var values []string
	err := json.Unmarshal(data, &values)
	*h = HeaderValue(strings.Join(values, ", "))
	return err
}

// Reaction is an emoji put on one of our messages.
type Reaction struct {
	Emoji string `json:"emoji"`
	To    string `json:"to,omitzero"` // the message's id
}

// Sent is a message that left by another door. It is also how history is loaded.
type Sent struct {
	Author  Author `json:"author"`
	Kind    Kind   `json:"kind,omitzero"` // default: reply, the only kind by which a machine answers
	Channel string `json:"channel,omitzero"`
	Text    string `json:"text,omitzero"`
	// Essential set to EssentialCode keeps the text from every reader.
	Essential Essential `json:"essential,omitzero"`
}

// OwnerStatus says who answers a thread.
type OwnerStatus string

// The owners of a thread.
const (
	OwnerBot       OwnerStatus = "bot"
	OwnerEscalated OwnerStatus = "escalated" // the team was asked; the assistant still answers
	OwnerHuman     OwnerStatus = "human"     // taken over
)

// Owner escalates a thread, takes it over or hands it back.
type Owner struct {
	Status OwnerStatus `json:"status"`
	Name   string      `json:"name,omitzero"`
}

// PromiseStatus says whether a promise is still owed.
type PromiseStatus string

// The states of a promise.
const (
	PromiseOpen   PromiseStatus = "open"
	PromiseClosed PromiseStatus = "closed"
)

// Promise is something that the team owes the person.
type Promise struct {
	Promise string        `json:"promise"` // its id
	Status  PromiseStatus `json:"status"`
	Name    string        `json:"name,omitzero"` // who owes it
	About   string        `json:"about,omitzero"`
	DueAt   time.Time     `json:"due_at,omitzero"`
}

// ConsentStatus says whether a person may be written to.
type ConsentStatus string

// The states of consent.
const (
	ConsentIn  ConsentStatus = "in"
	ConsentOut ConsentStatus = "out"
)

// Consent loads an opt-out from elsewhere, or corrects a misread one.
type Consent struct {
	Status  ConsentStatus `json:"status"`
	Channel string        `json:"channel,omitzero"` // default: all
	Name    string        `json:"name,omitzero"`    // who says so; needed to lift a person's own opt-out
}

// Ack says that a person has seen a thread's open attention item.
type Ack struct {
	Kind AttentionKind `json:"kind,omitzero"` // default: every open item
	// Cause limits it to the item with this cause, so that a newer one stays open.
	Cause string `json:"cause,omitzero"`
	Name  string `json:"name,omitzero"`
}

// Opinion is what the model judge made of a waiting draft. The gate publishes it.
type Opinion struct {
	Draft   string  `json:"draft"`            // the draft's id
	Source  string  `json:"source,omitzero"`  // and its lane
	Verdict Outcome `json:"verdict,omitzero"` // absent: no opinion
	Why     string  `json:"why,omitzero"`
	Model   string  `json:"model,omitzero"`
}

// Policy puts a policy in force.
type Policy struct {
	YAML string `json:"yaml"` // the policy file's text; empty means the defaults
	Name string `json:"name,omitzero"`
}

// PauseStatus says whether drafts are held back.
type PauseStatus string

// The states of a pause.
const (
	Paused  PauseStatus = "paused"
	Resumed PauseStatus = "resumed"
)

// Pause stops or resumes a lane, a channel or, with neither, everything.
type Pause struct {
	Status  PauseStatus `json:"status"`
	Lane    string      `json:"lane,omitzero"`
	Channel string      `json:"channel,omitzero"`
	Name    string      `json:"name,omitzero"`
}

// Data is the data of an event about a thread.
type Data interface{ EventType() Type }

// EventType implements Data.
func (Draft) EventType() Type { return TypeDraft }

// EventType implements Data.
func (Inbound) EventType() Type { return TypeInbound }

// EventType implements Data.
func (Sent) EventType() Type { return TypeSent }

// EventType implements Data.
func (Receipt) EventType() Type { return TypeReceipt }

// EventType implements Data.
func (Owner) EventType() Type { return TypeOwner }

// EventType implements Data.
func (Promise) EventType() Type { return TypePromise }

// EventType implements Data.
func (Consent) EventType() Type { return TypeConsent }

// EventType implements Data.
func (Ack) EventType() Type { return TypeAck }

// EventType implements Data.
func (Opinion) EventType() Type { return TypeOpinion }
