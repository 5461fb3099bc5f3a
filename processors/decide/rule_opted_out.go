package decide

import "github.com/tacet-gate/tacet/events"

func optedOut(c *trial) *finding {
	if other := c.otherSpelling(c.channel); other != nil && other.Status == events.ConsentOut {
		return found("The person opted out under another spelling of this address, "+quoted(other.Thread)+".", other.Event)
	} else if other != nil {
		return nil
	}
	out := c.thread.Facts.OptOut(c.channel)
	switch {
	case out == nil:
		return nil
	case c.draft.Essential != events.EssentialOptOutConfirmation:
		return found("The person opted out and has not opted back in.", out.By)
	case out.Confirmed:
		return found("The person opted out, and has had the one confirmation.", out.By)
	}
	return nil
}
