package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// askBurst is how long a question of ours stays open behind our later sends.
const askBurst = time.Hour

// MessageOf is an inbound event as the reader takes it, on a lower-case channel.
func MessageOf(data *events.Inbound, channel string) read.Message {
	message := read.Message{
		Channel: channel, Text: data.Text, HTML: data.HTML, Subject: data.Subject, From: data.From, Media: data.Media,
	}
	if len(data.Headers) > 0 {
		message.Headers = make(map[string]string, len(data.Headers))
		for name, value := range data.Headers {
			message.Headers[name] = string(value)
		}
	}
	if data.Reaction != nil {
		message.ReactionEmoji, message.ReactionTo = data.Reaction.Emoji, data.Reaction.To
	}
	return message
}

func (s *Step) readInbound(data *events.Inbound, channel string) read.Inbound {
	reading := s.readTheirs(MessageOf(data, channel), channel)

	switch {
	case reading.Danger && reading.Class == read.AutoReply:
		// A web form gets its answer, but a machine that says the same again must not start a loop.
		if !slices.Contains(inboundGists(s.thread), reading.Gist) {
			reading.Class = read.NeedsAnswer
		}
	case reading.Danger:
	case data.Addressed != nil && !*data.Addressed && reading.Consent != read.OptOut:
		aside := read.Inbound{Class: read.NotAddressed, Gist: reading.Gist, Certain: true}
		if !reading.Consent.OptsIn() {
			aside.Consent, aside.Channels = reading.Consent, reading.Channels
		}
		return aside
	}
	return reading
}

func (s *Step) readingContext(channel string) read.Context {
	t := s.thread
	c := read.Context{
		OptedOut: t.Facts.OptOut(channel) != nil, OptedOutAnywhere: t.Facts.OptOut("") != nil,
		Quotable: t.Quotable, Sends: make([]read.Send, 0, len(t.Sends)),
	}
	c.Offered, c.OnceOffered = s.offered(channel)
	var newest time.Time
	for i := len(t.Sends) - 1; i >= 0; i-- {
		send := &t.Sends[i]
		if !send.Said() {
			continue
		}
		c.Sends = append(c.Sends, read.Send{
			ID: send.ID, Text: send.Text, Gist: read.Gist(send.Gist), Asked: read.Ask(send.Asks), Masked: send.Essential == events.EssentialCode,
		})
		if newest = latest(newest, send.At); newest.Sub(send.At) <= askBurst {
			c.Asked = max(c.Asked, read.Ask(send.Asks))
		}
	}
	slices.Reverse(c.Sends)
	return c
}

// offered lists the words that opt out on a channel because we said that they would,
// and apart from them the common ones that a later message of ours has overtaken.
func (s *Step) offered(channel string) (standing, overtaken []uint64) {
	for _, offer := range s.thread.Offers {
		isLater := func(send state.Send) bool {
			return wholeOf(&send) > offer.Turn && send.Said() && sameChannel(send.Channel, channel)
		}
		switch {
		case !sameChannel(offer.Channel, channel):
		case offer.Turn != 0 && slices.ContainsFunc(s.thread.Sends, isLater):
			overtaken = append(overtaken, offer.Word)
		default:
			standing = append(standing, offer.Word)
		}
	}
	return standing, overtaken
}

func (s *Step) noteOffers(send *state.Send, offers []read.Offer) {
	t := s.thread
	for _, offer := range offers {
		next := state.Offer{Word: offer.Word, Channel: send.Channel}
		if offer.Common {
			next.Turn = send.Turn
		}
		others := slices.DeleteFunc(t.Offers, func(old state.Offer) bool { return old.Word == next.Word && old.Channel == next.Channel })
		t.Offers = keepLast(append(others, next), state.MaxOffers)
	}
}

func (s *Step) noteQuotable(hashes ...uint64) {
	t := s.thread
	for _, hash := range hashes {
		if hash != 0 {
			others := slices.DeleteFunc(t.Quotable, func(old uint64) bool { return old == hash })
			t.Quotable = keepLast(append(others, hash), state.MaxQuotable)
		}
	}
}
