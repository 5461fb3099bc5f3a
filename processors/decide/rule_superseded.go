package decide

import (
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

func superseded(c *trial) *finding {
	if m := c.target; m != nil && m.Corrected && m != c.newest {
		return found("The person has since corrected the message that it answers.", m.ID, c.newest.ID)
	}
	if later := c.laterInBurst(); later != nil && c.continues == 0 && c.hasNews() == read.NoNews {
		return found("It has no news, and the person has since written more.", c.target.ID, later.ID)
	}
	asked, scheduled := c.thread.Asked, c.draft.ScheduledAt
	if !scheduled.IsZero() && asked.At.After(scheduled) {
		return found("The person wrote after it was scheduled.", asked.ID)
	}
	return nil
}

// laterInBurst returns a message that still waits, and whose reply will answer the draft's target too.
func (c *trial) laterInBurst() *state.Inbound {
	// The later reply may not answer a question, and a bare "Of course!" does.
	if c.target == nil || c.target.Question || c.wordless || !c.reading.Stock && !c.reading.Filler && !c.reading.Farewell {
		return nil
	}
	return c.firstWaiting(func(m *state.Inbound) bool {
		return m.Turn > c.target.Turn && !m.At.Before(c.target.At) && sameChannel(m.Channel, c.target.Channel)
	})
}
