package decide

func stateUnknown(c *trial) *finding {
	if !c.thread.Unknown {
		return nil
	}
	return &finding{why: "The thread's state is unreadable and could not be rebuilt.", doubtful: true}
}
