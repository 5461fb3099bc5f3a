package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/sweep"
)

// sweepText prints a sweep's report for a terminal.
type sweepText struct {
	*sweep.Report
	out     io.Writer
	printer *transcript.Printer
}

func newSweepText(out io.Writer, report *sweep.Report) sweepText {
	return sweepText{report, out, transcript.NewPrinter(out)}
}

func (t sweepText) whole(questions int) {
	t.summary()
	t.reasons()
	t.groups("month", t.Months)
	t.groups("channel", t.Channels)
	t.groups("lane", t.Lanes)
	t.worst()
	if t.Messages.People > 0 {
		t.questions("Questions that would lose their answer", t.Unanswered.AnswerWithheld, questions)
		t.questions("Questions that were never answered", t.Unanswered.NeverAnswered, questions)
	}
	t.gaps()
	t.files()
}

func (t sweepText) section(title string) {
	fmt.Fprintln(t.out)
	t.printer.Heading(title)
}

func (t sweepText) paragraph(indent, text string) {
	const width = 96
	fmt.Fprintln(t.out, indent+strings.ReplaceAll(ansi.Wrap(transcript.Safe(text), width-len(indent), ""), "\n", "\n  "+indent))
}

func (t sweepText) table(rows ...[]string) {
	w := tabwriter.NewWriter(t.out, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, "  "+strings.Join(row, "\t"))
	}
	w.Flush()
}

func sweepShare(s sweep.Share) string {
	if s.Whole == 0 {
		return "none to judge"
	}
	return fmt.Sprintf("%s of %s (%s)", sweep.Number(s.Part), sweep.Number(s.Whole), s)
}

func (t sweepText) summary() {
	title := sweep.Plural(t.Messages.Total, "message") + " in " + sweep.Plural(t.Threads, "thread")
	t.printer.Heading(strings.TrimSuffix(title+", "+t.Period(), ", "))
	closers := sweepShare(t.Total.CloserShare())
	if t.Total.ClosersReplied > 0 {
		closers += "; the gate would withhold " + sweep.Number(t.Total.ClosersWithheld)
	}
	questions := func(list []sweep.Question) string {
		return sweep.Count{N: len(list), Judged: t.Messages.People > 0}.String()
	}
	t.table(
		[]string{"Automated messages it would withhold", sweepShare(t.Total.WithheldShare())},
		[]string{"Closers that got a reply", closers},
		[]string{"Repeats", t.Total.Repeats.String()},
		[]string{"Messages in loops", t.Total.Loops.String()},
		[]string{"Questions that would lose their answer", questions(t.Unanswered.AnswerWithheld)},
		[]string{"Questions that were never answered", questions(t.Unanswered.NeverAnswered)},
	)
	for _, file := range t.Files {
		for _, skip := range file.Skipped {
			if skip.Unreadable {
				t.paragraph("  ", fmt.Sprintf("! %s:%d: %s left out: %s", file.Name, skip.FirstLine, sweep.Plural(skip.Count, "row"), skip.Cause()))
			}
		}
		for _, warning := range file.Warnings {
			t.paragraph("  ", "! "+file.Name+": "+warning)
		}
	}
}

func (t sweepText) reasons() {
	if len(t.Reasons) == 0 {
		return
	}
	t.section("Why")
	rows := [][]string{{"reason", "messages", "threads", "meaning"}}
	for _, r := range t.Reasons {
		rows = append(rows, []string{string(r.Reason), sweep.Number(r.Messages), sweep.Number(r.Threads), r.Meaning})
	}
	t.table(rows...)
}

func (t sweepText) groups(heading string, groups []sweep.Group) {
	if len(groups) == 0 {
		return
	}
	t.section("By " + heading)
	rows := [][]string{{heading, "withheld", "repeats", "loops", "closers replied to"}}
	for _, g := range groups {
		name := ansi.Truncate(transcript.Safe(cmp.Or(g.Name, "(not stated)")), 30, "…")
		rows = append(rows, []string{name, sweepShare(g.WithheldShare()), g.Repeats.String(), g.Loops.String(), sweepShare(g.CloserShare())})
	}
	if heading == "lane" { // a closer has none
		for i := range rows {
			rows[i] = rows[i][:4]
		}
	}
	t.table(rows...)
}

