package decide

import (
	"cmp"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// Spelling is another thread of the same address, as it stood when the event was stored.
type Spelling struct {
	Thread string
	Facts  *state.Facts
}

// Heed has Decide go by the consent of the address's other spellings too.
func (s *Step) Heed(others []Spelling) { s.spellings = others }

// HeedRecorded is Heed for a replay of one thread, which takes from the stored verdict what the others said.
func (s *Step) HeedRecorded(v *events.Verdict) { s.recordedSpelling = v.State.OtherSpelling }

// otherSpelling is the word of another spelling that overrules this thread's own consent on a channel, or nil.
func (s *Step) otherSpelling(channel string) *events.OtherSpelling {
	if len(s.spellings) == 0 {
		return s.recordedSpelling
	}
	all := append([]Spelling{{s.in.Thread, &s.thread.Facts}}, s.spellings...)
	var lifter *events.OtherSpelling
	for n, spelling := range all {
		for i := range spelling.Facts.Consents {
			if !spelling.Facts.Stands(i, channel) {
				continue
			}
			out, own := &spelling.Facts.Consents[i], n == 0
			switch in := findLifter(all, spelling.Thread, out, channel); {
			case in == nil && own:
				return nil
			case in == nil:
				return &events.OtherSpelling{Thread: spelling.Thread, Status: events.ConsentOut, Event: out.By}
			case own:
				lifter = in
			}
		}
	}
	return lifter
}

// findLifter looks among the other threads of an address for an opt-in that lifts one thread's opt-out.
func findLifter(all []Spelling, thread string, out *state.Consent, channel string) *events.OtherSpelling {
	for _, other := range all {
		for i := range other.Facts.Consents {
			if in := &other.Facts.Consents[i]; other.Thread != thread && in.Covers(cmp.Or(channel, out.Channel)) && in.Lifts(out) {
				return &events.OtherSpelling{Thread: other.Thread, Status: events.ConsentIn, Event: in.By}
			}
		}
	}
	return nil
}
