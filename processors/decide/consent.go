package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldConsent(data *events.Consent) {
	channel := channelKey(data.Channel)
	if channel == "all" || channel == "*" {
		channel = ""
	}
	if s.setConsent(channel, data.Status == events.ConsentOut, s.at) {
		s.settleAll("A consent event settled it.", events.AttentionOptOut)
	}
}

// hearConsent takes the person's own word. One that names no channel may have
// come by any, and a provider's rounded time must not cost them an opt-out.
func (s *Step) hearConsent(data *events.Inbound, said read.Consent) {
	out, at := said != read.OptIn, s.at
	for _, c := range s.thread.Facts.Consents {
		if out && c.At.Sub(s.at) <= clockSkew {
			at = latest(at, c.At)
		}
	}
	s.setConsent(channelKey(data.Channel), out, at)
}

// setConsent reports whether the event was the latest word on its channel.
func (s *Step) setConsent(channel string, out bool, at time.Time) bool {
	facts := &s.thread.Facts
	next := state.Consent{Origin: s.origin(), Channel: channel, Out: out}
	next.At = at
	// A second STOP does not earn a second confirmation.
	if current := facts.OptOut(channel); current != nil && out {
		next.Confirmed = current.Confirmed
	}
	if slices.ContainsFunc(facts.Consents, func(c state.Consent) bool {
		return (c.Channel == channel || c.Channel == "") && c.At.After(at)
	}) {
		return false
	}
	facts.Consents = append(slices.DeleteFunc(facts.Consents, func(c state.Consent) bool {
		return (c.Channel == channel || channel == "") && !c.At.After(at)
	}), next)

	if len(facts.Consents) > state.MaxConsents {
		// Forgetting an opt-in errs towards silence. With none to forget, the
		// person has opted out of so many channels that all is the fair reading.
		if i := slices.IndexFunc(facts.Consents, func(c state.Consent) bool { return !c.Out }); i >= 0 {
			facts.Consents = slices.Delete(facts.Consents, i, i+1)
		} else {
			next.Channel = ""
			facts.Consents = []state.Consent{next}
		}
	}
	return true
}
