package main

import (
	"cmp"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// conversation is what the gate shows the judge, or false if it would not ask.
// It must match recentTurns and opine in processors/gate, which are not exported.
func conversation(c *lab.Case, t *state.Thread) (turns []gate.Turn, ok bool) {
	const turnsShown, longestTurn = 12, 4000
	type message struct {
		from, text string
		mark       state.Mark
		waiting    bool
	}
	var all []message
	hasCode := slices.ContainsFunc(t.Sends, func(send state.Send) bool { return send.Essential == events.EssentialCode })
	for _, m := range t.Inbounds {
		if class := read.Class(m.Class); hasCode && (class == read.Echo || class == read.Reaction || class == read.AutoReply) {
			continue
		}
		text := ""
		if in := c.Steps[m.Sequence-1].Input("case").Inbound; in != nil {
			text = cmp.Or(in.Text, in.HTML)
		}
		if m.Waiting() && (text == "" || len(text) > longestTurn) {
			return nil, false
		}
		all = append(all, message{"person", wire.Clip(text, longestTurn), m.Mark, m.Waiting()})
	}
	for _, send := range t.Sends {
		if !send.Said() || send.Text == "" {
			continue
		}
		m := message{from: "assistant", text: send.Text, mark: send.Mark}
		if send.Essential == events.EssentialCode {
			m.text = events.HiddenCode
		}
		if send.Human {
			m.from = "staff"
		}
		all = append(all, m)
	}
	slices.SortFunc(all, func(a, b message) int {
		return cmp.Or(a.mark.At.Compare(b.mark.At), cmp.Compare(a.mark.Turn, b.mark.Turn))
	})
	for i, m := range all {
		if turns != nil || m.waiting || i >= len(all)-turnsShown {
			turns = append(turns, gate.Turn{From: m.from, Text: m.text})
		}
	}
	return turns, true
}
