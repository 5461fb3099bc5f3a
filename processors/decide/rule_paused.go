package decide

import (
	"cmp"
	"strings"
)

func paused(c *trial) *finding {
	for _, p := range c.pauses {
		if p.Lane != "" && p.Lane != c.in.Source || p.Channel != "" && !strings.EqualFold(p.Channel, c.channel) {
			continue
		}
		what := "everything"
		if p.Lane != "" {
			what = "this lane"
		} else if p.Channel != "" {
			what = "this channel"
		}
		return found(cmp.Or(excerpt(p.Name), "An operator")+" paused "+what+".", p.id)
	}
	return nil
}
