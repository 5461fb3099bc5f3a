package decide

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

func (s *Step) foldConsent(data *events.Consent) {
	if s.setConsent(strings.ToLower(data.Channel), data.Status == events.ConsentOut) {
		s.settleAll("A consent event settled it.", events.AttentionOptOut)
	}
}

// setConsent reports whether the event was the latest word on its channel.
func (s *Step) setConsent(channel string, out bool) bool {
	facts := &s.thread.Facts
	next := state.Consent{Origin: s.origin(), Channel: channel, Out: out}
	// A second STOP does not earn a second confirmation.
	if current := facts.OptOut(channel); current != nil && out {
		next.Confirmed = current.Confirmed
	}
	if slices.ContainsFunc(facts.Consents, func(c state.Consent) bool {
		return (c.Channel == channel || c.Channel == "") && c.At.After(s.at)
	}) {
		return false
	}
	facts.Consents = append(slices.DeleteFunc(facts.Consents, func(c state.Consent) bool {
		return (c.Channel == channel || channel == "") && !c.At.After(s.at)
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
