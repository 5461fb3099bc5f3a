package decide

import "github.com/tacet-gate/tacet/processors/read"

func closer(c *trial) *finding {
	if c.isWelcome() {
		return nil
	}
	return c.nothingToAdd(read.Closer, "The person closed the conversation, and the draft adds nothing.")
}

func reaction(c *trial) *finding {
	return c.nothingToAdd(read.Reaction, "The person only reacted, and the draft adds nothing.")
}

func holdOn(c *trial) *finding {
	return c.nothingToAdd(read.HoldOn, "The person asked us to hold on, and the draft adds nothing.")
}

func (c *trial) nothingToAdd(class read.Class, why string) *finding {
	if !c.answersOnly(class) || c.hasNews() != read.NoNews {
		return nil
	}
	return found(why, c.newest.ID)
}

// isWelcome reports whether this is the one "you're welcome" that the policy allows.
func (c *trial) isWelcome() bool {
	return c.policy.AllowOneWelcome && c.thread.Farewells == 0 && c.answersOnly(read.Closer) &&
		c.hasNews() == read.NoNews && !c.reading.Status
}
