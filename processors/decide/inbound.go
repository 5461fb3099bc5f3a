package decide

import (
	"cmp"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// clockSkew is how much later a send must be stamped before it can answer a
// message that arrived after it. Providers round their times.
const clockSkew = 5 * time.Second

func (s *Step) foldInbound(data *events.Inbound) {
	t := s.thread
	channel := s.channelOf(data.Channel)
	reading := s.readInbound(data, channelKey(channel))

	age := s.now.Sub(s.at)
	ancient := age > s.policy.Backlog.Always
	history := ancient && !t.Live && t.WasLive.IsZero()
	withdraws := reading.Consent.OptsOut() || reading.Consent == read.Halt
	asks := reading.Class == read.NeedsAnswer && !withdraws
	m := state.Inbound{
		Mark: s.nextMark(s.at), Class: uint8(reading.Class), Gist: string(reading.Gist), Sequence: s.in.Position.Sequence,
		Channel: channelKey(channel),
		Owed:    asks && !history,
		Backlog: ancient || !t.Live && age > s.policy.Backlog.BeforeLive || s.policy.WatermarkFirstInbound && len(t.Inbounds) == 0,
		Machine: data.Author == events.AuthorMachine || s.policy.IsOwn(data.From),

		Uncertain: !reading.Certain, Question: reading.Question, Danger: reading.Danger, Farewell: reading.Farewell,
	}
	m.AnsweredBy = s.answerAlreadySent(&m)
	if !m.Machine && s.isSwift(&m, &reading) {
		m.Swift = true
		m.Machine = keepsPace(t.Inbounds)
	}

	if reading.Class != read.Echo && reading.Class != read.AutoReply {
		s.noteMessage(m.At, channel)
		if reading.Class != read.NotAddressed {
			s.hear(&m, &reading, data.Mood)
		}
	} else if t.Channel == "" {
		t.Channel = channel
	}
	asksAgain := asks && !m.Machine && !m.Farewell && !reading.Declined && !reading.Upset && reading.Consent != read.OptOutInDoubt
	if asksAgain {
		s.resume(&m)
	}
	s.hearConsent(data, &reading)
	s.noteQuotable(reading.Quotable)
	s.remember(m)
	if history {
		return
	}
	s.alert(data, &reading)
	if m.Waiting() {
		c := s.concern(events.AttentionQuestionUnanswered, m.Turn, quoted(cmp.Or(data.Text, data.Subject)))
		s.schedule(c, s.now.Add(s.policy.Attention.QuestionAfter))
	}
}

// answerAlreadySent finds the answer to a message that arrived out of order.
func (s *Step) answerAlreadySent(m *state.Inbound) uint64 {
	for i := range s.thread.Sends {
		send := &s.thread.Sends[i]
		cameAfter := send.Kind == "" && send.At.Sub(m.At) > clockSkew && sameChannel(send.ThroughOn, m.Channel)
		if send.Said() && (send.Awaits == m.ID || cameAfter) {
			send.Awaits = ""
			return send.Turn
		}
	}
	return 0
}

// hear takes in a message that the other side meant for us.
func (s *Step) hear(m *state.Inbound, reading *read.Inbound, mood events.Mood) {
	t := s.thread
	substantial := reading.Class == read.NeedsAnswer
	if substantial || reading.Refuses {
		s.closeAsks(m.At)
	}
	if substantial {
		if !reading.Farewell {
			t.Farewells = 0
		}
		if !m.Farewell && read.Novel(reading.Gist, inboundGists(t)) {
			if t.Stale = 0; !m.Machine {
				s.settleAll("The person wrote something new.", events.AttentionLoop)
			}
		}
	}
	if reading.Correction {
		s.markCorrected(reading.Question)
	}
	if m.Machine {
		return
	}
	if !m.At.Add(clockSkew).Before(t.LastTimer) {
		t.Timers = 0
	}
	if substantial && !m.At.Before(t.Asked.At) {
		t.Asked = m.Mark
	}
	if (reading.Upset || mood == events.MoodUpset) && !m.At.Before(t.Upset.At) {
		t.Upset = m.Mark
	}
	switch {
	case m.At.Before(t.Declined.At):
	case reading.Declined && !m.At.Before(t.Asked.At):
		t.Declined = m.Mark
	case substantial && !m.Farewell:
		t.Declined = state.Mark{}
	}
}

// closeAsks notes that what we asked up to a time has had its answer.
func (s *Step) closeAsks(until time.Time) {
	for i := range s.thread.Sends {
		if send := &s.thread.Sends[i]; !send.At.After(until) {
			send.Asks = uint8(read.AskNothing)
		}
	}
}

// markCorrected takes back the person's unanswered statements, or else their
// previous message. A question that came between them still deserves its answer.
func (s *Step) markCorrected(byQuestion bool) {
	var previous *state.Inbound
	marked := false
	for i := len(s.thread.Inbounds) - 1; i >= 0; i-- {
		m := &s.thread.Inbounds[i]
		if read.Class(m.Class) != read.NeedsAnswer || m.At.After(s.at) {
			continue
		}
		previous = cmp.Or(previous, m)
		if byQuestion || !m.Waiting() || m.Question && marked {
			break
		}
		if !m.Question && !m.Danger {
			m.Corrected, marked = true, true
		}
	}
	if previous != nil && !marked {
		previous.Corrected = true
	}
}

func (s *Step) remember(m state.Inbound) {
	t := s.thread
	if len(t.Inbounds) >= state.MaxInbounds {
		i := s.leastNeededInbound()
		turn := t.Inbounds[i].Turn
		t.Inbounds = slices.Delete(t.Inbounds, i, i+1)
		s.settleOne(events.AttentionQuestionUnanswered, turn, "Later messages stand for it.")
	}
	place := len(t.Inbounds)
	for place > 0 && t.Inbounds[place-1].At.After(m.At) {
		place--
	}
	t.Inbounds = slices.Insert(t.Inbounds, place, m)
}

// leastNeededInbound picks the message to forget. When all are waiting it
// spares the oldest, which holds the deadline, and the newest; a reply that
// answers a later one on its channel answers it as well.
func (s *Step) leastNeededInbound() int {
	older := s.thread.Inbounds[:len(s.thread.Inbounds)-1]
	if i := slices.IndexFunc(older, func(m state.Inbound) bool { return !m.Waiting() }); i >= 0 {
		return i
	}
	for i := 1; i < len(older); i++ {
		m := &older[i]
		stoodFor := slices.ContainsFunc(s.thread.Inbounds[i+1:], func(later state.Inbound) bool { return sameChannel(later.Channel, m.Channel) })
		if stoodFor && !m.Danger && !m.Told {
			return i
		}
	}
	return 1
}

func (s *Step) inboundAt(turn uint64) *state.Inbound {
	for i := range s.thread.Inbounds {
		if m := &s.thread.Inbounds[i]; m.Turn == turn {
			return m
		}
	}
	return nil
}

func inboundGists(t *state.Thread) []read.Gist {
	gists := make([]read.Gist, len(t.Inbounds))
	for i := range t.Inbounds {
		gists[i] = read.Gist(t.Inbounds[i].Gist)
	}
	return gists
}
