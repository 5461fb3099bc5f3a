package decide

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// trial is a draft beside its thread: all that the rules may look at.
type trial struct {
	*Step
	draft     *events.Draft
	reading   read.Draft
	channel   string // lower case
	scope     policy.Scope
	decidedAt time.Time

	newest *state.Inbound // nil if nobody has written
	// target is the message that a reply answers. It is nil for other kinds, and
	// when in_reply_to names a message that the thread does not hold.
	target *state.Inbound

	to, occurrence uint64 // as a state.Send holds them
	part           events.Part
	continues      uint64 // the turn of the first part that went out, if this is a later one

	news      read.News
	newsKnown bool
	wordless  bool // a draft that advice supposes
}

func (s *Step) newTrial(decidedAt time.Time) *trial {
	d := s.in.Draft
	c := &trial{Step: s, draft: d, channel: channelKey(s.channelOf(d.Channel)), decidedAt: decidedAt}
	c.scope = s.scope(d)
	c.reading = s.readOurs(read.Outbound{Text: d.Text, HTML: d.HTML, Subject: d.Subject, Media: d.Media, Secret: isCode(d)})
	c.to = s.recipientOf(d.To)
	if d.Occurrence != "" {
		c.occurrence = hashOf(d.Occurrence) | 1
	}
	c.part, c.continues = s.partOf(d.Part, c.reading.Part, c.channel, c.to, c.occurrence)

	if inbounds := s.thread.Inbounds; len(inbounds) > 0 {
		c.newest = &inbounds[len(inbounds)-1]
	}
	if d.Kind == events.KindReply {
		c.target = c.findTarget()
	}
	return c
}

// findTarget gives a reply that names no message the newest one, or the
// newest on its own channel if something is waiting there.
func (c *trial) findTarget() *state.Inbound {
	var newest, onChannel *state.Inbound
	waitingHere := false
	for i := range c.thread.Inbounds {
		m := &c.thread.Inbounds[i]
		switch id := c.draft.InReplyTo; {
		case id == m.ID:
			newest = m
		case id == "" && c.mayHaveSeen(m):
			newest = m
			if sameChannel(m.Channel, c.channel) {
				onChannel, waitingHere = m, waitingHere || m.Waiting()
			}
		}
	}
	if waitingHere {
		return onChannel
	}
	return newest
}

// mayHaveSeen is false of a message that came between the parts of the draft's.
func (c *trial) mayHaveSeen(m *state.Inbound) bool { return c.continues == 0 || m.Turn < c.continues }

func (s *Step) scope(d *events.Draft) policy.Scope {
	return s.policy.Scope(s.in.Source, channelKey(s.channelOf(d.Channel)))
}

func (c *trial) enforces(rule policy.Rule) bool { return c.scope.Mode(rule) == policy.On }

// covers reports whether the draft, once delivered, answers a message.
func (c *trial) covers(m *state.Inbound) bool {
	if c.target == nil || !sameChannel(m.Channel, c.target.Channel) {
		return false
	}
	if c.draft.InReplyTo == "" {
		return c.mayHaveSeen(m) && !c.belongsElsewhere(m)
	}
	return m.Turn <= c.target.Turn && !m.At.After(c.target.At)
}

// belongsElsewhere reports whether a reply that names no message is part of another talk than
// a message's: it leaves by another channel, and holds a code or has messages there to answer.
func (c *trial) belongsElsewhere(m *state.Inbound) bool {
	if sameChannel(m.Channel, c.channel) {
		return false
	}
	onItsChannel := func(other state.Inbound) bool { return other.Channel != "" && sameChannel(other.Channel, c.channel) }
	return isCode(c.draft) || (!m.Danger && slices.ContainsFunc(c.thread.Inbounds, onItsChannel))
}

// firstWaiting returns the oldest unanswered message that passes a test, or nil.
func (c *trial) firstWaiting(test func(*state.Inbound) bool) *state.Inbound {
	for i := range c.thread.Inbounds {
		if m := &c.thread.Inbounds[i]; m.Waiting() && test(m) {
			return m
		}
	}
	return nil
}

func (c *trial) anyWaiting() *state.Inbound {
	return c.firstWaiting(func(*state.Inbound) bool { return true })
}

// answersOnly reports whether the reply has nothing to answer but the newest
// message, and that is of one class.
func (c *trial) answersOnly(class read.Class) bool {
	return c.target != nil && read.Class(c.newest.Class) == class && c.anyWaiting() == nil
}

// answersPleasantry reports whether the reply has nothing to answer but thanks,
// goodbyes and reactions.
func (c *trial) answersPleasantry() bool {
	if c.target == nil {
		return false
	}
	class := read.Class(c.newest.Class)
	return (class == read.Closer || class == read.Reaction || c.newest.Farewell) &&
		c.firstWaiting(func(m *state.Inbound) bool { return !m.Farewell }) == nil
}

func (c *trial) hasNews() read.News {
	if !c.newsKnown {
		c.news, c.newsKnown = c.reading.News(saidGists(c.thread), inboundGists(c.thread)), true
	}
	return c.news
}

// isBlank reports whether nothing would reach the person.
func (c *trial) isBlank() bool { return c.reading.Blank && len(c.draft.Media) == 0 }

// unansweredTimers is the count that the rules go by, after any rearming.
func (s *Step) unansweredTimers() int {
	if rearm := s.policy.Timers.RearmAfter; rearm > 0 && s.now.Sub(s.thread.LastTimer) >= rearm {
		return 0
	}
	return s.thread.Timers
}

func isCode(d *events.Draft) bool { return d.Essential == events.EssentialCode }

// quote is quoted, for words of the draft's that may hold a code.
func (c *trial) quote(text string) string {
	if isCode(c.draft) && text != "" {
		return quoted(events.HiddenCode)
	}
	return quoted(text)
}
