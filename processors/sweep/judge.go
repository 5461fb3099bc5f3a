package sweep

import (
	"cmp"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
	"github.com/tacet-gate/tacet/state"
)

// turn is a message with the gate's reading of it, or its verdict on it.
type turn struct {
	*archive.Message
	id      string
	at      time.Time // the gate's clock, which is made up in an untimed thread
	channel string

	// Of the person's messages.
	owed, direct, closes bool

	// Of ours.
	kind        events.Kind
	inReplyTo   string
	guessed     bool // its kind
	failed      bool
	withheld    events.Reason
	explanation string
}

// isAutomated reports a message that the gate would have had to judge.
func (t *turn) isAutomated() bool { return t.Role == archive.Bot && !t.failed }

// isAnswer reports a message that answered the person, whatever the gate thinks of it.
func (t *turn) isAnswer() bool {
	switch t.withheld {
	case events.ReasonDeclared, events.ReasonEmpty, events.ReasonFallback:
		return false
	}
	return !t.failed && (t.Role == archive.Staff || t.kind == events.KindReply)
}

// trial is one thread on its way through the gate.
type trial struct {
	policy     *policy.Policy
	unprompted events.Kind
	thread     *archive.Thread
	state      state.Thread
	turns      []turn

	heard, owedSince, replied time.Time
}

// An untimed thread runs on a clock of its own, a second to a message.
var untimedStart = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func (s *sweeper) judge(thread *archive.Thread, progress func(int)) []turn {
	c := &trial{policy: s.policyFor(thread), unprompted: s.Unprompted, thread: thread, turns: make([]turn, len(thread.Messages))}
	failed := failedDrafts(thread)
	clock := untimedStart
	for i, m := range thread.Messages {
		if clock = clock.Add(time.Second); thread.Timed || m.Time().After(clock) {
			clock = m.Time()
		}
		t := &c.turns[i]
		*t = turn{Message: m, at: clock}
		in := c.input(t, i)
		t.id, t.channel = in.ID, c.channelOf(in)
		if t.failed = m.Role != archive.Person && m.Failed || in.Draft != nil && failed[in.ID]; !t.failed {
			c.feed(t, in)
		}
		if progress != nil {
			progress(1)
		}
	}
	return c.turns
}

func (c *trial) feed(t *turn, in *wire.Input) {
	if in.Draft != nil && in.Draft.Kind == "" {
		t.guessed = true
		c.guessKind(t, in.Draft)
	}
	step := decide.Begin(&c.state, in, decide.Controls{Policy: c.policy})
	switch {
	case step.NeedsVerdict():
		out := step.Decide(t.at)
		step.Apply(out)
		t.kind, t.inReplyTo = in.Draft.Kind, in.Draft.InReplyTo
		t.withheld, t.explanation = wouldWithhold(out)
	case in.Inbound != nil:
		c.noteReading(t)
	}
	if t.isAnswer() {
		c.owedSince = time.Time{}
	}
	if t.kind == events.KindReply {
		c.replied = t.at
	}
}

// wouldWithhold gives the reason and the sentence of the rule that stands
// against a draft, also if it is only in shadow.
func wouldWithhold(out wire.Output) (events.Reason, string) {
	v := out.Verdict
	would := cmp.Or(v.Would, &events.Would{Verdict: out.Outcome(), Reason: v.Reason})
	if would.Verdict == events.OutcomeDeliver {
		return "", ""
	}
	first := slices.IndexFunc(v.Trace, func(fired events.RuleTrace) bool { return fired.Rule != string(events.ReasonObserved) })
	return would.Reason, v.Trace[max(0, first)].Detail
}

func (c *trial) noteReading(t *turn) {
	i := slices.IndexFunc(c.state.Inbounds, func(m state.Inbound) bool { return m.Turn == c.state.Turn })
	if i < 0 {
		return
	}
	m := &c.state.Inbounds[i]
	class := read.Class(m.Class)
	t.owed, t.direct = m.Owed, m.Question
	// After a question that still waits, "thanks" closes nothing.
	t.closes = (class == read.Closer || class == read.Reaction) && c.owedSince.IsZero()
	if c.heard = t.at; t.owed {
		c.owedSince = t.at
	}
	if !c.owedSince.IsZero() && t.at.Sub(c.owedSince) > answerHorizon {
		c.owedSince = time.Time{}
	}
}
