package decide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldConsent(data *events.Consent) {
	word := state.Consent{
		Origin: s.origin(), Channel: consentKey(data.Channel), ByEvent: true, Named: strings.TrimSpace(data.Name) != "",
	}
	if word.Channel == "all" || word.Channel == "*" {
		word.Channel = state.AllChannels
	}
	var counted, refused bool
	if data.Status == events.ConsentOut {
		counted = s.optOut(word)
	} else {
		counted, refused = s.optIn(word)
	}
	switch {
	case refused:
		s.raise(s.concern(events.AttentionOptOut, 0, "lane "+excerpt(s.in.Source)+" gave an opt-in with no name, so the person's own opt-out stands"))
	case counted:
		s.settleAll("A consent event settled it.", events.AttentionOptOut)
	}
}

// hearConsent takes the person's own word.
func (s *Step) hearConsent(data *events.Inbound, reading *read.Inbound) {
	word := state.Consent{Origin: s.origin(), ByPerson: true, Bare: reading.Consent == read.OptInByYes}
	own := consentKey(s.channelOf(data.Channel))
	switch said := reading.Consent; {
	case said == read.Halt && s.askedLongAfter(own):
	case said == read.Halt:
		word.Channel, word.Out, word.Halt = own, true, true
		s.putConsent(word, func(c state.Consent) bool { return c.Halt && c.Channel == own })
	case said.OptsOut():
		if len(reading.Channels.Named) == 0 {
			own = consentKey(data.Channel) // a message with no channel may have come by any
		}
		for _, word.Channel = range channelsOf(reading.Channels, own) {
			s.optOut(word)
		}
	case said.OptsIn() && s.in.Fault == nil:
		channels := channelsOf(reading.Channels, cmp.Or(own, state.UnnamedChannel))
		if own == "" && reading.Channels.Own {
			channels = append(channels, state.TextChannel) // where keywords come from
		}
		for _, word.Channel = range channels {
			s.optIn(word)
		}
	}
}

// channelsOf lists what a request covers, given the channel that it came by.
func channelsOf(request read.Channels, own string) []string {
	switch {
	case request.All:
		return []string{state.AllChannels}
	case !request.Own, slices.Contains(request.Named, own):
		return request.Named
	}
	return append([]string{own}, request.Named...)
}

// askedLongAfter reports a request on a channel that makes history of the current message.
func (s *Step) askedLongAfter(channel string) bool {
	return slices.ContainsFunc(s.thread.Inbounds, func(m state.Inbound) bool {
		asks := read.Class(m.Class) == read.NeedsAnswer && !m.Machine && !m.Farewell
		return asks && sameChannel(m.Channel, channel) && m.At.Sub(s.at) > state.LateWord
	})
}

// resume lifts a lone "stop" once the person asks for something on that channel.
func (s *Step) resume(m *state.Inbound) {
	facts := &s.thread.Facts
	facts.Consents = slices.DeleteFunc(facts.Consents, func(c state.Consent) bool {
		return c.Halt && sameChannel(c.Channel, m.Channel) && !m.At.Before(c.At)
	})
}

// markConfirmed covers every channel that one request opted out of.
func (s *Step) markConfirmed(channel string, confirmed bool) {
	facts := &s.thread.Facts
	out := facts.OptOut(channel)
	for i := range facts.Consents {
		if c := &facts.Consents[i]; out != nil && c.Out && c.By == out.By && c.Stored.Equal(out.Stored) {
			c.Confirmed = confirmed
		}
	}
}

func consentKey(channel string) string { return state.ConsentChannel(channelKey(channel)) }

// optOut reports whether the opt-out is the latest word on its channel.
func (s *Step) optOut(word state.Consent) bool {
	facts := &s.thread.Facts
	word.Out = true
	for i := range facts.Consents {
		c := &facts.Consents[i]
		if !c.Out && (c.Covers(word.Channel) || word.Covers(c.Channel)) && c.At.Sub(s.at) <= state.LateWord {
			word.At = latest(word.At, c.At)
		}
	}
	if slices.ContainsFunc(facts.Consents, func(c state.Consent) bool { return !c.Out && c.Covers(word.Channel) && c.At.After(word.At) }) {
		return false
	}
	// A second STOP does not earn a second confirmation, nor a sync's repeat of it a late one.
	if current := facts.OptOut(word.Channel); current != nil {
		repeatsLate := word.ByEvent && s.now.Sub(current.At) > confirmWithin
		word.Confirmed = current.Confirmed || repeatsLate
	}
	// An opt-out that is given twice is as hard to lift as either.
	itsOwn := func(c state.Consent) bool { return state.ConsentChannel(c.Channel) == word.Channel }
	for i := range facts.Consents {
		c := &facts.Consents[i]
		if !c.Out || c.Halt || !itsOwn(*c) {
			continue
		}
		word.ByPerson, word.ByEvent = word.ByPerson && c.ByPerson, word.ByEvent && c.ByEvent
		if c.At.After(word.At) {
			c.ByPerson, c.ByEvent = word.ByPerson, word.ByEvent
			return false
		}
	}
	s.putConsent(word, func(c state.Consent) bool { return (itsOwn(c) && !c.Halt) || (!c.Out && word.Covers(c.Channel)) })
	return true
}

// optIn reports whether the opt-in was recorded, and whether it met an opt-out that it may not lift.
func (s *Step) optIn(word state.Consent) (counted, refused bool) {
	facts := &s.thread.Facts
	if slices.ContainsFunc(facts.Consents, func(c state.Consent) bool { return !c.Halt && c.Covers(word.Channel) && c.At.After(word.At) }) {
		return false, false
	}
	var liftable []string
	for i := range facts.Consents {
		switch c := &facts.Consents[i]; {
		case !facts.Stands(i, word.Channel) || c.At.After(word.At):
		case !word.Outranks(c):
			refused = true
		case c.Channel != state.AllChannels:
			liftable = append(liftable, state.ConsentChannel(c.Channel))
		}
	}
	if !refused {
		s.putConsent(word, func(c state.Consent) bool { return word.Covers(c.Channel) && (!c.Halt || word.Outranks(&c)) })
		return true, false
	}
	if word.Channel == state.AllChannels {
		// It still counts on the channels where nothing outranks it.
		for _, word.Channel = range liftable {
			s.optIn(word)
		}
	}
	return false, true
}

// putConsent records a word in place of the earlier ones that it replaces.
func (s *Step) putConsent(word state.Consent, replaces func(state.Consent) bool) {
	facts := &s.thread.Facts
	facts.Consents = append(slices.DeleteFunc(facts.Consents, func(c state.Consent) bool {
		return replaces(c) && !c.At.After(word.At)
	}), word)
	if len(facts.Consents) <= state.MaxConsents {
		return
	}
	// Forgetting an opt-in errs towards silence. With none to forget, the
	// person has opted out of so many channels that all is the fair reading.
	if i := slices.IndexFunc(facts.Consents, func(c state.Consent) bool { return !c.Out }); i >= 0 {
		facts.Consents = slices.Delete(facts.Consents, i, i+1)
	} else {
		facts.Consents = []state.Consent{{Origin: word.Origin, Out: true, Confirmed: word.Confirmed}}
	}
}
