package decide

import (
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

func repeat(c *trial) *finding {
	// A reply to a message that the gate has not seen may answer a question asked again.
	unseen := c.draft.Kind == events.KindReply && c.target == nil
	answers := unseen || c.firstWaiting(c.covers) != nil
	if c.wordless || answers && !c.reading.Status || c.isBlank() || c.isWelcome() && c.reading.Farewell {
		return nil
	}
	window := c.policy.Repeat.Window
	if c.draft.Kind.IsTimer() {
		window = c.policy.Repeat.TimerWindow
	}
	var last *state.Send
	var evidence []string
	for i := range c.thread.Sends {
		send := &c.thread.Sends[i]
		sameChannel := send.Channel == c.channel || send.Channel == "" || c.channel == ""
		if send.Said() && sameChannel && c.now.Sub(send.At) < window && c.reading.Repeats(read.Gist(send.Gist)) {
			last, evidence = send, append(evidence, send.ID)
		}
	}
	if last == nil {
		return nil
	}
	if len(evidence) == 1 && (unseen || c.firstWaiting(func(m *state.Inbound) bool { return m.Question && c.covers(m) }) != nil) {
		return nil // a status line may be said once more, to a direct question
	}
	return found("Lane "+excerpt(last.Lane)+" said this "+ago(c.now.Sub(last.At))+", and no fact has changed.", evidence...)
}
