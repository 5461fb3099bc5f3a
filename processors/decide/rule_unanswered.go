package decide

import (
	"fmt"
	"slices"
)

func unanswered(c *trial) *finding {
	count := c.unansweredTimers()
	if count < c.policy.Timers.MaxUnanswered {
		return nil
	}
	f := found(fmt.Sprintf("The person has not answered our last %d timers.", count))
	for _, send := range slices.Backward(c.thread.Sends) {
		if send.Kind.IsTimer() && send.Said() && len(f.evidence) < count {
			f.evidence = slices.Insert(f.evidence, 0, send.ID)
		}
	}
	if rearm := c.policy.Timers.RearmAfter; rearm > 0 {
		f.retryAt = c.thread.LastTimer.Add(rearm)
	}
	return f
}
