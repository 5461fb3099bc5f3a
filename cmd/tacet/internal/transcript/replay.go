package transcript

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// timeLayout carries its zone, since people on call compare notes across zones.
const timeLayout = "2006-01-02 15:04:05 MST"

func when(t time.Time) string { return t.Local().Format(timeLayout) }

// Replay prints a thread, and ends with what a person on call came to learn.
func (p *Printer) Replay(r *oncall.Replay, otherPolicy bool) {
	const lull = 5 * time.Minute
	p.Heading("Thread " + r.Thread)
	var last time.Time
	for _, e := range r.Entries {
		if e.Time.Sub(last) > lull {
			p.line("", "", p.faint, "— "+when(e.Time)+" —")
		}
		last = e.Time
		p.entry(e)
	}
	fmt.Fprintln(p.out)
	for _, w := range r.Waiting {
		p.line("waiting", "", p.bold, cmp.Or(w.Text, "(no text)"))
		p.line("", "!", p.bad, w.Why)
		if w.Verdict != "" {
			p.line("", " ", p.faint, "tacet explain "+w.Verdict)
		}
	}
	if len(r.Waiting) == 0 {
		p.Say("No message is waiting for an answer.")
	}
	p.Say(r.Explanation)
	if otherPolicy {
		p.Changes(r.Changes, r.Verdicts)
	}
}

// Changes sums up a replay under another policy.
func (p *Printer) Changes(changes, verdicts int) {
	p.Say(fmt.Sprintf("Under the other policy, %d of %d verdicts would change.", changes, verdicts))
}

func (p *Printer) entry(e oncall.Entry) {
	draft, isDraft := e.Data.(events.Draft)
	in := cmp.Or(e.Input, &wire.Input{Source: e.Source, Draft: &draft})
	switch {
	case e.Attention != nil:
		p.attention(e.Attention.Attention)
	case e.Resend:
		p.line("", "·", p.faint, "draft "+e.ID+" was published again, which changed nothing")
	case e.Verdict != nil:
		p.event(in, []wire.Output{e.Verdict.Output()})
		p.verdict(*e.Verdict, e.Receipt)
		p.afterVerdict(e)
	case isDraft:
		p.Turn(in, nil)
		p.line("", "?", p.warning, "no verdict yet")
	case e.Type != events.TypeReceipt || e.Fault != "": // a receipt is shown with its draft
		p.Turn(in, nil)
	}
}

func (p *Printer) afterVerdict(e oncall.Entry) {
	notes, style := []string{"id " + e.Verdict.ID}, p.faint
	switch r := e.Receipt; {
	case r != nil:
		notes = append(notes, strings.TrimSpace("receipt "+string(r.Status)+" "+cmp.Or(r.Detail, r.ProviderID)))
		if r.Status != events.ReceiptConfirmed {
			style = p.styleOf(e.Verdict.LookWith(r).Fate)
		}
	case e.Verdict.Outcome == events.OutcomeDeliver:
		notes = append(notes, "no receipt")
	}
	if e.ReleasedAs != "" {
		notes = append(notes, "released later")
	}
	p.line("", " ", style, strings.Join(notes, " · "))
	if e.Receipt != nil && e.Releasable() {
		p.line("", " ", p.faint, "to send it again: "+releaseCommand(e.Verdict.ID, e.Receipt))
	}
	if e.Again != nil {
		p.line("", "≠", p.bad, "decided again: "+outcomeText(*e.Again, nil))
	}
	if e.Instead != nil {
		p.line("", "→", p.bold, "under the other policy: "+outcomeText(*e.Instead, nil))
	}
}

// releaseCommand is how to send a delivery again.
func releaseCommand(id string, receipt *events.Receipt) string {
	if receipt.Status == events.ReceiptUnknown {
		return "tacet release --anyway " + id
	}
	return "tacet release " + id
}

// Release prints what came of a release.
func (p *Printer) Release(r *oncall.Release) {
	if r.Already {
		p.Say("It was released before, so nothing more was sent.")
	} else if r.Receipt == nil {
		p.LedgerEntry(r.Record)
		if r.Record.Outcome == events.OutcomeDeliver {
			p.Say("No sender has reported on it yet; `tacet explain " + r.Record.ID + "` shows its receipt.")
		}
		return
	}
	v := r.Record
	p.entry(oncall.Entry{
		Source: v.Draft.Source, Verdict: &v, Receipt: r.Receipt,
		Data: events.Draft{Kind: v.Draft.Kind, Text: v.Text, HTML: v.HTML, Media: v.Media},
	})
}

// Explanation prints one verdict in full.
func (p *Printer) Explanation(x *oncall.Explanation) {
	v := x.Draft.Verdict
	p.Heading(fmt.Sprintf("Draft %s on %s, decided %s", v.Draft.ID, v.Thread, when(v.DecidedAt)))
	p.entry(x.Draft)
	p.line("certain", "", p.plain, fmt.Sprint(v.Certain))
	if v.Class != "" {
		p.line("class", "", p.plain, string(v.Class))
	}
	if !v.RetryAt.IsZero() {
		p.line("retry at", "", p.plain, when(v.RetryAt))
	}
	p.line("policy", "", p.plain, v.Policy+"; reproduced: "+words(x.Draft.Reproduced))

	p.section("Evidence")
	for _, e := range x.Evidence {
		p.entry(e)
	}
	if len(x.Evidence) == 0 {
		p.line("", "", p.faint, cmp.Or(strings.Join(v.Evidence, ", "), "the draft alone"))
	}
	p.section("Rules that fired")
	for _, fired := range v.Trace {
		p.line(string(fired.Effect), "", p.plain, fired.Rule+": "+fired.Detail)
	}
	if len(v.Trace) == 0 {
		p.line("", "", p.faint, "none")
	}
	p.section("The thread as the gate saw it")
	p.owed(v.State.Owner, v.State.OpenPromises, v.DecidedAt)
	p.line("waiting", "", p.plain, fmt.Sprintf("%d of their messages, %d of our timers", v.State.Unanswered, v.State.UnansweredTimers))
	if v.State.OptedOut {
		p.line("consent", "", p.plain, "opted out")
	}
	p.sends(v.State.LastSends, v.DecidedAt, " earlier")
}

func words(a events.Answer) string {
	return strings.ReplaceAll(string(cmp.Or(a, events.CannotTell)), "_", " ")
}
