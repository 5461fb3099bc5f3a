package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

const (
	sendsWithText = 8  // the newest sends keep their text
	lanesWithText = 12 // and so does the newest of each lane, for this many lanes
)

func (s *Step) foldSent(data *events.Sent) {
	reading := s.readOurs(read.Outbound{Text: data.Text})
	send := s.newSend(s.at, s.channelOf(data.Channel), &reading)
	send.Human = data.Author == events.AuthorHuman

	send.Part, send.Continues = s.partOf(events.Part{}, reading.Part, send.Channel, 0, 0)
	if !send.Human {
		send.ThroughOn = send.Channel
		if data.Kind != events.KindReply {
			send.Kind = data.Kind
		}
	}
	if send.Kind == "" {
		s.answer(&send, func(m *state.Inbound) bool { return !m.At.After(send.At) && sameChannel(send.ThroughOn, m.Channel) })
	} else if send.Kind.IsTimer() && !send.At.Before(s.thread.LastMessage) {
		s.countTimer(&send)
	}
	s.recordSend(send, &reading, reading.Farewell)
	if send.Human {
		s.staffWrote(send.Mark)
	}
}

func (s *Step) newSend(at time.Time, channel string, reading *read.Draft) state.Send {
	s.noteMessage(at, channel)
	return state.Send{
		Mark: s.nextMark(at), Lane: s.in.Source, Channel: channelKey(channel),
		Text: wire.Clip(reading.Plain, state.MaxTextBytes), Gist: string(reading.Gist), Asks: uint8(reading.Asks),
		Progress: reading.Progress,
	}
}

func (s *Step) countTimer(send *state.Send) {
	t := s.thread
	if send.Continues == 0 {
		t.Timers = s.unansweredTimers() + 1
	}
	t.LastTimer = latest(t.LastTimer, send.At)
}

// answer lets a send answer the messages that it covers.
func (s *Step) answer(send *state.Send, covers func(*state.Inbound) bool) {
	for i := range s.thread.Inbounds {
		if m := &s.thread.Inbounds[i]; covers(m) {
			send.Through = max(send.Through, m.Turn)
			if m.AnsweredBy == 0 {
				m.AnsweredBy = send.Turn
			}
		}
	}
	s.settle(events.AttentionQuestionUnanswered, func(turn uint64) bool {
		m := s.inboundAt(turn)
		return m == nil || !m.Waiting()
	}, "The message was answered.")
}

func (s *Step) recordSend(send state.Send, reading *read.Draft, farewell bool) {
	t := s.thread
	t.Spoke = true
	s.noteOffers(&send, reading.Offers)
	s.noteQuotable(reading.Quotable...)
	if send.Human {
		t.Stale, t.Farewells = 0, 0
	} else {
		s.countMachineSend(&send, reading, farewell)
	}
	place := len(t.Sends)
	for place > 0 && t.Sends[place-1].At.After(send.At) {
		place--
	}
	t.Sends = slices.Insert(t.Sends, place, send)
	trimSends(t)
}

func (s *Step) countMachineSend(send *state.Send, reading *read.Draft, farewell bool) {
	t := s.thread
	// A notice or a timer starts a round of our own, which no other machine keeps going.
	prompted := send.Kind == events.KindReply || send.Kind == ""
	switch {
	case !prompted || s.advances(reading):
		t.Stale = 1
	case send.Continues == 0:
		t.Stale++
	}
	switch {
	case !farewell:
		t.Farewells = 0
	case send.Continues == 0:
		t.Farewells++
	}
	place, _ := slices.BinarySearchFunc(t.SendTimes, send.At, time.Time.Compare)
	times := slices.Insert(t.SendTimes, place, send.At)
	t.SendTimes = keepLast(times, min(state.MaxSendTimes, len(within(times, s.now, 24*time.Hour))))
}

// within returns the end of a sorted list that falls inside a window before now.
func within(times []time.Time, now time.Time, window time.Duration) []time.Time {
	first, _ := slices.BinarySearchFunc(times, now.Add(-window+1), time.Time.Compare)
	return times[first:]
}

// trimSends bounds the list. It spares each lane's newest send, and as far as
// it can the timers, whose repeats are looked for over weeks.
func trimSends(t *state.Thread) {
	if len(t.Sends) <= sendsWithText {
		return
	}
	kept := newestOfLanes(t.Sends)
	oldest, oldestNonTimer := -1, -1
	for i := len(t.Sends) - sendsWithText - 1; i >= 0; i-- {
		if send := &t.Sends[i]; !slices.Contains(kept, i) {
			send.Text, oldest = "", i
			if !send.Kind.IsTimer() && i < len(t.Sends)/2 {
				oldestNonTimer = i
			}
		}
	}
	if len(t.Sends) > state.MaxSends {
		drop := max(oldest, oldestNonTimer)
		t.Sends = slices.Delete(t.Sends, drop, drop+1)
	}
}

// newestOfLanes returns the index of each lane's newest send that was said.
func newestOfLanes(sends []state.Send) []int {
	newest := make([]int, 0, lanesWithText)
	for i := len(sends) - 1; i >= 0 && len(newest) < lanesWithText; i-- {
		if sends[i].Said() && !slices.ContainsFunc(newest, func(j int) bool { return sends[j].Lane == sends[i].Lane }) {
			newest = append(newest, i)
		}
	}
	return newest
}

func saidGists(t *state.Thread) []read.Gist {
	gists := make([]read.Gist, 0, len(t.Sends))
	for i := range t.Sends {
		if send := &t.Sends[i]; send.Said() {
			gists = append(gists, read.Gist(send.Gist))
		}
	}
	return gists
}
