// Package read turns text into the few facts that the rules need: what an
// inbound message is, and what a draft holds. It is deterministic and does no
// I/O. A model reads the meaning. Keywords, numbers, days and markup are parsed.
package read

// Gist is a message boiled down for comparison: opaque, versioned by its first
// byte and at most MaxGistBytes long. Threads store it in place of the text.
type Gist string

// MaxGistBytes bounds a Gist, however long its message.
const MaxGistBytes = 384

// Ask is how much a message of ours invites an answer. Threads store it, and a
// higher value is the stronger ask.
type Ask uint8

// What a message of ours asked.
const (
	AskNothing  Ask = iota
	AskAnything     // "Anything else?"
	AskSpecific     // a question, an offer or a read-back
)

// Class is what an inbound message is. Threads store it.
type Class uint8

// The classes of inbound message.
const (
	NeedsAnswer Class = iota
	Closer
	Reaction
	HoldOn
	NotAddressed // said by the channel, never read from the text
	AutoReply
	Echo
)

// Consent is what a message says about being written to.
type Consent uint8

// What a message can say about consent, from the least protective to the most.
const (
	ConsentUnchanged Consent = iota
	OptInByYes               // a bare "yes" after an opt-out
	OptIn
	Halt           // a lone "stop" in a chat, which may only interrupt a task
	OptOutInDoubt  // it changes nothing, and the team must look
	OptOutInferred // plain words, or a keyword with another meaning
	OptOut         // an unmistakable keyword, or a mail program's own message
)

// OptsOut reports whether the message withdraws consent.
func (c Consent) OptsOut() bool { return c >= OptOutInferred }

// OptsIn reports whether the message gives consent.
func (c Consent) OptsIn() bool { return c == OptIn || c == OptInByYes }

// Message is an inbound message as its channel gave it.
type Message struct {
	Channel string // lower case; may be empty
	Text    string
	HTML    string
	Subject string
	From    string
	Headers map[string]string // names in any letter case
	Media   []string

	// ReactionEmoji and ReactionTo are a reaction that came as data, not text.
	ReactionEmoji string
	ReactionTo    string
}

// Context is what the thread held when a message arrived.
type Context struct {
	Asked    Ask    // the strongest ask of ours that the person has not answered
	OptedOut bool   // on the message's channel
	Sends    []Send // recent messages of ours, oldest first

	OptedOutAnywhere bool
	Offered          []uint64 // the Word of each Offer that stands
	OnceOffered      []uint64 // the Word of each Common one that a later message of ours has overtaken
	Quotable         []uint64 // from earlier readings, of either side
}

// Send is a message of ours, as the thread remembers it.
type Send struct {
	ID    string
	Text  string // only its start, and empty once it is old
	Gist  Gist
	Asked Ask // AskNothing once the person has answered it
	// Masked is set if Gist is a Draft's MaskedGist.
	Masked bool
}

// Inbound is the reading of an inbound message.
type Inbound struct {
	Class Class
	Gist  Gist

	Consent  Consent
	Channels Channels // that Consent is about
	// Quotable stands for a subject that tells of danger or opts out, since replies repeat it. Otherwise it is 0.
	Quotable uint64

	// Certain is false when the message needs an answer only because the model
	// cannot tell whether it closes, or does not know its language.
	Certain bool

	Question   bool // asks something directly, with or without a question mark
	Correction bool // takes back or changes the person's previous message
	Declined   bool // "not interested"
	Upset      bool
	Danger     bool
	WantsHuman bool
	Erasure    bool // asks us to erase the person's data

	// Farewell is what may be thanks or a goodbye, even if it is too doubtful to be called a closer.
	Farewell bool
	// Generated is prose that may be another assistant's.
	Generated bool
	// Length is the number of characters that the sender wrote, less quotes and signature.
	Length int
	// Refuses is a closer that turns down whatever we asked.
	Refuses bool
}

// Outbound is a draft, or a message that left by another door.
type Outbound struct {
	Text    string
	HTML    string
	Subject string
	Media   []string
	Secret  bool // it holds a code
}

// Offer is a word that a message of ours offers for opting out.
type Offer struct {
	Word   uint64 // its hash
	Common bool   // such as "no" or "2", which may as well answer a later question
}

// Marker is a "(2/6)" or "2/6" at an edge of a text.
type Marker struct {
	Number, Of int
	InDoubt    bool // it may as well be a date or a fraction
}

// Edit names a kind of control text that was cut from a draft.
type Edit string

// The cuts that the gate may make.
const (
	CutToken     Edit = "silence_token"
	CutReasoning Edit = "reasoning"
	CutToolCall  Edit = "tool_call"
)

// Draft is the reading of an outbound message.
type Draft struct {
	// Text is the message's text less the Edits, and otherwise untouched.
	Text  string
	Edits []Edit
	// Plain is all that the person would read: Text, and the text of the HTML.
	Plain string
	Gist  Gist
	Asks  Ask
	// MaskedGist is what may be kept of a Secret message in place of Gist.
	MaskedGist Gist

	Offers []Offer
	// Quotable stands for the sentences and the subject that would read as an opt-out or as danger if they came back.
	Quotable []uint64
	Part     Marker // zero if there is none

	Token    bool // a silence token stood alone or at an edge, or the model's notes chose silence
	Blank    bool // nothing visible is left in the text or the HTML; media aside
	Fallback bool // machine text: a raw error, a tool call, a model's notes, an unfilled placeholder
	Status   bool // a status line: "I've asked the team"
	Progress bool // a status line, or one that only says that work is under way
	Stock    bool // a canned line that fits any message: "Sorry, I didn't understand that"
	Promise  bool // we say that we will come back
	Filler   bool // a greeting or check-in with nothing concrete
	Guilt    bool // pressure to keep the person talking
	Farewell bool // it may be only thanks, "you're welcome", a goodbye or emoji

	// content is Gist, as read with the policy's phrases.
	content Gist
}

// News says whether a draft adds anything to its thread.
type News uint8

// The three answers to "is there news?".
const (
	NoNews News = iota
	MaybeNews
	HasNews
)
