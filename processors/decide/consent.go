package decide

import (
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

// hearConsent takes the person's own word. An opt-out that names no channel may have come by any.
func (s *Step) hearConsent(data *events.Inbound, said read.Consent) {
	word := state.Consent{Origin: s.origin(), Channel: consentKey(data.Channel), ByPerson: true}
	if said != read.OptIn {
		s.optOut(word)
		return
	}
	word.Channel = consentKey(s.channelOf(data.Channel))
	s.optIn(word)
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
	// A second STOP does not earn a second confirmation.
	if current := facts.OptOut(word.Channel); current != nil {
		word.Confirmed = current.Confirmed
	}
	// An opt-out that is given twice is as hard to lift as either.
	sameChannel := func(c state.Consent) bool { return state.ConsentChannel(c.Channel) == word.Channel }
	for i := range facts.Consents {
		c := &facts.Consents[i]
		if !c.Out || !sameChannel(*c) {
			continue
		}
		word.ByPerson, word.ByEvent = word.ByPerson && c.ByPerson, word.ByEvent && c.ByEvent
		if c.At.After(word.At) {
			c.ByPerson, c.ByEvent = word.ByPerson, word.ByEvent
			return false
		}
	}
	s.putConsent(word, func(c state.Consent) bool { return sameChannel(c) || (!c.Out && word.Covers(c.Channel)) })
	return true
}

// optIn reports whether the opt-in was recorded, and whether it met an opt-out that it may not lift.
func (s *Step) optIn(word state.Consent) (counted, refused bool) {
	facts := &s.thread.Facts
	if slices.ContainsFunc(facts.Consents, func(c state.Consent) bool { return c.Covers(word.Channel) && c.At.After(word.At) }) {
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
		s.putConsent(word, func(c state.Consent) bool { return word.Covers(c.Channel) })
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
