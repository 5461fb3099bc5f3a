package transcript

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/duration"
)

// Advice prints what the gate advises on a thread.
func (p *Printer) Advice(a *events.Advice) {
	p.Heading(a.Thread + ": " + a.Explanation)
	if a.NeedsAnswer == events.CannotTell {
		return
	}
	p.owed(a.Owner, a.OpenPromises, a.AsOf)
	if a.Channel != "" {
		p.line("channel", "", p.plain, a.Channel)
	}

	p.section("A draft now")
	for _, kind := range []events.Kind{events.KindReply, events.KindFollowup, events.KindHeartbeat, events.KindNotice} {
		o := a.For(kind)
		if o.Passes == events.Yes {
			p.line(string(kind), "✓", p.good, "would pass")
			continue
		}
		text := fmt.Sprintf("would be withheld (%s): %s", o.Reason, o.Explanation)
		if !o.From.IsZero() {
			text += " It passes " + relative(o.From, a.AsOf, "") + "."
		}
		p.line(string(kind), "✗", p.warning, text)
	}

	if len(a.Said) > 0 {
		p.section("Said lately")
		p.sends(a.Said, a.AsOf, " ago")
	}
}

func (p *Printer) owed(owner events.Owner, promises []events.Promise, now time.Time) {
	p.line("owner", "", p.plain, strings.TrimSuffix(string(owner.Status)+" ("+owner.Name+")", " ()"))
	for _, promise := range promises {
		text := cmp.Or(promise.About, promise.Promise)
		if promise.Name != "" {
			text += ", owed by " + promise.Name
		}
		if !promise.DueAt.IsZero() {
			text += ", due " + relative(promise.DueAt, now, " ago")
		}
		p.line("promise", "", p.plain, text)
	}
}

func (p *Printer) sends(sends []events.LastSend, now time.Time, past string) {
	for _, send := range sends {
		speaker, note := send.Source, relative(send.Time, now, past)
		if send.Author == events.AuthorHuman {
			speaker = "staff"
		}
		if send.Receipt != "" {
			note += ", " + string(send.Receipt)
		}
		p.line(speaker, "", p.plain, send.Text+" ("+note+")")
	}
}

func relative(at, now time.Time, past string) string {
	gap := at.Sub(now).Abs().Round(time.Second)
	if gap > 10*time.Minute {
		gap = gap.Round(time.Minute)
	}
	if at.After(now) {
		return "in " + duration.Format(gap)
	}
	return duration.Format(gap) + past
}
