package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/audit"
)

const (
	auditCannotTell = "cannot tell"
	auditTimeLayout = "2006-01-02 15:04"
)

// auditText writes only through the Printer, which makes people's text safe.
type auditText struct{ *transcript.Printer }

func (t auditText) report(r *audit.Report) {
	t.Heading("Audit from " + r.Since.Local().Format(auditTimeLayout) + " to " + r.Until.Local().Format(auditTimeLayout+" MST"))
	if r.Totals.Verdicts == 0 {
		t.Say("The bus holds no verdict from this period, so the audit cannot tell anything. Look further back with --since.")
		return
	}
	t.totals(r.Totals)
	t.suspects(r.Suspects)
	t.breakdown(r)
	t.rules(r.Rules)
	t.deliveries(r.Deliveries)
	t.reviewed(r.Reviewed)
}

func (t auditText) section(title string) {
	t.Say("")
	t.Heading(title)
}

func (t auditText) totals(all audit.Totals) {
	line := auditCount(all.Verdicts, "draft") + " on " + auditCount(all.Threads, "thread") + ": " +
		fmt.Sprintf("%d delivered, %d withheld", all.Delivered, all.Withheld)
	if all.WithheldShare.Known {
		line += " (" + auditPercent(all.WithheldShare) + ")"
	}
	if all.AlreadySent > 0 {
		line += fmt.Sprintf(", %d sent by their own lane and only observed", all.AlreadySent)
	}
	t.Say(line + ".")
	if all.Shadow+all.Observed > 0 {
		t.Say(fmt.Sprintf("The rules would also have withheld %d in shadow and %d observed, which went out.", all.Shadow, all.Observed))
	}
}

func (t auditText) suspects(s audit.Suspects) {
	title := "Silences most likely wrong: " + auditNumber(s.Total)
	if len(s.Top) < s.Total.Value {
		title += fmt.Sprintf(", of which %d are shown", len(s.Top))
	}
	t.section(title)
	for i, suspect := range s.Top {
		rows := [][]string{{"   then", suspect.Evidence}}
		if r := suspect.Review; r != nil {
			rows = append(rows, []string{"   review", strings.TrimSuffix(rightOrWrong(r)+", says "+r.Operator+": "+r.Note, ": ")})
		}
		t.silence(i+1, suspect.Silence, rows...)
	}
	if len(s.Top) > 0 {
		t.Say("Read one with `tacet explain ID`, and settle it with `tacet review ID right|wrong`.")
	}
	t.Say(s.Explanation)
}

func (t auditText) sample(s *audit.Sample) {
	if s.Unreviewed == 0 {
		t.Say("No silence of this period is waiting for a review. Look further back with --since.")
		return
	}
	t.Heading(fmt.Sprintf("%d of %s, picked at random", len(s.Silences), auditCount(s.Unreviewed, "unreviewed silence")))
	for i, silence := range s.Silences {
		t.silence(i+1, silence)
	}
	t.Say("Record each with `tacet review ID right|wrong`. Go in order: skipping the hard ones biases the rate.")
}

func (t auditText) silence(place int, s audit.Silence, more ...[]string) {
	t.Say(fmt.Sprintf("%d. %s  %s  %s", place, s.ID, s.Time.Local().Format(auditTimeLayout), s.Thread))
	var rows [][]string
	if s.After != "" {
		rows = append(rows, []string{"   them", s.After})
	}
	label := "   withheld"
	if s.Would {
		label = "   would be"
		s.Reason = "withheld as " + s.Reason
	}
	rows = append(rows, []string{"   draft", cmp.Or(s.Text, "(no text)") + "  [" + s.Lane + "]"}, []string{label, string(s.Reason) + ": " + s.Explanation})
	for _, row := range append(rows, more...) {
		t.hanging(row[0], row[1])
	}
	t.Say("")
}

// hanging wraps text beside a label.
func (t auditText) hanging(label, text string) {
	const labelWidth, textWidth = 13, 86
	for line := range strings.SplitSeq(ansi.Wrap(transcript.Safe(text), textWidth, ""), "\n") {
		t.Say(fmt.Sprintf("%-*s%s", labelWidth, label, line))
		label = ""
	}
}

func (t auditText) rules(r audit.Rules) {
	t.section("Rules")
	var rows [][]string
	for _, use := range r.Use {
		if use.Fired > 0 {
			rows = append(rows, []string{use.Rule, strconv.Itoa(use.Tried), strconv.Itoa(use.Fired), strconv.Itoa(use.Alone)})
		}
	}
	t.Table([]string{"rule", "tried", "fired", "decided alone"}, rows)
	t.section("Candidates to delete")
	t.Say("Never fired: " + auditList(r.NeverFired) + ".")
	t.Say("Never decided alone: " + auditList(r.NeverAlone) + ".")
	if r.NeverFired.Known && len(r.TooFewTries) > 0 {
		t.Say("Cannot tell, as they met too few drafts: " + strings.Join(r.TooFewTries, ", ") + ".")
	}
	t.Say(r.Explanation)
}

func (t auditText) deliveries(d audit.Deliveries) {
	t.section("What became of " + strconv.Itoa(d.Total) + " delivered")
	t.Table([]string{"confirmed", "failed", "unknown", "no receipt"},
		[][]string{{auditNumber(d.Confirmed), auditNumber(d.Failed), auditNumber(d.Unknown), strconv.Itoa(d.NoReceipt)}})
	t.Say(d.Explanation)
}

func (t auditText) reviewed(r audit.Reviewed) {
	row := func(name string, e audit.ErrorRate) []string {
		interval := auditCannotTell
		if e.Low.Known {
			interval = auditPercent(e.Low) + " to " + auditPercent(e.High)
		}
		return []string{name, strconv.Itoa(e.Reviewed), auditNumber(e.Wrong), auditPercent(e.Rate), interval}
	}
	t.section("Reviews")
	t.Table([]string{"", "reviewed", "wrong", "error rate", "95% interval"}, [][]string{row("silences", r.Silences), row("deliveries", r.Deliveries)})
	t.Say(r.Explanation)
}

func auditNumber(m audit.Measure[int]) string {
	if !m.Known {
		return auditCannotTell
	}
	return strconv.Itoa(m.Value)
}

func auditPercent(m audit.Measure[float64]) string {
	switch {
	case !m.Known:
		return auditCannotTell
	case m.Value > 1e-9 && m.Value < 0.001:
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*m.Value)
}

func auditList(m audit.Measure[[]string]) string {
	if !m.Known {
		return auditCannotTell
	}
	return cmp.Or(strings.Join(m.Value, ", "), "none")
}

func auditCount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
