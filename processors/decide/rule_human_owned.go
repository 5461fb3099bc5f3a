package decide

import (
	"cmp"

	"github.com/tacet-gate/tacet/events"
)

func humanOwned(c *trial) *finding {
	if owner := &c.thread.Facts.Owner; owner.Status == events.OwnerHuman {
		return found("The thread was taken over by "+cmp.Or(owner.Name, "a person")+".", owner.By)
	}
	if staff := c.thread.Staff; c.staffHolds() {
		return found("Staff wrote to the person "+ago(c.now.Sub(staff.At))+", so the thread is theirs.", staff.ID).
			until(staff.At.Add(c.policy.Takeover.StaffHold))
	}
	return nil
}
