package state

import "time"

// LateWord is how long before its opposite an opt-out or a takeover may be
// stamped, and still hold if it arrives second. Clocks and time zones slip.
const LateWord = 24 * time.Hour

// Channels of a Consent that are not one channel's own name.
const (
	AllChannels = ""
	// TextChannel stands for sms, mms, rcs and text.
	TextChannel = "sms"
	// UnnamedChannel is for an opt-in on a thread where nothing names a channel.
	UnnamedChannel = "(unnamed)"
)

// Consent is the latest word on one channel, or on all of them.
type Consent struct {
	Origin
	Channel   string // lower case; older records may name any of the text channels
	Out       bool
	Confirmed bool // the one confirmation has been sent, or its time has passed

	// Who alone is behind it. With neither set it is both, or it was not
	// recorded: such an opt-out is the hardest to lift, and such an opt-in the weakest.
	ByPerson bool // their own keyword or words
	ByEvent  bool // a consent event
	Named    bool // that event has a name
	Bare     bool // the person only said "yes"

	// Halt marks a lone "stop" in a chat. It is no opt-out, and OptOut passes over it.
	Halt bool
}

// ConsentChannel is the name that consent goes by for a lower-case channel.
func ConsentChannel(channel string) string {
	switch channel {
	case "mms", "rcs", "text":
		return TextChannel
	default:
		return channel
	}
}

// Covers reports whether the consent speaks of a lower-case channel.
func (c *Consent) Covers(channel string) bool {
	return c.Channel == AllChannels || ConsentChannel(c.Channel) == ConsentChannel(channel)
}

// Outranks reports whether an opt-in comes from someone who may lift an opt-out.
func (c *Consent) Outranks(out *Consent) bool {
	switch {
	case c.Bare:
		return out.ByPerson
	case c.ByPerson, c.Named:
		return true
	default:
		return out.ByEvent
	}
}

// Lifts reports whether c is an opt-in that lifts an opt-out, by who gave each
// and when. The caller sees to it that both cover the channel in question.
func (c *Consent) Lifts(out *Consent) bool {
	if c.Out || c.At.Before(out.At) {
		return false
	}
	if arrivedFirst := !c.Stored.After(out.Stored); arrivedFirst {
		return c.At.Sub(out.At) > LateWord
	}
	return c.Outranks(out)
}

// OptOut returns the opt-out in force on a channel, or nil. With no channel
// named, the message might go by any, so every opt-out counts.
func (f *Facts) OptOut(channel string) *Consent {
	var latest *Consent
	for i := range f.Consents {
		if c := &f.Consents[i]; f.Stands(i, channel) && (latest == nil || !c.At.Before(latest.At)) {
			latest = c
		}
	}
	return latest
}

// Halted returns the lone "stop" that holds timers and notices on a channel, or nil.
func (f *Facts) Halted(channel string) *Consent {
	for i := range f.Consents {
		if c := &f.Consents[i]; c.Halt && (channel == "" || c.Covers(channel)) {
			return c
		}
	}
	return nil
}

// Stands reports whether the consent at an index is an opt-out in force on a channel.
func (f *Facts) Stands(index int, channel string) bool {
	out := &f.Consents[index]
	switch {
	case !out.Out || out.Halt:
		return false
	case channel == "" && out.Channel == AllChannels:
		channel = UnnamedChannel
	case channel == "":
		channel = out.Channel
	case !out.Covers(channel):
		return false
	}
	for i := range f.Consents {
		in := &f.Consents[i]
		later := in.At.After(out.At) || (in.At.Equal(out.At) && i > index)
		if !in.Out && later && in.reopens(out, channel) {
			return false
		}
	}
	return true
}

// reopens compares names as they are stored. Older records tell the text
// channels apart, and reading them as one must not lift an opt-out that held.
func (c *Consent) reopens(out *Consent, channel string) bool {
	if out.Channel != AllChannels {
		return c.Channel == AllChannels || c.Channel == out.Channel
	}
	return c.Channel == AllChannels || c.Channel == channel || c.Channel == ConsentChannel(channel)
}
