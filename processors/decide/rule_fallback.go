package decide

func fallback(c *trial) *finding {
	if !c.reading.Fallback {
		return nil
	}
	return found("The draft is a canned failure or leaked machinery, not a message.")
}
