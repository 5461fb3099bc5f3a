package sweep

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

const (
	exampleTurns = 12
	// leadIn is how many turns may come before an example's first withheld one.
	leadIn       = 3
	longestShown = 600
)

// listWorst judges the worst threads again, so that no other's verdicts need be kept.
func (s *sweeper) listWorst() {
	slices.SortStableFunc(s.ranked, func(a, b rankedThread) int { return b.withheld - a.withheld })
	for _, rank := range s.ranked[:min(len(s.ranked), s.Worst)] {
		turns := slices.DeleteFunc(s.judge(rank.thread, nil), func(t turn) bool { return t.Role == archive.Happening })
		start, end := worstStretch(turns)
		example := Example{
			Thread: rank.thread.Name, Automated: rank.automated, Withheld: rank.withheld, Before: start, After: len(turns) - end,
		}
		for i := start; i < end; i++ {
			example.Turns = append(example.Turns, s.show(rank.thread, &turns[i]))
		}
		s.report.Worst = append(s.report.Worst, example)
	}
}

func worstStretch(turns []turn) (start, end int) {
	if len(turns) <= exampleTurns {
		return 0, len(turns)
	}
	most := 0
	for i := range turns {
		if turns[i].withheld == "" {
			continue
		}
		from := max(0, i-leadIn)
		to, withheld := min(len(turns), from+exampleTurns), 0
		for j := from; j < to; j++ {
			if turns[j].withheld != "" {
				withheld++
			}
		}
		if withheld > most {
			start, end, most = from, to, withheld
		}
	}
	return start, end
}

func (s *sweeper) show(thread *archive.Thread, t *turn) Turn {
	shown := Turn{Time: s.local(t.Message), Text: s.shownText(t.Message), Failed: t.failed, Withheld: t.withheld, Explanation: t.explanation}
	switch t.Role {
	case archive.Person:
		shown.Speaker = Person
	case archive.Staff:
		shown.Speaker = Staff
	default:
		shown.Speaker, shown.Lane, shown.Kind = Bot, t.Lane(), t.kind
	}
	switch {
	case thread.Timed:
		shown.When = shown.Time.Format("2 Jan 2006 15:04")
	case !shown.Time.IsZero():
		shown.When = shown.Time.Format("2 Jan 2006")
	}
	if !thread.Timed && t.withheld != "" {
		shown.Explanation = meaningOf(t.withheld) + "." // the rule's own sentence would quote the made-up clock
	}
	if rest, unnamed := strings.CutPrefix(shown.Explanation, "Lane "+unnamedLane+" said"); unnamed && t.Lane() == "" {
		shown.Explanation = "We said" + rest
	}
	return shown
}

func (s *sweeper) shownText(m *archive.Message) string {
	text, mail := ownWords(m), m.Mail
	if text == "" && m.Event != "" {
		switch in := wire.FromLine([]byte(m.Event), 0); {
		case in.Inbound != nil && in.Inbound.Reaction != nil:
			text = "(reacted) " + in.Inbound.Reaction.Emoji
		case in.Inbound != nil:
			mail = &archive.Mail{Subject: in.Inbound.Subject, HTML: in.Inbound.HTML}
		case in.Draft != nil:
			mail = &archive.Mail{Subject: in.Draft.Subject, HTML: in.Draft.HTML}
		}
	}
	if text == "" && mail != nil {
		if text = s.Policy.Reader.Draft(read.Outbound{HTML: withoutQuotedHTML(mail.HTML)}).Plain; text == "" {
			text = mail.Subject
		}
	}
	if len(text) > longestShown {
		text = wire.Clip(text, longestShown) + "…"
	}
	switch {
	case m.HasMedia:
		return strings.TrimSpace(text + " (attachment)")
	case text == "":
		return "(no text)"
	}
	return text
}
