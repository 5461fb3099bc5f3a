package decide

import (
	"fmt"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// Advise says what a draft would meet now. It changes the thread, so give it a copy.
func Advise(thread *state.Thread, name string, others []Spelling, request events.AdviceRequest, controls Controls, now time.Time) *events.Advice {
	thread.Parked = nil // it has not been said
	s := Begin(thread, Tick(name, events.Position{StoredAt: now}), controls)
	s.Heed(others)
	channel := s.channelOf(request.Channel)
	seen := s.snapshot(channelKey(channel))
	a := &events.Advice{
		Thread: name, NeedsAnswer: events.No, Explanation: "Nothing is waiting for an answer.",
		Channel: channel, OptedOut: seen.OptedOut, Owner: seen.Owner, OpenPromises: seen.OpenPromises,
		Replaced: s.replacedSends(), Policy: s.policy.Revision, AsOf: s.now,
	}
	for i := range thread.Inbounds {
		if m := &thread.Inbounds[i]; m.Waiting() {
			a.Unanswered = append(a.Unanswered, m.ID)
		}
	}
	for i := range thread.Sends {
		if send := &thread.Sends[i]; send.Said() && send.Text != "" {
			a.Said = append(a.Said, lastSend(send))
		}
	}
	switch count := len(a.Unanswered); {
	case thread.Unknown:
		a.NeedsAnswer, a.Explanation = events.CannotTell, "The thread's state was lost and could not be rebuilt."
	case count == 1:
		a.NeedsAnswer, a.Explanation = events.Yes, "A message is waiting for an answer."
	case count > 1:
		a.NeedsAnswer, a.Explanation = events.Yes, fmt.Sprintf("%d messages are waiting for an answer.", count)
	}
	a.Reply, a.Notice = s.outlook(events.KindReply, request), s.outlook(events.KindNotice, request)
	a.Followup, a.Heartbeat = s.outlook(events.KindFollowup, request), s.outlook(events.KindHeartbeat, request)
	return a
}

// CannotAdvise is the advice when the thread's state is out of reach.
func CannotAdvise(name, why string, now time.Time) *events.Advice {
	unknown := events.Outlook{Passes: events.CannotTell}
	return &events.Advice{
		Thread: name, NeedsAnswer: events.CannotTell, Explanation: "The gate cannot tell: " + why + ".", AsOf: state.Moment(now),
		Reply: unknown, Followup: unknown, Heartbeat: unknown, Notice: unknown,
	}
}

func (s *Step) outlook(kind events.Kind, request events.AdviceRequest) events.Outlook {
	first, against := s.suppose(kind, request, s.now)
	if first.class == "" {
		return events.Outlook{Passes: events.Yes}
	}
	o := events.Outlook{Passes: events.No, Reason: first.reason, Explanation: first.why, Against: against}
	o.Firm = (first.reason == events.ReasonOptedOut && !first.halt) || first.reason == events.ReasonPaused || first.ceiling
	// One wait may end in another, as when a cool-down runs into quiet hours.
	const mostWaits = 8
	for next, waits := first, 0; !next.retryAt.IsZero() && waits < mostWaits; waits++ {
		from := next.retryAt
		if next, _ = s.suppose(kind, request, from); next.class == "" {
			o.From = from
			break
		}
	}
	return o
}

// suppose tries the rules on a draft that has no words yet.
func (s *Step) suppose(kind events.Kind, request events.AdviceRequest, at time.Time) (*ruling, []events.Reason) {
	supposed := *s
	supposed.now, supposed.at = at, at
	supposed.in = &wire.Input{Type: events.TypeDraft, Thread: s.in.Thread, Source: request.Lane, Draft: &events.Draft{Kind: kind, Channel: request.Channel}}
	c := supposed.newTrial(at)
	c.reading, c.news, c.newsKnown, c.wordless = read.Draft{}, read.NoNews, true, true

	var scratch events.Verdict
	enforced, _ := c.tryRules(&scratch)
	var against []events.Reason
	for _, r := range rules {
		for _, fired := range scratch.Trace {
			if fired.Rule == string(r.name) && r.class != "" && c.enforces(r.name) {
				against = append(against, r.reason)
			}
		}
	}
	return enforced, against
}
