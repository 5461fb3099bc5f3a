package decide

import (
	"fmt"
	"time"

	"github.com/tacet-gate/tacet/events"
)

func rateCap(c *trial) *finding {
	limit := c.policy.RateCap
	// Status lines leave room for the reply that they announce.
	hasResult := c.draft.Kind == events.KindReply && !c.reading.Progress
	var ids []string
	var times []time.Time
	for i := range c.thread.Sends {
		send := &c.thread.Sends[i]
		unasked := send.Turn > c.thread.Asked.Turn && send.Said() && !send.Human && c.now.Sub(send.At) < limit.Window
		if unasked && send.Continues == 0 && (!send.Progress || !hasResult) {
			ids, times = append(ids, send.ID), append(times, send.At)
		}
	}
	if len(ids) < limit.Sends {
		return nil
	}
	why := fmt.Sprintf("We have sent %d messages within %s, and no person has asked for more.", len(ids), span(limit.Window))
	return found(why, ids...).until(times[len(times)-limit.Sends].Add(limit.Window))
}
