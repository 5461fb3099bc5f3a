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
	p.line("owner", "", p.plain, strings.TrimSuffix(string(a.Owner.Status)+" ("+a.Owner.Name+")", " ()"))
	if a.Channel != "" {
		p.line("channel", "", p.plain, a.Channel)
	}
	for _, promise := range a.OpenPromises {
		text := cmp.Or(promise.About, promise.Promise)
		if promise.Name != "" {
			text += ", owed by " + promise.Name
		}
		if !promise.DueAt.IsZero() {
			text += ", due " + relative(promise.DueAt, a.AsOf)
		}
		p.line("promise", "", p.plain, text)
	}

	fmt.Fprintln(p.out)
	p.Heading("A draft now")
	for _, kind := range []events.Kind{events.KindReply, events.KindFollowup, events.KindHeartbeat, events.KindNotice} {
		o := a.For(kind)
		if o.Passes == events.Yes {
			p.line(string(kind), "✓", p.good, "would pass")
			continue
		}
		text := fmt.Sprintf("would be withheld (%s): %s", o.Reason, o.Explanation)
		if !o.From.IsZero() {
			text += " It passes " + relative(o.From, a.AsOf) + "."
		}
		p.line(string(kind), "✗", p.warning, text)
	}

	if len(a.Said) > 0 {
		fmt.Fprintln(p.out)
		p.Heading("Said lately")
	}
	for _, send := range a.Said {
		speaker := send.Source
		if send.Author == events.AuthorHuman {
			speaker = "staff"
		}
		note := relative(send.Time, a.AsOf)
		if send.Receipt != "" {
			note += ", " + string(send.Receipt)
		}
		p.line(speaker, "", p.plain, send.Text+" ("+note+")")
	}
}

func relative(at, now time.Time) string {
	gap := at.Sub(now).Abs().Round(time.Second)
	if gap > 10*time.Minute {
		gap = gap.Round(time.Minute)
	}
	if at.After(now) {
		return "in " + duration.Format(gap)
	}
	return duration.Format(gap) + " ago"
}
