package decide

func superseded(c *trial) *finding {
	if m := c.target; m != nil && m.Corrected && m != c.newest {
		return found("The person has since corrected the message that it answers.", m.ID, c.newest.ID)
	}
	asked, scheduled := c.thread.Asked, c.draft.ScheduledAt
	if !scheduled.IsZero() && asked.At.After(scheduled) {
		return found("The person wrote after it was scheduled.", asked.ID)
	}
	return nil
}
