package decide

import (
	"fmt"

	"github.com/tacet-gate/tacet/processors/read"
)

func loop(c *trial) *finding {
	t, limits := c.thread, c.policy.Loop
	switch {
	case c.newest == nil:
	case t.Stale >= limits.Sends && !read.Novel(c.reading.Gist, saidGists(t)):
		return found(fmt.Sprintf("We have sent %d messages with nothing new from either side.", t.Stale), c.newest.ID)
	case t.Farewells >= limits.Farewells && c.answersPleasantry() && c.slipsPastCloser():
		return found(fmt.Sprintf("Our last %d messages only traded thanks and goodbyes.", t.Farewells), c.newest.ID)
	}
	return nil
}

// slipsPastCloser reports whether the draft has no clear news, and yet one side
// or the other is too flowery for the closer rule to be sure.
func (c *trial) slipsPastCloser() bool {
	news := c.hasNews()
	return (news != read.HasNews || c.reading.Farewell) && (news != read.NoNews || c.anyWaiting() != nil)
}
