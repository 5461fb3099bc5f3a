package decide

import (
	"fmt"

	"github.com/tacet-gate/tacet/processors/read"
)

func loop(c *trial) *finding {
	t, limits := c.thread, c.policy.Loop
	switch {
	case c.newest == nil:
	case c.newest.Swift && c.newest.Machine:
		return found("The other side keeps answering faster than a person can type.", c.newest.ID)
	case t.Stale >= limits.Sends && !c.advances(&c.reading):
		return found(fmt.Sprintf("We have sent %d messages with nothing new from either side.", t.Stale), c.newest.ID)
	case t.Farewells >= limits.Farewells && c.answersPleasantry() && c.slipsPastCloser():
		return found(fmt.Sprintf("Our last %d replies only traded thanks and goodbyes.", t.Farewells), c.newest.ID)
	}
	return nil
}

func (s *Step) advances(reading *read.Draft) bool {
	return reading.Advances(saidGists(s.thread), inboundGists(s.thread))
}

// slipsPastCloser reports whether the draft is a sign-off, and yet one side or
// the other is too flowery for the closer rule to be sure.
func (c *trial) slipsPastCloser() bool {
	return c.signsOff() && (c.hasNews() != read.NoNews || c.anyWaiting() != nil)
}

// signsOff reports whether the draft, as an answer to a pleasantry, is only another.
func (c *trial) signsOff() bool {
	news := c.hasNews()
	return news == read.NoNews && !c.reading.Status || news == read.MaybeNews && c.reading.Farewell
}

// tradesFarewell reports whether the draft counts towards a loop of goodbyes.
func (c *trial) tradesFarewell() bool {
	return c.reading.Farewell || c.answersPleasantry() && c.signsOff()
}
