package decide

import (
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// Paces, in characters a second. A quick typist reaches 8, and cannot keep it up while reading our replies.
const (
	machinePace   = 9
	assistantPace = 4 // for prose that reads like an assistant's
	minSwiftChars = 120
)

// A person may paste a few long texts, so a machine is one whose latest messages nearly all came swiftly.
const paceWindow, minSwift = 7, 6

// isSwift reports a message that answered a send of ours faster than a person types.
// The parts of one long message, and history, answer no send.
func (s *Step) isSwift(m *state.Inbound, reading *read.Inbound) bool {
	t := s.thread
	if reading.Length < minSwiftChars || m.Backlog || len(t.Inbounds) == 0 || len(t.Sends) == 0 {
		return false
	}
	previous, send := &t.Inbounds[len(t.Inbounds)-1], &t.Sends[len(t.Sends)-1]
	withheld := previous.Swift && previous.Machine
	if send.Human && send.Turn > previous.Turn || send.Turn < previous.Turn && !withheld {
		return false
	}
	pace := machinePace
	if reading.Generated {
		pace = assistantPace
	}
	return float64(reading.Length) > float64(pace)*m.At.Sub(previous.At).Seconds() // people type while they wait for us
}

// keepsPace reports whether one more swift message makes a machine of its sender.
func keepsPace(earlier []state.Inbound) bool {
	swift := 1
	for _, m := range earlier[max(0, len(earlier)-paceWindow+1):] {
		if m.Swift {
			swift++
		}
	}
	return swift >= minSwift
}
