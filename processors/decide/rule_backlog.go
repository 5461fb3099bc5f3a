package decide

import "github.com/tacet-gate/tacet/state"

func backlog(c *trial) *finding {
	if c.target == nil || !c.target.Backlog {
		return nil
	}
	// History that was loaded late must not hide a live question.
	if c.draft.InReplyTo == "" && c.firstWaiting(func(m *state.Inbound) bool { return !m.Backlog }) != nil {
		return nil
	}
	return found("It answers history: the message was already old when the gate first saw it.", c.target.ID)
}
