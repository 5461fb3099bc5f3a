package decide

import "github.com/tacet-gate/tacet/events"

func awaitingTeam(c *trial) *finding {
	if m := c.anyWaiting(); m != nil {
		return found("The next move is ours: the person is waiting for an answer.", m.ID)
	}
	facts := &c.thread.Facts
	if facts.Owner.Status == events.OwnerEscalated {
		return found("The next move is ours: the thread is escalated.", facts.Owner.By)
	}
	for i := range facts.Promises {
		if p := &facts.Promises[i]; p.Open && (p.Due.IsZero() || p.Due.After(c.now)) {
			return found("The next move is ours: a promise is still open.", p.By).until(p.Due)
		}
	}
	return nil
}
