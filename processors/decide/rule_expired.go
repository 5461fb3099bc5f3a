package decide

import (
	"time"

	"github.com/tacet-gate/tacet/state"
)

func expired(c *trial) *finding {
	if !c.decidedAt.After(c.sendBy()) {
		return nil
	}
	if own := c.draft.ExpiresAt; !own.IsZero() && c.decidedAt.After(own) {
		return found("The lane's own deadline for it passed " + ago(c.decidedAt.Sub(own)) + ".")
	}
	if by := c.confirmBy(); !by.IsZero() && c.decidedAt.After(by) {
		return found("The time for confirming the opt-out passed " + ago(c.decidedAt.Sub(by)) + ".")
	}
	kind := c.draft.Kind
	return found("The draft is " + span(c.decidedAt.Sub(c.at)) + " old, and a " + string(kind) +
		" keeps for " + span(c.policy.Expiry.MaxAge(kind)) + ".")
}

func (c *trial) sendBy() time.Time {
	own := earliest(state.Moment(c.draft.ExpiresAt), c.confirmBy())
	return earliest(c.at.Add(c.policy.Expiry.MaxAge(c.draft.Kind)), own)
}
