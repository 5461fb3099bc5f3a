package decide

func fallback(c *trial) *finding {
	if !c.reading.Fallback || isApproved(c.draft) && !c.isBlank() {
		return nil
	}
	return found("The draft is machine text, such as an error, a tool call, a model's notes or an unfilled placeholder.")
}
