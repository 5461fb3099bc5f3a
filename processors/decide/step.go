// Package decide is the gate's pure core. It folds one event at a time into a
// thread, and returns verdicts and attention for its caller to publish. It
// reads no clock and does no I/O, so the same events always give the same results.
//
// A draft takes two calls. Decide proposes a verdict; Apply then moves the
// thread on from the verdict that was stored, which after a crash may be an
// earlier proposal.
package decide

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

// Step is one event on its way into a thread.
type Step struct {
	thread *state.Thread
	in     *wire.Input
	policy *policy.Policy
	pauses []pause

	now time.Time // the thread's clock: stream time, never going back
	at  time.Time // when the event happened, and no later than now

	needsVerdict bool
	// early marks the step of a parked draft, which comes before the event that settles it.
	early   bool
	opinion *wire.Input

	spellings        []Spelling
	recordedSpelling *events.OtherSpelling

	trial     *trial
	attention []wire.Output
}

// Begin fires the thread's due deadlines and folds the event in, changing the
// thread in place. A draft is left for Decide and Apply; if it turns out to be
// a resend, the caller skips Apply.
//
// An event that settles a parked draft takes two steps: the first is that
// draft's and is not Done, and the caller then begins the event again.
func Begin(thread *state.Thread, in *wire.Input, controls Controls) *Step {
	s := &Step{thread: thread, in: in, policy: controls.Policy, pauses: controls.pauses}
	s.now = latest(thread.Clock, state.Moment(in.Position.StoredAt))
	repeatsParked := s.settleParked()
	in = s.in
	s.at = s.now
	if !isSlip(in.Time) {
		s.at = earliest(s.now, state.Moment(in.Time))
	}
	thread.Clock = s.now

	s.catchUpFacts()
	s.fireDeadlines()
	Age(thread, s.policy, s.now)

	switch {
	case in.Type == events.TypeDraft:
		s.needsVerdict = !repeatsParked && (s.early || !s.park())
	case in.Fault != nil:
		thread.Active = s.now
		s.reportFault()
		s.salvage()
	case in.Type != events.TypeTick && s.firstTimeSeen(hashOfEvent(in.Source, in.ID)):
		thread.Active = s.now
		if s.fold(); s.in.Fault != nil { // see guardReader
			s.reportFault()
		}
	}
	return s
}

// NeedsVerdict reports whether Decide and Apply must follow.
func (s *Step) NeedsVerdict() bool { return s.needsVerdict }

// Input is the event that the step is about.
func (s *Step) Input() *wire.Input { return s.in }

// Done reports whether the step took the event that it was begun with.
func (s *Step) Done() bool { return !s.early }

// TakeAttention returns the attention events that arose since it was last called.
func (s *Step) TakeAttention() []wire.Output {
	taken := s.attention
	s.attention = nil
	return taken
}

func (s *Step) fold() {
	switch in := s.in; in.Type {
	case events.TypeInbound:
		s.foldInbound(in.Inbound)
	case events.TypeSent:
		s.foldSent(in.Sent)
	case events.TypeReceipt:
		s.foldReceipt(in.Receipt)
	case events.TypeOwner:
		s.foldOwner(in.Owner)
	case events.TypePromise:
		s.foldPromise(in.Promise)
	case events.TypeConsent:
		s.foldConsent(in.Consent)
	case events.TypeAck:
		s.foldAck(in.Ack)
	}
}

// isSlip reports a time that is missing or before 2000, as when seconds were read as milliseconds.
func isSlip(t time.Time) bool {
	const year2000 = 946684800
	return t.Unix() < year2000
}

func (s *Step) firstTimeSeen(seen uint64) bool {
	t := s.thread
	if slices.Contains(t.Seen, seen) {
		return false
	}
	t.Seen = keepLast(append(t.Seen, seen), state.MaxSeen)
	return true
}

// nextMark gives the event, a message, its turn.
func (s *Step) nextMark(at time.Time) state.Mark {
	s.thread.Turn++
	return state.Mark{ID: s.in.ID, At: at, Turn: s.thread.Turn}
}

func (s *Step) origin() state.Origin { return state.Origin{By: s.in.ID, At: s.at, Stored: s.now} }

// channelOf is the event's channel as it was spelt, or else the thread's last.
func (s *Step) channelOf(named string) string { return cmp.Or(named, s.thread.Channel) }

// channelKey is a channel as it is compared.
func channelKey(channel string) string { return strings.ToLower(strings.TrimSpace(channel)) }

// sameChannel reports whether two lower-case channels may be one. The text channels are, and an unknown one may be any.
func sameChannel(a, b string) bool {
	return a == "" || b == "" || state.ConsentChannel(a) == state.ConsentChannel(b)
}

// noteMessage records that a message passed, either way.
func (s *Step) noteMessage(at time.Time, channel string) {
	t := s.thread
	if !at.Before(t.LastMessage) {
		t.LastMessage, t.Channel = at, channel
	}
	if s.now.Sub(at) <= s.policy.Backlog.BeforeLive {
		t.Live = true
	}
}

func hashOf(text string) uint64 { return xxhash.Sum64String(text) }

// hashOfEvent multiplies so that a source and an id cannot trade places.
func hashOfEvent(source, id string) uint64 { return hashOf(source)*0x9E3779B97F4A7C15 + hashOf(id) }

func keepLast[T any](items []T, most int) []T {
	return slices.Delete(items, 0, max(0, len(items)-most))
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// earliest treats the zero time as never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// excerpt is the start of a text, on one line, short enough to keep.
func excerpt(text string) string {
	const ellipsis = "…"
	flat := strings.Join(strings.Fields(wire.Clip(text, 4*state.MaxDetailBytes)), " ")
	if len(flat) <= state.MaxDetailBytes {
		return flat
	}
	return wire.Clip(flat, state.MaxDetailBytes-len(ellipsis)) + ellipsis
}

// span writes a duration for a sentence, no more exactly than a reader cares.
func span(d time.Duration) string {
	switch {
	case d >= 48*time.Hour:
		d = d.Truncate(time.Hour)
	case d >= 10*time.Minute:
		d = d.Truncate(time.Minute)
	}
	return duration.Format(d.Truncate(time.Second))
}

func ago(d time.Duration) string {
	if d < time.Second {
		return "just now"
	}
	return span(d) + " ago"
}
