package decide

import "github.com/tacet-gate/tacet/state"

func danger(c *trial) *finding {
	m := c.firstWaiting(func(m *state.Inbound) bool { return m.Danger && c.covers(m) })
	if m == nil {
		return nil
	}
	return found("It is the first reply to a message about danger.", m.ID)
}
