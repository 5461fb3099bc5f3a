package decide

func firstSight(c *trial) *finding {
	switch timer := c.draft.Kind.IsTimer(); {
	case !timer && c.newest == nil:
		return found("It is a reply, and the gate has seen no message to reply to.")
	case timer && !c.thread.Spoke && c.anyWaiting() == nil:
		return found("It is a timer on a thread where we never spoke and nobody is waiting.")
	}
	return nil
}
