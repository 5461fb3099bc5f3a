package transcript

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// Say prints a sentence.
func (p *Printer) Say(text string) { fmt.Fprintln(p.out, ansi.Wrap(Safe(text), p.width, "")) }

func (p *Printer) section(title string) {
	fmt.Fprintln(p.out)
	p.Heading(title)
}

// Table prints rows under their headings, or nothing if there are none.
func (p *Printer) Table(headings []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{headings}, rows...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = Safe(cell)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush() // like the rest, it has nobody to tell of a closed output
}

// LedgerEntry prints a verdict away from its thread.
func (p *Printer) LedgerEntry(r oncall.Record) {
	fmt.Fprintln(p.out, p.faint.Render(when(r.DecidedAt)), p.bold.Render(Safe(r.Thread)), p.faint.Render(r.ID))
	draft := &events.Draft{Kind: r.Draft.Kind, Text: cmp.Or(r.Original, r.Text), HTML: r.HTML, Media: r.Media}
	p.Turn(&wire.Input{Source: r.Draft.Source, Draft: draft}, []wire.Output{r.Output()})
}

// Queue prints the open attention items.
func (p *Printer) Queue(items []oncall.Item) {
	for _, item := range items {
		style := p.warning
		if item.Severity == events.SeverityPage {
			style = p.bad
		}
		fmt.Fprintln(p.out, style.Render(strings.ToUpper(Safe(string(item.Severity)))), p.bold.Render(Safe(string(item.Kind)+" on "+item.Thread)),
			p.faint.Render(relative(item.Time, time.Now(), " ago")))
		p.line("", "", p.plain, item.Explanation)
		p.line("", "", p.faint, "tacet attention ack "+item.ID)
	}
	if len(items) == 0 {
		p.Say("Nothing is open.")
	}
}

// Pauses prints the pauses in force.
func (p *Printer) Pauses(pauses []events.Pause) {
	for _, pause := range pauses {
		var scope []string
		if pause.Lane != "" {
			scope = append(scope, "lane "+pause.Lane)
		}
		if pause.Channel != "" {
			scope = append(scope, "channel "+pause.Channel)
		}
		p.Say("Paused: " + cmp.Or(strings.Join(scope, " on "), "everything") + ", by " + cmp.Or(pause.Name, "an operator") + ".")
	}
	if len(pauses) == 0 {
		p.Say("Nothing is paused.")
	}
}

// Status prints the gate's health.
func (p *Printer) Status(s *oncall.Status) {
	p.checks(s.Checks)
	if s.Checks[0].Healthy != events.Yes {
		return
	}
	p.section("Lanes")
	if p.checks(s.Lanes); len(s.Lanes) == 0 {
		p.Say("  None has been heard from.")
	}
	fmt.Fprintln(p.out)
	p.Pauses(s.Pauses)
}

func (p *Printer) checks(checks []oncall.Check) {
	marks := map[events.Answer]string{events.Yes: "✓", events.No: "✗", events.CannotTell: "?"}
	styles := map[events.Answer]lipgloss.Style{events.Yes: p.good, events.No: p.bad, events.CannotTell: p.warning}
	for _, c := range checks {
		answer := styles[c.Healthy].Render(fmt.Sprintf("%s %-11s", marks[c.Healthy], words(c.Healthy)))
		fmt.Fprintf(p.out, "  %s %-10s  %s\n", answer, Safe(c.Name), Safe(c.Detail))
	}
}
