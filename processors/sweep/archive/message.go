package archive

import (
	"time"
	"unique"

	"github.com/tacet-gate/tacet/events"
)

// Role is who wrote a message.
type Role uint8

// The roles. Those after Happening last only until the whole file is known.
const (
	unknownRole Role = iota
	Person
	Bot // also any message of ours, if the file does not say
	Staff
	Happening // an event that is no message, such as a takeover

	ours       // one of us, bot or staff
	agent      // staff beside a bot, otherwise the bot itself
	human      // staff beside a customer, otherwise the person
	notMessage // a note, a system prompt or a tool's result
)

// Message is one row of an export. Millions are held at once, so it is small.
type Message struct {
	Text   string
	Kind   events.Kind // empty if the file does not say
	Mail   *Mail
	Event  string // the line, if it is one of Tacet's events
	Source *Source
	Line   int32
	Role   Role

	HasMedia bool
	Failed   bool // it never reached the person
	hasClock bool // its time holds more than a date

	millis        int64  // Unix time; zero if it has none
	id            uint64 // a hash; zero if it has none
	lane, channel unique.Handle[string]
	// thread is nil until direction shows which of from and to is the person.
	thread, from, to *party
}

// Mail is what a message has beyond its text.
type Mail struct {
	From, Subject, HTML string
	Headers             []Header // only those that tell a machine's mail

	inReplyTo uint64
}

// Header is one header of a mail.
type Header struct{ Name, Value string }

// Time is zero if the file gives none.
func (m *Message) Time() time.Time {
	if m.millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(m.millis).UTC()
}

// Lane is empty if the file gives none.
func (m *Message) Lane() string { return labelText(m.lane) }

// Channel is in lower case, and empty if nothing shows it.
func (m *Message) Channel() string { return labelText(m.channel) }

func label(text string) (handle unique.Handle[string]) {
	if text != "" {
		handle = unique.Make(text)
	}
	return handle
}

func labelText(handle unique.Handle[string]) string {
	if handle == (unique.Handle[string]{}) {
		return ""
	}
	return handle.Value()
}

// Thread is one conversation, oldest message first.
type Thread struct {
	Name     string
	Messages []*Message
	// Timed is whether every message has a time of day.
	Timed bool
}
