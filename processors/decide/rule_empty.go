package decide

func empty(c *trial) *finding {
	if !c.isBlank() || c.reading.Token || c.reading.Fallback {
		return nil
	}
	return found("The draft has no text, HTML or media.")
}
