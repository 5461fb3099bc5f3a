package decide

import (
	"time"

	"github.com/tacet-gate/tacet/events"
)

func tooSoon(c *trial) *finding {
	last, gap := c.thread.LastMessage, c.quietNeeded()
	if last.IsZero() || c.now.Sub(last) >= gap {
		return nil
	}
	why := "The last message was " + ago(c.now.Sub(last)) + ", and this " + string(c.draft.Kind) + " waits for " + span(gap) + " of quiet."
	return found(why, c.messagesAt(last)...).until(last.Add(gap))
}

func (c *trial) quietNeeded() time.Duration {
	gaps := c.policy.Timers.HeartbeatGaps
	switch {
	case c.draft.Kind == events.KindFollowup:
		return c.policy.Timers.FollowupGap
	case len(gaps) == 0:
		return 0
	}
	return gaps[min(c.unansweredTimers(), len(gaps)-1)]
}

func (c *trial) messagesAt(at time.Time) (ids []string) {
	if c.newest != nil && c.newest.At.Equal(at) {
		ids = append(ids, c.newest.ID)
	}
	if sends := c.thread.Sends; len(sends) > 0 && sends[len(sends)-1].At.Equal(at) {
		ids = append(ids, sends[len(sends)-1].ID)
	}
	return ids
}
