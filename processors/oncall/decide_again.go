package oncall

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

// decideAgain folds the thread as the gate did, following the recorded
// verdicts. Another policy gets a fold of its own, which follows its own.
func (r *Replay) decideAgain(p past, inputs []*wire.Input, facts []byte, whatIf WhatIf) {
	if len(inputs) == 0 {
		return
	}
	first := inputs[0].Position
	mayLackStart := p.extent.Trimmed() && first.StoredAt.Sub(p.extent.First.StoredAt) < p.timeline.At(first).Policy.Memory.Idle
	decided := map[uint64]*Entry{}
	for i := range r.Entries {
		if e := &r.Entries[i]; e.Verdict != nil && e.Input != nil {
			e.Reproduced, decided[e.Input.Position.Sequence] = events.CannotTell, e
		}
	}

	thread := fold(inputs, facts, p.timeline.At, decided, func(e *Entry, again wire.Output) wire.Output {
		switch {
		case sameVerdict(again, e.Verdict):
			e.Reproduced = events.Yes
		case mayLackStart || again.Verdict.Policy != e.Verdict.Policy || lostState(e.Verdict):
			e.Again = new(RecordOf(again))
		default:
			e.Reproduced, e.Again = events.No, new(RecordOf(again))
		}
		return e.Verdict.Output()
	})
	r.explainWaiting(thread)
	r.noteUnreadable()
	if whatIf == nil {
		return
	}

	tried := map[*policy.Policy]*policy.Policy{}
	otherwise := func(at events.Position) decide.Controls {
		controls := p.timeline.At(at)
		if tried[controls.Policy] == nil {
			tried[controls.Policy] = whatIf(controls.Policy)
		}
		controls.Policy = tried[controls.Policy]
		return controls
	}
	fold(inputs, facts, otherwise, decided, func(e *Entry, instead wire.Output) wire.Output {
		if !sameOutcome(instead, e.Verdict) {
			e.Instead = new(RecordOf(instead))
		}
		return instead
	})
}

// fold calls judge with each new verdict, and goes on from the one that it returns.
func fold(inputs []*wire.Input, facts []byte, controlsAt func(events.Position) decide.Controls,
	decided map[uint64]*Entry, judge func(*Entry, wire.Output) wire.Output,
) *state.Thread {
	thread := &state.Thread{}
	if record, err := state.DecodeRecord(facts); err == nil {
		decide.Restore(thread, record, inputs[0].Position)
	}
	take := func(in *wire.Input) {
		for done := false; !done; {
			step := decide.Begin(thread, in, controlsAt(in.Position))
			if e := decided[step.Input().Position.Sequence]; step.NeedsVerdict() && e != nil {
				step.HeedRecorded(e.Verdict.Verdict)
				step.Apply(judge(e, step.Decide(e.Verdict.DecidedAt)))
			}
			done = step.Done()
		}
	}
	for _, in := range inputs {
		take(in)
	}
	if parked := thread.Parked; parked != nil {
		take(decide.Tick(inputs[0].Thread, events.Position{StoredAt: parked.Due}))
	}
	return thread
}

func sameOutcome(out wire.Output, r *Record) bool {
	v := out.Verdict
	return out.Outcome() == r.Outcome && v.Reason == r.Reason && v.WithoutCode().Text == r.WithoutCode().Text && meaning(out) == meaning(r.Output())
}

// meaning is what the rules made of a draft, enforced or not.
func meaning(out wire.Output) events.Would {
	return *cmp.Or(out.Verdict.Would, &events.Would{Verdict: out.Outcome(), Reason: out.Verdict.Reason})
}

func sameVerdict(out wire.Output, r *Record) bool {
	v, message := out.Verdict.WithoutCode(), r.WithoutCode()
	return sameOutcome(out, r) && v.Certain == r.Certain && v.RetryAt.Equal(r.RetryAt) && slices.Equal(v.Evidence, r.Evidence) &&
		v.Class == r.Class && v.Channel == r.Channel && v.HTML == message.HTML && slices.Equal(v.Media, message.Media)
}

func lostState(r *Record) bool {
	return slices.ContainsFunc(r.Trace, func(t events.RuleTrace) bool { return t.Rule == string(events.ReasonStateUnknown) })
}

// explainWaiting answers "why did this person get no answer?".
func (r *Replay) explainWaiting(thread *state.Thread) {
	for _, m := range thread.Inbounds {
		i := slices.IndexFunc(r.Entries, func(e Entry) bool { return e.Input != nil && e.Input.Position.Sequence == m.Sequence })
		if !m.Waiting() || i < 0 {
			continue
		}
		asked := r.Entries[i].Input.Inbound
		w := Waiting{ID: m.ID, Text: cmp.Or(asked.Text, asked.Subject, strings.Join(asked.Media, " ")), Why: "No lane has drafted a reply."}
		for _, e := range r.Entries[i:] {
			draft, _ := e.Data.(events.Draft)
			switch {
			case draft.Kind != events.KindReply || e.Resend:
			case draft.InReplyTo != "" && !slices.ContainsFunc(r.Entries[i:], func(later Entry) bool { return later.Type == events.TypeInbound && later.ID == draft.InReplyTo }):
			case e.Verdict == nil:
				w.Why, w.Verdict = "Its reply has had no verdict for "+time.Since(e.Time).Round(time.Second).String()+".", ""
			case e.Receipt != nil && e.Receipt.Status == events.ReceiptFailed:
				w.Why, w.Verdict = "Its reply could not be sent: "+cmp.Or(e.Receipt.Detail, "the sender gave no reason")+".", e.Verdict.ID
			case e.Receipt != nil && e.Receipt.Status == events.ReceiptUnclaimed:
				w.Why, w.Verdict = "Its reply has not been sent: "+cmp.Or(e.Receipt.Detail, "no sender has taken it")+".", e.Verdict.ID
			case e.Verdict.Outcome == events.OutcomeSilence:
				w.Why, w.Verdict = "Its reply was withheld ("+string(e.Verdict.Reason)+"). At the time: "+e.Verdict.Explanation, e.Verdict.ID
			}
		}
		r.Waiting = append(r.Waiting, w)
	}
}

// noteUnreadable adds the messages that could not be read, and that nothing has followed.
func (r *Replay) noteUnreadable() {
	for _, e := range slices.Backward(r.Entries) {
		if e.Type == events.TypeSent || e.Verdict != nil && e.Verdict.Outcome == events.OutcomeDeliver && e.Verdict.Draft.Kind == events.KindReply {
			return
		} else if e.Type == events.TypeInbound && e.Fault != "" {
			r.Waiting = append(r.Waiting, Waiting{ID: e.ID, Why: "Cannot tell whether it needs an answer, since it cannot be read: " + e.Fault + "."})
		}
	}
}
