package decide

import "github.com/tacet-gate/tacet/events"

func stateUnknown(c *trial) *finding {
	if c.thread.Unknown {
		return &finding{why: "The thread's state is unreadable and could not be rebuilt.", doubtful: true}
	}
	if other := c.otherSpelling(c.channel); other != nil && other.Status == events.ConsentUnknown {
		why := "The state of " + quoted(other.Thread) + ", another spelling of this address, was lost; check its consent, and hand that thread back."
		return &finding{why: why, doubtful: true}
	}
	return nil
}
