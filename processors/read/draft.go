package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// Draft reads a message of ours.
func (r *Reader) Draft(out Outbound) Draft {
	var d Draft
	d.Text, d.Edits = r.tokens.cutControl(out.Text)
	d.Token, d.Plain = slices.Contains(d.Edits, CutToken), d.Text
	attached, hasImage := out.Media, false
	if out.HTML != "" {
		hasImage = mail.HTMLHasImage(out.HTML)
		r.addHTML(&d, out.HTML, hasImage)
		attached = append(htmlTargets(out.HTML, d.Plain), attached...)
	}
	d.Blank = isEmpty(d.Plain) && !hasImage

	s := r.scan(d.Plain)
	defer s.release()
	var room [8]line
	lines, gist := s.readLines(room[:0], attached, out.Subject)
	d.Gist, d.content = gist, gist
	d.Offers, d.Part = s.offers(), partOf(d.Plain)
	d.Fallback = d.Fallback || isMachineText(s.text) || isMachineText(out.Subject) ||
		d.Blank && !d.Token && len(attached) == 0 && slices.Contains(d.Edits, CutToolCall)
	d.describe(s, lines, len(attached) > 0)
	if !out.Secret {
		d.heedNotes(s, lines)
		d.Quotable = r.withSubject(s.quotable(lines), out.Subject)
	}

	if r.own != nil {
		s = builtin().scan(d.Plain)
		defer s.release()
		_, d.Gist = s.readLines(room[:0], attached, out.Subject)
	}
	if out.Secret {
		d.MaskedGist = s.maskedGist()
	}
	return d
}

// describe says what sort of message the sentences make.
func (d *Draft) describe(s *scan, lines []line, hasAttachment bool) {
	some := func(head model.Head) bool {
		return slices.ContainsFunc(lines, func(l line) bool { return l.Sure(head) })
	}
	whole := !d.Blank && !hasAttachment && !s.clipped && len(lines) < maxSentences && (s.words > 0 || s.shapes&shapeOtherSymbol == 0)
	every := func(test func(line) bool) bool {
		return whole && !slices.ContainsFunc(lines, func(l line) bool { return !test(l) })
	}
	isEmpty := func(l line) bool { return l.marks&(markCourtesy|markPadding) != 0 }
	namesFact := d.content.holds(term.isFirm)

	for _, l := range lines {
		switch general := l.Sure(model.MoreHelp); {
		case l.marks&markAsk != 0, s.tokens[l.to-1].is(shapeQuestion) && !general:
			d.Asks = AskSpecific
		case general:
			d.Asks = max(d.Asks, AskAnything)
		}
	}
	d.Promise, d.Guilt = some(model.Promise), some(model.Guilt)
	d.Status = some(model.Pending) && every(func(l line) bool { return l.Sure(model.Pending) || isEmpty(l) })
	d.Progress = d.Status || some(model.Progress) && every(func(l line) bool { return l.Sure(model.Progress) || l.Sure(model.Pending) || isEmpty(l) })
	d.Stock = (some(model.Stock) || some(model.MoreHelp)) && every(func(l line) bool { return l.Sure(model.Stock) || isEmpty(l) })
	d.Filler = !namesFact && every(func(l line) bool { return l.Sure(model.Filler) || isEmpty(l) && l.Maybe(model.Filler) })
	d.Farewell = d.Asks != AskSpecific && every(func(l line) bool { return l.Maybe(model.Idle) || isEmpty(l) }) &&
		// An apology alone shows that the lane saw something amiss.
		(len(lines) == 0 || slices.ContainsFunc(lines, func(l line) bool { return l.marks&markPadding == 0 }))
}

// heedNotes finds machine text by its meaning: an error in prose, or a model's notes to itself.
func (d *Draft) heedNotes(s *scan, lines []line) {
	var noted, suspect bool
	for _, l := range lines {
		noted, suspect = noted || l.Sure(model.Notes), suspect || l.Maybe(model.Machine)
	}
	if d.Fallback || !noted && !suspect {
		return
	}
	whole := lines[0].Reading
	if len(lines) > 1 {
		whole = s.meaning(s.whole())
	}
	onlyMachine := !slices.ContainsFunc(lines, func(l line) bool { return !l.Sure(model.Machine) && l.marks&(markCourtesy|markPadding) == 0 }) &&
		slices.ContainsFunc(lines, func(l line) bool { return l.Sure(model.Machine) })
	switch {
	case !onlyMachine && !whole.Sure(model.Machine) && (!noted || !whole.Sure(model.Notes)):
	case !model.Read(wordsOf(s.text), nil).Maybe(model.Machine): // people use arrows, brackets and slashes too
	case whole.Sure(model.Silence), d.Token && whole.Maybe(model.Notes):
		d.Token, d.Blank = true, true
	default:
		d.Fallback = true
	}
}

// wordsOf leaves only the marks that prose has.
func wordsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("<>()[]{}/\\|_#*=+-~^;\"`", r) {
			return ' '
		}
		return r
	}, text)
}
