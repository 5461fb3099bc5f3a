package decide

import "github.com/tacet-gate/tacet/processors/read"

func echo(c *trial) *finding {
	return c.notAPerson(read.Echo, "The last message is our own text coming back.")
}

func autoReply(c *trial) *finding {
	return c.notAPerson(read.AutoReply, "The last message is an automatic notice that nobody wrote.")
}

func notAddressed(c *trial) *finding {
	return c.notAPerson(read.NotAddressed, "The last message was not addressed to us.")
}

func (c *trial) notAPerson(class read.Class, why string) *finding {
	if !c.answersOnly(class) {
		return nil
	}
	return found(why, c.newest.ID)
}
