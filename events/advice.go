package events

import "time"

// Answer is yes, no, or that the gate cannot tell. The third is never a no.
type Answer string

// The three answers.
const (
	Yes        Answer = "yes"
	No         Answer = "no"
	CannotTell Answer = "cannot_tell"
)

// AdviceRequest says whose draft the advice is for. Each field is optional.
type AdviceRequest struct {
	Lane    string `json:"lane,omitzero"`
	Channel string `json:"channel,omitzero"` // default: the thread's last
	To      string `json:"to,omitzero"`      // the draft's recipient, whose own opt-out holds too
}

// Advice is what a lane should know before it spends a model call on a draft.
// If NeedsAnswer is CannotTell, only Thread and Explanation mean anything.
type Advice struct {
	Thread      string   `json:"thread"`
	NeedsAnswer Answer   `json:"needs_answer"`
	Explanation string   `json:"explanation"`
	Unanswered  []string `json:"unanswered"` // ids of the messages that wait, oldest first

	// Reply is for one with no news. The others are for a draft with something
	// concrete that has not been said.
	Reply     Outlook `json:"reply"`
	Followup  Outlook `json:"followup"`
	Heartbeat Outlook `json:"heartbeat"`
	Notice    Outlook `json:"notice"`

	Channel      string    `json:"channel,omitzero"`
	OptedOut     bool      `json:"opted_out"`
	Owner        Owner     `json:"owner"`
	OpenPromises []Promise `json:"open_promises"`
	// Said is what every lane, and the staff, really said lately, oldest first.
	// Withheld drafts and failed sends are not in it: a model that reads its own
	// silences learns to stay silent.
	Said []LastSend `json:"said"`
	// Replaced is for senders: unclaimed deliveries that must no longer go out,
	// since a later message has taken their place.
	Replaced []DraftRef `json:"replaced,omitzero"`

	Policy string    `json:"policy,omitzero"`
	AsOf   time.Time `json:"as_of"`
}

// Outlook says whether a kind of draft would be delivered now.
type Outlook struct {
	Passes      Answer `json:"passes"`
	Reason      Reason `json:"reason,omitzero"`
	Explanation string `json:"explanation,omitzero"`
	// From is when it will pass if nothing else happens. It is absent if it
	// passes now, or if waiting alone will not help.
	From time.Time `json:"from,omitzero"`
	// Firm is set when not even an essential or approved draft would pass.
	Firm bool `json:"firm,omitzero"`
	// Against lists every enforced rule that stands against it.
	Against []Reason `json:"against,omitzero"`
}

// For returns the outlook of one kind of draft.
func (a *Advice) For(kind Kind) Outlook {
	switch kind {
	case KindReply:
		return a.Reply
	case KindFollowup:
		return a.Followup
	case KindHeartbeat:
		return a.Heartbeat
	default:
		return a.Notice
	}
}
