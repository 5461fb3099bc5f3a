// Package events holds what travels on Tacet's bus: the event types, their
// data, the reasons for a verdict and the subjects. The types encode with
// encoding/json.
package events

import "time"

// Limits on what the gate reads. An event past one is reported as invalid.
const (
	MaxEventBytes   = 256 << 10
	MaxDepth        = 64  // nested arrays and objects
	MaxNameBytes    = 256 // a thread, source, id or name
	MaxChannelBytes = 64
)

// MaxInboundBytes is the most of a person's message that HTTP and the commands
// take. One over MaxEventBytes is cut to fit.
const MaxInboundBytes = 32 << 20

// Type is a CloudEvents type.
type Type string

// Events about one thread, which the gate reads.
const (
	TypeDraft   Type = "tacet.draft.v1"
	TypeInbound Type = "tacet.inbound.v1"
	TypeSent    Type = "tacet.sent.v1"
	TypeReceipt Type = "tacet.receipt.v1"
	TypeOwner   Type = "tacet.owner.v1"
	TypePromise Type = "tacet.promise.v1"
	TypeConsent Type = "tacet.consent.v1"
	TypeAck     Type = "tacet.ack.v1"
	TypeTick    Type = "tacet.tick.v1"
	TypeOpinion Type = "tacet.opinion.v1"
)

// Events from an operator, in force on every thread from their place in the log.
const (
	TypePolicy Type = "tacet.policy.v1"
	TypePause  Type = "tacet.pause.v1"
)

// Events that the gate writes.
const (
	TypeDeliver   Type = "tacet.deliver.v1"
	TypeSilence   Type = "tacet.silence.v1"
	TypeAttention Type = "tacet.attention.v1"
)

// Event is a CloudEvent in its structured JSON form, with data of type T.
type Event[T any] struct {
	SpecVersion     string    `json:"specversion"`
	Type            Type      `json:"type"`
	ID              string    `json:"id"`
	Source          string    `json:"source"`           // the lane
	Subject         string    `json:"subject,omitzero"` // the thread
	Time            time.Time `json:"time,omitzero"`
	DataContentType string    `json:"datacontenttype,omitzero"`
	Data            T         `json:"data"`
}

// SpecVersion is the CloudEvents version that Tacet reads and writes.
const SpecVersion = "1.0"

// verb is the subject token of a type: "draft" for "tacet.draft.v1".
func (t Type) verb() string {
	const prefix, suffix = "tacet.", ".v1"
	if len(t) <= len(prefix)+len(suffix) {
		return ""
	}
	return string(t[len(prefix) : len(t)-len(suffix)])
}
