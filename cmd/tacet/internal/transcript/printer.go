// Package transcript prints a thread as a conversation, with each draft's verdict.
package transcript

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
)

const (
	speakerWidth = 10
	widest       = 100
	// longestText keeps one huge message from burying its thread.
	longestText = 2000
)

// Printer writes conversations. Each outcome has its own mark and word, so
// colour only adds to them.
type Printer struct {
	// Trace adds the other rules that fired under each verdict.
	Trace bool

	out                                    io.Writer
	width                                  int
	plain, bold, faint, good, bad, warning lipgloss.Style
}

// NewPrinter uses colour only on a terminal.
func NewPrinter(out io.Writer) *Printer {
	plain := lipgloss.NewStyle()
	p := &Printer{
		out: colorprofile.NewWriter(out, os.Environ()), width: widest, plain: plain, bold: plain.Bold(true), faint: plain.Faint(true),
		good:    plain.Foreground(lipgloss.Green),
		bad:     plain.Foreground(lipgloss.Red).Bold(true),
		warning: plain.Foreground(lipgloss.Yellow),
	}
	if file, ok := out.(*os.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			p.width = min(widest, max(columns, 40))
		}
	}
	return p
}

// IsTerminal reports whether a person is probably reading.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Heading starts a conversation.
func (p *Printer) Heading(title string) { fmt.Fprintln(p.out, p.bold.Render(Safe(title))) }

// Fault points at the turn above.
func (p *Printer) Fault(text string) { p.line("", "^", p.bad, text) }

// Turn prints an event and what came of it, with deadlines that fell due first.
func (p *Printer) Turn(in *wire.Input, outputs []wire.Output) {
	for len(outputs) > 0 && in.Type != events.TypeTick && outputs[0].Attention != nil &&
		outputs[0].Time.UnixMilli() < in.Position.StoredAt.UnixMilli() {
		p.attention(outputs[0].Attention)
		outputs = outputs[1:]
	}
	p.event(in, outputs)
	for _, out := range outputs {
		if out.Attention != nil {
			p.attention(out.Attention)
		} else {
			p.verdict(oncall.RecordOf(out), nil)
		}
	}
}

func (p *Printer) event(in *wire.Input, outputs []wire.Output) {
	switch {
	case in.Draft != nil:
		style, text := p.plain, message(in.Draft.Text, in.Draft.HTML, in.Draft.Media)
		for _, out := range outputs {
			if out.Type == events.TypeSilence {
				style = p.faint
			}
		}
		if kind := in.Draft.Kind; kind != events.KindReply && kind != "" {
			text = "(" + string(kind) + ") " + text
		}
		p.line(in.Source, "", style, text)
	case in.Fault != nil:
		p.line("", "·", p.faint, "an event that cannot be read")
	case in.Inbound != nil && in.Inbound.Reaction != nil:
		p.line("them", "", p.bold, "(reacted) "+in.Inbound.Reaction.Emoji)
	case in.Inbound != nil:
		p.line("them", "", p.bold, message(in.Inbound.Text, in.Inbound.HTML, in.Inbound.Media))
	case in.Sent != nil && in.Sent.Author == events.AuthorHuman:
		p.line("staff", "", p.plain, in.Sent.Text)
	case in.Sent != nil:
		p.line("bot", "", p.plain, in.Sent.Text)
	default:
		p.line("", "·", p.faint, happening(in))
	}
}

func message(text, html string, media []string) string {
	parts := []string{cmp.Or(strings.TrimSpace(text), html)}
	for _, attachment := range media {
		parts = append(parts, "["+attachment+"]")
	}
	return cmp.Or(strings.TrimSpace(strings.Join(parts, " ")), "(no text)")
}

// happening describes an event that is not a message.
func happening(in *wire.Input) string {
	describe := func(what, status, detail string) string {
		if detail != "" {
			status += " (" + detail + ")"
		}
		return what + ": " + status
	}
	switch {
	case in.Owner != nil:
		return describe("owner", string(in.Owner.Status), in.Owner.Name)
	case in.Promise != nil:
		return describe("promise", string(in.Promise.Status), in.Promise.About)
	case in.Consent != nil:
		return describe("consent", string(in.Consent.Status), in.Consent.Channel)
	case in.Receipt != nil:
		return describe("receipt", string(in.Receipt.Status), in.Receipt.Detail)
	case in.Ack != nil:
		return describe("acknowledged", cmp.Or(string(in.Ack.Kind), "all"), in.Ack.Name)
	case in.Pause != nil:
		return describe(string(in.Pause.Status), cmp.Or(in.Pause.Lane, in.Pause.Channel, "everything"), in.Pause.Name)
	case in.Opinion != nil:
		return describe("the judge", cmp.Or(string(in.Opinion.Verdict), "no opinion"), in.Opinion.Why)
	case in.Policy != nil:
		return "a new policy"
	}
	return "time passes"
}

func outcomeText(r oncall.Record, receipt *events.Receipt) string {
	look := r.LookWith(receipt)
	return fmt.Sprintf("%s (%s): %s", look.Words, look.Reason, r.Explanation)
}

func (p *Printer) styleOf(fate oncall.Fate) lipgloss.Style {
	switch fate {
	case oncall.Delivered, oncall.Cut:
		return p.good
	case oncall.SendFailed, oncall.Unclaimed:
		return p.bad
	}
	return p.warning
}

func (p *Printer) verdict(v oncall.Record, receipt *events.Receipt) {
	look := v.LookWith(receipt)
	p.line("", look.Mark, p.styleOf(look.Fate), outcomeText(v, receipt))
	if len(v.Edits) > 0 {
		p.line("", " ", p.plain, "as: "+message(v.Text, "", v.Media))
	}
	for _, fired := range v.Trace {
		if p.Trace && fired.Effect == events.EffectDecided {
			p.line("", " ", p.faint, fmt.Sprintf("rule %s: decided", fired.Rule))
		} else if p.Trace {
			p.line("", " ", p.faint, fmt.Sprintf("rule %s: %s. %s", fired.Rule, fired.Effect, fired.Detail))
		}
	}
}

func (p *Printer) attention(a *events.Attention) {
	if a.Status == events.AttentionResolved {
		p.line("", "·", p.faint, fmt.Sprintf("resolved (%s): %s", a.Kind, a.Explanation))
	} else {
		p.line("", "!", p.bad, fmt.Sprintf("team told (%s): %s", a.Kind, a.Explanation))
	}
}

// line prints text in the column beside its speaker, wrapped under itself.
func (p *Printer) line(speaker, mark string, style lipgloss.Style, text string) {
	if len(text) > longestText {
		text = fmt.Sprintf("%s… (%d bytes in all)", wire.Clip(text, longestText), len(text))
	}
	speaker = ansi.Truncate(Safe(speaker), speakerWidth-1, "…")
	margin, hang := speaker+strings.Repeat(" ", speakerWidth-ansi.StringWidth(speaker)), ""
	if mark != "" {
		mark, hang = mark+" ", "  "
	}
	for row := range strings.SplitSeq(ansi.Wrap(Safe(text), p.width-2-speakerWidth-len(hang), ""), "\n") {
		fmt.Fprintln(p.out, "  "+p.faint.Render(margin)+style.Render(mark+row))
		margin, mark = strings.Repeat(" ", speakerWidth), hang
	}
}
