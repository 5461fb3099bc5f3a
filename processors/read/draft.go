package read

import (
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
)

// Draft reads a message of ours.
func (r *Reader) Draft(out Outbound) Draft {
	var d Draft
	d.Text, d.Edits = r.tokens.cutControl(out.Text)
	d.Token = len(d.Edits) > 0 && d.Edits[len(d.Edits)-1] == CutToken
	d.Plain = d.Text
	hasImage := false
	if out.HTML != "" {
		hasImage = mail.HTMLHasImage(out.HTML)
		r.addHTML(&d, out.HTML, hasImage)
	}
	d.Blank = isEmpty(d.Plain) && !hasImage

	attached := out.Media
	if out.HTML != "" {
		attached = append(htmlTargets(out.HTML, d.Plain), attached...)
	}
	s := r.lexicon.scanDraft(d.Plain)
	defer s.release()
	p := s.readProse(attached)
	d.content, d.Asks = p.content, p.asks
	d.Promise = s.says(tagPromise, tagNotPromise)
	d.Guilt = s.says(tagGuilt, tagException)
	d.Fallback = d.Fallback || s.isCannedFailure(d.Plain)
	d.Status = p.traits&traitStatus != 0 && !p.beyondStatus
	d.Progress = len(attached) == 0 && (d.Status || s.isProgress())
	d.Offers = s.offers()
	d.Part = partOf(d.Plain)
	if !out.Secret {
		d.Quotable = r.withSubject(s.quotable(), out.Subject)
	}
	empty := !d.Blank && len(p.statements) == 0 && !p.unread && !p.overflowed
	d.Filler = empty && !p.weighed && len(p.mentions) == 0 && !s.namesSomething()
	d.Farewell = len(attached) == 0 && s.bidsFarewell(&p, empty)
	d.Particular = p.particular
	d.Parting = len(attached) == 0 && p.asks != AskSpecific && !p.particular && s.isParting()

	if r.lexicon != r.builtin {
		s = r.builtin.scanDraft(d.Plain)
		defer s.release()
		p = s.readProse(attached)
	}
	if out.Secret {
		d.MaskedGist = s.maskedGist()
	}
	d.points = s.points(attached)
	d.Gist = s.gist(p.traits | s.addSubject(out.Subject))
	return d
}

// withSubject adds a subject of ours to what is quotable, if a reply that repeats it would raise an alarm.
func (r *Reader) withSubject(quotable []uint64, subject string) []uint64 {
	var in Inbound
	if subject != "" {
		r.heedSubject(&in, mail.Message{Subject: subject}, byMail, &Context{})
	}
	if in.Quotable == 0 {
		return quotable
	}
	return append(quotable, in.Quotable)
}

// addHTML adds what the HTML shows. The gate cannot cut HTML, so control text
// in it either is all there is, or spoils the draft.
func (r *Reader) addHTML(d *Draft, html string, hasImage bool) {
	visible := mail.HTMLText(html)
	rest, edits := r.tokens.cutControl(visible)
	_, reasons := cutReasoning(html)
	switch {
	case len(edits) == 0 && !reasons:
	case isEmpty(rest) && isEmpty(d.Text) && !hasImage:
		d.Token = d.Token || len(edits) > 0 && edits[len(edits)-1] == CutToken
		return
	default:
		d.Fallback = true
	}
	switch {
	case isEmpty(d.Text):
		d.Plain = visible
	case !isEmpty(visible) && !sameWords(d.Text, visible):
		d.Plain = d.Text + "\n\n" + visible
	}
}

func sameWords(a, b string) bool {
	return strings.Join(strings.Fields(a), " ") == strings.Join(strings.Fields(b), " ")
}

// htmlTargets returns the links and images that the visible text does not show.
func htmlTargets(html, plain string) []string {
	var targets []string
	lower := lowerASCII(html)
	for _, attribute := range [...]string{"href", "src", "srcset", "poster", "background"} {
		for at := 0; ; {
			next := strings.Index(lower[at:], attribute)
			if next < 0 {
				break
			}
			at += next + len(attribute)
			value, assigned := strings.CutPrefix(strings.TrimLeft(html[at:], " \t\r\n"), "=")
			if !assigned {
				continue
			}
			value = strings.TrimLeft(value, "\"' \t\r\n")
			end := strings.IndexAny(value, "\"' >")
			if end < 0 {
				end = len(value)
			}
			if end > 0 && (len(targets) > maxTerms || !strings.Contains(plain[:min(len(plain), 4096)], value[:end])) {
				targets = append(targets, value[:end])
			}
			at = len(html) - len(value) + end
		}
	}
	return targets
}

// lowerASCII keeps every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] = c | 0x20
		}
	}
	return string(lower)
}

func (lex *lexicon) scanDraft(text string) *scan {
	s := lex.scan(text)
	s.markNames(politeTags &^ tagName)
	s.paraphrase()
	return s
}

// namesSomething reports a courtesy with a topic: "good luck on your quiz".
func (s *scan) namesSomething() bool {
	for i := range s.tokens {
		t := &s.tokens[i]
		if t.in(politeTags) && !t.in(tagName) && (t.word == nil || t.tags&politeTags == tagPleasantry && !t.has(roleStop|roleSoft|roleWarm|roleService)) {
			return true
		}
	}
	return false
}

// addSubject adds the terms of a subject line that the body lacks.
func (s *scan) addSubject(subject string) traits {
	if subject == "" {
		return 0
	}
	line := newScan(s.lex)
	defer line.release()
	line.split(subject)
	line.addTerms(line.tokens, 0)
	var all traits
	body := s.terms[:min(len(s.terms), maxTerms)]
	for _, t := range line.terms {
		if t.kind() <= kindWeak {
			if all = traitSubject; t.kind() == kindWeak {
				continue
			}
			t = newTerm(kindSubject, 0)&^(termAsked-1) | t.meaning()
		}
		if indexOfMeaning(body, t) < 0 {
			s.terms = append(s.terms, t)
		}
	}
	return all
}

// isCannedFailure reports a text that only says that the model or its provider
// failed. A failure of the task names the task, and so has words left over.
func (s *scan) isCannedFailure(text string) bool {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		return strings.Contains(text, `"error"`)
	}
	for _, m := range s.matches {
		if m.Start <= 1 && m.Tags&tagProviderError != 0 {
			// An explanation of the error is an answer.
			return s.found&tagException == 0
		}
	}
	if s.found&tagFailure == 0 {
		return false
	}
	for i := range s.tokens {
		t := &s.tokens[i]
		if t.in(tagFailure|tagFailureAdvice|tagProviderError|politeTags) || t.is(shapeCode) && i > 0 && s.tokens[i-1].in(tagFailure|tagFailureAdvice) {
			continue
		}
		if _, isContent := termAt(s.tokens, i); isContent {
			return false
		}
	}
	return true
}
