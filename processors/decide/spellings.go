package decide

import (
	"cmp"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/state"
)

// Spelling is another thread whose consent bears on a draft, as it stood when the event was stored.
type Spelling struct {
	Name   string
	Thread *state.Thread
	// OfRecipient is set if it spells the draft's "to", and not its thread. That may be someone else.
	OfRecipient bool
}

// Spellings names them, and leaves their state to the caller. withKey lists the threads that have an address.Key.
func Spellings(thread, to, region string, withKey func(key string) ([]string, error)) (others []Spelling, err error) {
	for i, wanted := range [...]string{thread, address.OfRecipient(thread, to)} {
		key := address.Key(wanted)
		if key == "" || i > 0 && address.Same(wanted, thread, region) {
			continue
		}
		names, err := withKey(key)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if name != thread && address.Same(name, wanted, region) {
				others = append(others, Spelling{Name: name, OfRecipient: i > 0})
			}
		}
	}
	return others, nil
}

// Recipient is the "to" of the draft in hand, if that is text.
func (s *Step) Recipient() string {
	if s.in.Draft == nil {
		return ""
	}
	return events.Recipient(s.in.Draft.To)
}

// Heed has Decide go by the consent of other threads too.
func (s *Step) Heed(others []Spelling) { s.spellings = others }

// HeedRecorded is Heed for a replay of one thread, which takes from the stored verdict what the others said.
func (s *Step) HeedRecorded(v *events.Verdict) { s.recordedSpelling = v.State.OtherSpelling }

// otherSpelling is the word of another thread that overrules this one's own consent on a channel, or nil.
func (s *Step) otherSpelling(channel string) *events.OtherSpelling {
	if len(s.spellings) == 0 {
		return s.recordedSpelling
	}
	ofThread, ofRecipient := []Spelling{{Name: s.in.Thread, Thread: s.thread}}, []Spelling(nil)
	for _, other := range s.spellings {
		if other.OfRecipient {
			ofRecipient = append(ofRecipient, other)
		} else {
			ofThread = append(ofThread, other)
		}
	}
	out, lifter := findOptOut(ofThread, channel)
	if out != nil && out.Thread == s.in.Thread {
		return nil
	}
	if out == nil {
		out, _ = findOptOut(ofRecipient, channel)
	}
	if i := slices.IndexFunc(s.spellings, func(other Spelling) bool { return other.Thread.Unknown }); out == nil && i >= 0 {
		return &events.OtherSpelling{Thread: s.spellings[i].Name, Status: events.ConsentUnknown}
	}
	return cmp.Or(out, lifter)
}

// findOptOut gives the first opt-out that stands among the threads of one address.
// With none, it gives any opt-in by which another has lifted the first thread's.
func findOptOut(all []Spelling, channel string) (out, lifter *events.OtherSpelling) {
	for n, spelling := range all {
		facts := &spelling.Thread.Facts
		for i := range facts.Consents {
			if !facts.Stands(i, channel) {
				continue
			}
			in := findLifter(all, spelling.Name, &facts.Consents[i], channel)
			if in == nil {
				return &events.OtherSpelling{Thread: spelling.Name, Status: events.ConsentOut, Event: facts.Consents[i].By}, nil
			} else if n == 0 {
				lifter = in
			}
		}
	}
	return nil, lifter
}

// findLifter looks among the other threads of an address for an opt-in that lifts one thread's opt-out.
func findLifter(all []Spelling, thread string, out *state.Consent, channel string) *events.OtherSpelling {
	for _, other := range all {
		consents := other.Thread.Facts.Consents
		for i := range consents {
			if in := &consents[i]; other.Name != thread && in.Covers(cmp.Or(channel, out.Channel)) && in.Lifts(out) {
				return &events.OtherSpelling{Thread: other.Name, Status: events.ConsentIn, Event: in.By}
			}
		}
	}
	return nil
}
