package decide

import (
	"fmt"
	"time"

	"github.com/tacet-gate/tacet/events"
)

func ceiling(c *trial) *finding {
	limits := c.policy.Ceiling
	if c.atDailyCeiling() {
		return found(fmt.Sprintf("The thread hit the ceiling of %d sends a day, which holds until a hand-back.", limits.Daily))
	}
	if hour := within(c.thread.SendTimes, c.now, time.Hour); len(hour) >= limits.Hourly {
		return found(fmt.Sprintf("The thread is at the ceiling of %d sends an hour.", limits.Hourly)).
			until(hour[len(hour)-limits.Hourly].Add(time.Hour))
	}
	return nil
}

func (c *trial) atDailyCeiling() bool {
	return !c.thread.Facts.HeldAt.IsZero() || len(within(c.thread.SendTimes, c.now, 24*time.Hour)) >= c.policy.Ceiling.Daily
}

// capped follows a draft that the ceiling or the rate cap withheld.
func (c *trial) capped() {
	facts := &c.thread.Facts
	if facts.HeldAt.IsZero() && c.enforces(ceilingRule) && c.atDailyCeiling() {
		facts.HeldAt = c.now
		// An item about a cap that lifts by itself must not hide one that does not.
		c.settleAll("The daily ceiling replaces it.", events.AttentionCapReached)
	}
	detail := ""
	if !facts.HeldAt.IsZero() {
		detail = "the daily ceiling holds until a hand-back"
	}
	c.raise(c.concern(events.AttentionCapReached, 0, detail))
}
