package decide

import (
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// sendsShown is how many of the newest sends a verdict carries, beside each lane's last.
const sendsShown = 3

// snapshot is the thread as a verdict records it.
func (s *Step) snapshot(channel string) events.ThreadState {
	t := s.thread
	seen := events.ThreadState{
		Owner: s.currentOwner(), UnansweredTimers: s.unansweredTimers(), OptedOut: t.Facts.OptOut(channel) != nil,
	}
	if seen.OtherSpelling = s.otherSpelling(channel); seen.OtherSpelling != nil && seen.OtherSpelling.Status != events.ConsentUnknown {
		seen.OptedOut = seen.OtherSpelling.Status == events.ConsentOut
	}
	ofLanes := newestOfLanes(t.Sends)
	for i := range t.Sends {
		if send := &t.Sends[i]; i >= len(t.Sends)-sendsShown || slices.Contains(ofLanes, i) {
			seen.LastSends = append(seen.LastSends, lastSend(send))
		}
	}
	for _, p := range t.Facts.Promises {
		if p.Open {
			seen.OpenPromises = append(seen.OpenPromises, events.Promise{
				Promise: p.ID, Status: events.PromiseOpen, Name: p.Name, About: p.About, DueAt: p.Due,
			})
		}
	}
	for i := range t.Inbounds {
		if t.Inbounds[i].Waiting() {
			seen.Unanswered++
		}
	}
	return seen
}

func (s *Step) currentOwner() events.Owner {
	switch owner := &s.thread.Facts.Owner; {
	case owner.Status != events.OwnerHuman && s.staffHolds():
		return events.Owner{Status: events.OwnerHuman}
	case owner.Status == "":
		return events.Owner{Status: events.OwnerBot}
	default:
		return events.Owner{Status: owner.Status, Name: owner.Name}
	}
}

func lastSend(send *state.Send) events.LastSend {
	author := events.AuthorMachine
	if send.Human {
		author = events.AuthorHuman
	}
	return events.LastSend{
		ID: send.ID, Source: send.Lane, Author: author, Kind: send.Kind,
		Channel: send.Channel, Time: send.At, Text: send.Text, Receipt: send.Receipt,
	}
}
