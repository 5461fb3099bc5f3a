package decide

import "github.com/tacet-gate/tacet/events"

func essential(c *trial) *finding {
	sort := c.draft.Essential
	if sort == "" || sort == events.EssentialHandoff && c.handoffSent() {
		return nil
	}
	return found("The draft is essential (" + string(sort) + ").")
}

func (c *trial) handoffSent() bool {
	sent := c.thread.Handoff
	return !sent.IsZero() && (c.humanOwned() || c.now.Sub(sent) < handoffLead)
}