func (t sweepText) worst() {
	for i, example := range t.Worst {
		title := fmt.Sprintf("Worst thread %d: %s, %s withheld", i+1, wire.Clip(example.Thread, events.MaxNameBytes),
			sweepShare(sweep.Share{Part: example.Withheld, Whole: example.Automated}))
		t.section(strings.TrimSuffix(title+", from "+example.Turns[0].When, ", from "))
		if example.Before > 0 {
			t.paragraph("  ", "… "+sweep.Plural(example.Before, "earlier message"))
		}
		for _, turn := range example.Turns {
			t.turn(turn)
		}
		if example.After > 0 {
			t.paragraph("  ", "… "+sweep.Plural(example.After, "later message"))
		}
	}
}

// turn prints a message as replay prints one from a gate in shadow.
func (t sweepText) turn(turn sweep.Turn) {
	if turn.Failed {
		turn.Text = "(failed to send) " + turn.Text
	}
	in := &wire.Input{Source: cmp.Or(turn.Lane, string(turn.Speaker))}
	switch turn.Speaker {
	case sweep.Person:
		in.Inbound = &events.Inbound{Text: turn.Text}
	case sweep.Staff:
		in.Sent = &events.Sent{Author: events.AuthorHuman, Text: turn.Text}
	default:
		in.Draft = &events.Draft{Kind: turn.Kind, Text: turn.Text}
	}
	var verdicts []wire.Output
	if turn.Withheld != "" {
		verdicts = []wire.Output{{Type: events.TypeDeliver, Verdict: &events.Verdict{
			Reason: events.ReasonShadow, Explanation: turn.Explanation,
			Would: &events.Would{Verdict: events.OutcomeSilence, Reason: turn.Withheld},
		}}}
	}
	t.printer.Turn(in, verdicts)
}

func (t sweepText) questions(title string, all []sweep.Question, most int) {
	t.section(title + ": " + sweep.Number(len(all)))
	shown := all[:min(len(all), cmp.Or(most, len(all)))]
	for _, q := range shown {
		place := strings.TrimSuffix(wire.Clip(q.Thread, events.MaxNameBytes)+", "+q.When, ", ")
		t.paragraph("  ", strings.TrimSpace(fmt.Sprintf("%s (%s:%d). %s", place, q.File, q.Line, q.Remark)))
		t.turn(sweep.Turn{Speaker: sweep.Person, Text: q.Text})
		if q.Answer != nil {
			t.turn(*q.Answer)
		}
	}
	if left := len(all) - len(shown); left > 0 {
		t.paragraph("  ", "… and "+sweep.Number(left)+" more; --show 0 prints them all.")
	}
}

func (t sweepText) gaps() {
	if len(t.NotJudged) > 0 {
		t.section("Not judged")
	}
	for _, gap := range t.NotJudged {
		text := gap.What + ". " + gap.Why
		if len(gap.Rules) > 0 {
			text += " (" + strings.Join(gap.Rules, ", ") + ")"
		}
		t.paragraph("  ", text)
	}
}

func (t sweepText) files() {
	t.section("How the files were read")
	for _, file := range t.Files {
		t.paragraph("  ", fmt.Sprintf("%s (%s): %s, %s kept, %s", file.Name, file.Format,
			sweep.Plural(file.Rows, "row"), sweep.Number(file.Kept), sweep.Plural(file.Duplicates, "duplicate")))
		for _, skip := range file.Skipped {
			t.paragraph("    ", fmt.Sprintf("%s skipped, first on line %d: %s", sweep.Number(skip.Count), skip.FirstLine, skip.Cause()))
		}
		for _, note := range file.Notes {
			t.paragraph("    ", note)
		}
	}
	m := t.Messages
	counts := sweep.Number(m.People) + " from people, " + sweep.Number(m.Automated) + " automated"
	if m.Staff > 0 {
		counts += ", " + sweep.Number(m.Staff) + " from staff"
	}
	if m.Failed > 0 {
		counts += ", " + sweep.Number(m.Failed) + " failed and so never said"
	}
	t.paragraph("  ", counts+". Policy "+t.Policy+"; times in "+t.Timezone+".")
	for _, assumption := range t.Assumed {
		t.paragraph("  ", assumption)
	}
}
