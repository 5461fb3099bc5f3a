package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// burstWindow is how long a stock line answers the messages that follow it.
const burstWindow = 2 * time.Minute

func repeat(c *trial) *finding {
	// A reply to a message that the gate has not seen may answer a question asked again.
	unseen := c.draft.Kind == events.KindReply && c.target == nil
	answers := unseen || c.firstWaiting(c.covers) != nil
	if c.wordless || answers && !c.reading.Status && !c.reading.Stock || c.isBlank() || c.isWelcome() && c.reading.Farewell {
		return nil
	}
	var last *state.Send
	var evidence []string
	for i := range c.thread.Sends {
		send := &c.thread.Sends[i]
		mayAnswerAgain := answers && !c.reading.Status && c.now.Sub(send.At) >= burstWindow
		if !mayAnswerAgain && !c.asksAgain(send) && c.repeats(send) {
			last, evidence = send, append(evidence, send.ID)
		}
	}
	if last == nil {
		return nil
	}
	if len(evidence) == 1 && (unseen || !c.reading.Stock && c.firstWaiting(func(m *state.Inbound) bool { return m.Question && c.covers(m) }) != nil) {
		return nil // a status line may be said once more, to a direct question
	}
	if c.occurrence != 0 && last.Occurrence != 0 {
		return found("Lane "+excerpt(last.Lane)+" wrote of the same occurrence "+ago(c.now.Sub(last.At))+".", evidence...)
	}
	return found("Lane "+excerpt(last.Lane)+" said this "+ago(c.now.Sub(last.At))+", and no fact has changed.", evidence...)
}

// asksAgain reports a question in reply to what the person wrote after the send. It is still open, or is about something else.
func (c *trial) asksAgain(send *state.Send) bool {
	return c.draft.Kind == events.KindReply && c.reading.Asks == read.AskSpecific && c.target != nil && c.target.Turn > send.Turn && c.occurrence == 0
}

func (c *trial) repeats(send *state.Send) bool {
	switch {
	case !send.Said() || !sameChannel(send.Channel, c.channel) || differ(send.To, c.to):
		return false
	case c.occurrence != 0 && send.Occurrence != 0:
		return c.occurrence == send.Occurrence && !isAnotherPart(c.part, send.Part)
	case c.now.Sub(send.At) >= c.repeatWindow(send) || !c.reading.Repeats(read.Gist(send.Gist)) && !c.copies(send):
		return false
	}
	return c.draft.Kind != events.KindNotice || !c.movedOnFrom(send)
}

// copies compares the texts themselves, since a gist of version 1 split some words in another way.
func (c *trial) copies(send *state.Send) bool {
	return read.Gist(send.Gist).IsVersion1() && send.Text == c.reading.Plain && len(c.draft.Media) == 0 && c.draft.Subject == ""
}

func (c *trial) repeatWindow(send *state.Send) time.Duration {
	switch windows := c.policy.Repeat; {
	case c.draft.Kind.IsTimer():
		return windows.TimerWindow
	case c.draft.Kind == events.KindReply || c.reading.Status:
		return windows.Window
	default:
		return windows.ForNotice(send.Lane == c.in.Source && send.Gist == string(c.reading.Gist))
	}
}

// movedOnFrom reports whether a send's lane has said something else since, as when an alert has cleared.
func (c *trial) movedOnFrom(send *state.Send) bool {
	return slices.ContainsFunc(c.thread.Sends, func(later state.Send) bool {
		since := later.Turn > send.Turn && !later.At.Before(send.At) && wholeOf(&later) != wholeOf(send)
		return since && later.Said() && (later.Lane == send.Lane || later.Lane == c.in.Source) && !c.reading.Repeats(read.Gist(later.Gist))
	})
}

func isAnotherPart(a, b events.Part) bool { return a.Of != 0 && a.Of == b.Of && a.Number != b.Number }

// isSameMessage reports whether a send, with its reading, says again what an earlier one did.
func isSameMessage(reading *read.Draft, now, then *state.Send) bool {
	switch {
	case differ(now.To, then.To) || isAnotherPart(now.Part, then.Part):
		return false
	case now.Occurrence != 0 && then.Occurrence != 0:
		return now.Occurrence == then.Occurrence
	case now.Essential == events.EssentialCode && then.Essential == events.EssentialCode:
		// Their words are not kept. A lane's newer code takes the older one's place.
		return now.Lane == then.Lane || (now.Gist != "" && now.Gist == then.Gist)
	}
	return reading.Repeats(read.Gist(then.Gist))
}

// saysAgain is isSameMessage for two sends that the thread holds.
func saysAgain(later, send *state.Send) bool {
	return isSameMessage(&read.Draft{Gist: read.Gist(later.Gist)}, later, send)
}
