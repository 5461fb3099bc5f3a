package decide

func restraint(c *trial) *finding {
	upset, pause := c.thread.Upset, c.policy.Timers.Restraint
	if upset.IsZero() || c.now.Sub(upset.At) >= pause {
		return nil
	}
	return found("The person was upset "+ago(c.now.Sub(upset.At))+".", upset.ID).until(upset.At.Add(pause))
}
