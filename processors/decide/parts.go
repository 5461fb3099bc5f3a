package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// partGap is the longest pause between two parts of one message.
const partGap = 15 * time.Minute

// partOf returns a message's part, and what firstPart makes of it. It prefers what the lane declares to
// what the text shows. A marker that may be a date or a fraction continues a message, but starts none.
func (s *Step) partOf(declared events.Part, marker read.Marker, channel string, to, occurrence uint64) (part events.Part, continues uint64) {
	isOneOfMany := func(p events.Part) bool { return p.Valid() && p.Of > 1 }
	if isOneOfMany(declared) {
		return declared, s.firstPart(declared, channel, to, occurrence)
	}
	part = events.Part{Number: marker.Number, Of: marker.Of}
	if !isOneOfMany(part) {
		return events.Part{}, 0
	}
	continues = s.firstPart(part, channel, to, occurrence)
	if marker.InDoubt && continues == 0 {
		return events.Part{}, 0
	}
	return part, continues
}

// firstPart finds the message that a part continues: the lane's latest in as
// many parts, if it lacks this one. It returns the turn of its first send, or zero.
func (s *Step) firstPart(part events.Part, channel string, to, occurrence uint64) uint64 {
	if part.Number <= 1 {
		return 0
	}
	var first uint64
	for _, send := range slices.Backward(s.thread.Sends) {
		alike := send.Lane == s.in.Source && send.Part.Of == part.Of && sameChannel(send.Channel, channel) &&
			!differ(send.To, to) && !differ(send.Occurrence, occurrence)
		if !alike || !send.Said() {
			continue
		}
		if first == 0 && s.at.Sub(send.At) > partGap {
			return 0
		}
		if first == 0 {
			first = wholeOf(&send)
		}
		if wholeOf(&send) == first && send.Part.Number == part.Number {
			return 0
		}
	}
	return first
}

// wholeOf is the same for all the parts of one message.
func wholeOf(send *state.Send) uint64 {
	if send.Continues != 0 {
		return send.Continues
	}
	return send.Turn
}

// differ compares two hashes, either of which may be unknown.
func differ(a, b uint64) bool { return a != 0 && b != 0 && a != b }
