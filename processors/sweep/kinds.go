package sweep

import (
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/read"
)

const (
	// replyWithin is how soon after the person's message anything of ours is a reply.
	replyWithin = 30 * time.Minute
	// burstGap joins the parts of a reply that was sent as several messages.
	burstGap = 5 * time.Minute
	// answerHorizon is how late a message still answers one that waits.
	answerHorizon = 7 * 24 * time.Hour
	// confirmWithin is how soon after an opt-out our message is its confirmation.
	confirmWithin = 5 * time.Minute
)

// guessKind fills in what a lane would have said of its draft. In doubt it
// picks a notice, which the fewest rules withhold.
func (c *trial) guessKind(t *turn, d *events.Draft) {
	if out := c.state.Facts.OptOut(t.channel); out != nil && !out.Confirmed && t.at.Sub(out.At) <= confirmWithin {
		d.Essential = events.EssentialOptOutConfirmation
	}
	if t.at.Sub(c.heard) <= replyWithin && !c.replied.After(c.heard) || t.at.Sub(c.replied) <= burstGap {
		d.Kind = events.KindReply
		return
	}
	decide.Age(&c.state, c.policy, t.at) // a thread that the gate would have forgotten starts again
	reading := c.policy.Reader.Draft(read.Outbound{Text: d.Text, HTML: d.HTML, Media: d.Media})
	checksIn := reading.Filler || reading.Guilt
	switch {
	case t.at.Sub(c.owedSince) <= answerHorizon && !checksIn:
		d.Kind = events.KindReply
	case t.at.Sub(c.heard) <= answerHorizon && c.heard.After(c.replied) && reading.Farewell && !checksIn:
		d.Kind = events.KindReply
	case !c.state.Spoke && c.owedSince.IsZero():
		d.Kind = events.KindNotice
	case c.unprompted != "":
		d.Kind = c.unprompted
	case checksIn, reading.Asks != read.AskNothing:
		d.Kind = events.KindFollowup
	default:
		d.Kind = events.KindNotice
	}
}
