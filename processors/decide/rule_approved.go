package decide

import (
	"strings"

	"github.com/tacet-gate/tacet/events"
)

func approved(c *trial) *finding {
	if !isApproved(c.draft) {
		return nil
	}
	return found("The draft was approved by " + excerpt(c.draft.ApprovedBy) + ".")
}

func isApproved(d *events.Draft) bool { return strings.TrimSpace(d.ApprovedBy) != "" }
