package decide

func forbidden(c *trial) *finding {
	if name := c.policy.Forbids(c.draft.Kind, c.in.Source, c.channel, c.reading.Plain, c.draft.Subject); name != "" {
		return found("It breaks the hard rule " + quoted(name) + ".")
	}
	if c.draft.Kind.IsTimer() && c.reading.Guilt {
		return found("It uses guilt to keep the person talking.")
	}
	return nil
}
