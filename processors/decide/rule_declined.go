package decide

func declined(c *trial) *finding {
	if c.thread.Declined.IsZero() {
		return nil
	}
	return found("The person said that they are not interested, and has not come back.", c.thread.Declined.ID)
}
