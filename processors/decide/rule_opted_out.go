package decide

import (
	"time"

	"github.com/tacet-gate/tacet/events"
)

// confirmWithin is how long after an opt-out its one confirmation may go out.
const confirmWithin = 15 * time.Minute

func optedOut(c *trial) *finding {
	if other := c.otherSpelling(c.channel); other != nil && other.Status == events.ConsentOut {
		return found("The person opted out under another spelling of this address, "+quoted(other.Thread)+".", other.Event)
	} else if other != nil && other.Status == events.ConsentIn {
		return halted(c)
	}
	out := c.thread.Facts.OptOut(c.channel)
	switch {
	case out == nil:
		return halted(c)
	case c.draft.Essential != events.EssentialOptOutConfirmation:
		return found("The person opted out and has not opted back in.", out.By)
	case out.Confirmed:
		return found("The person opted out, and the one confirmation has gone out or is too late.", out.By)
	case c.now.Sub(out.At) > confirmWithin:
		return found("The person opted out "+ago(c.now.Sub(out.At))+", and a confirmation goes within "+span(confirmWithin)+" or not at all.", out.By)
	}
	return nil
}

func halted(c *trial) *finding {
	stop := c.thread.Facts.Halted(c.channel)
	if stop == nil || c.draft.Kind == events.KindReply || c.draft.Essential != "" {
		return nil
	}
	f := found("The person said stop, and has not asked for anything since.", stop.By)
	f.halt = true
	return f
}

// confirmBy is when the draft is too late, if it confirms an opt-out. Otherwise it is zero.
func (c *trial) confirmBy() time.Time {
	if c.draft.Essential != events.EssentialOptOutConfirmation {
		return time.Time{}
	}
	if out := c.thread.Facts.OptOut(c.channel); out != nil {
		return out.At.Add(confirmWithin)
	}
	return time.Time{}
}
