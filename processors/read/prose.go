package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// maxSentences bounds the work on one draft. Any more are compared only word for word.
const maxSentences = 96

// line is a sentence of ours, with the model's reading of it.
type line struct {
	span
	model.Reading
	marks marks
}

// readLines reads each sentence, and returns them with the gist that they make.
func (s *scan) readLines(lines []line, attached []string, subject string) ([]line, Gist) {
	var room [MaxGistBytes]byte
	w := s.newGist(room[:])
	s.addAttached(&w, attached, subject)
	for part := range s.spans(s.whole(), shapeSentence) {
		if s.signsAfter(lines, part) {
			break
		}
		inOrder, anyOrder := s.hashesOf(part)
		if len(lines) == maxSentences {
			w.rest = mix(w.rest|1, inOrder)
			continue
		}
		s.bag = s.bag[:0]
		l := line{span: part, Reading: s.amend(part, model.Read(s.withoutStamps(part), &s.bag))}
		l.marks = marksOf(l.Reading, s.tokens[part.to-1].is(shapeQuestion))
		lines = append(lines, l)

		facts, bag := s.factsOf(part), s.bag.Distinct()
		if l.Sure(model.Foreign) {
			bag = nil // only its exact words can be compared
		}
		if l.marks&markCourtesy != 0 {
			facts, bag = slices.DeleteFunc(facts, func(t term) bool { return t.kind() == kindNegation }), nil
			if !slices.ContainsFunc(facts, func(t term) bool { return t.kind() >= kindNumber }) {
				continue
			}
		}
		w.add(inOrder, anyOrder, l.marks, facts, bag)
	}
	if s.clipped || s.words == 0 && s.shapes&(shapeOtherSymbol|shapeQuestion) != 0 {
		w.rest = mix(w.rest|1, s.symbols)
	}
	return lines, w.gist()
}

// signsAfter reports that the rest of a letter is the name under its "Best wishes,". Alone, a name could be an answer.
func (s *scan) signsAfter(lines []line, rest span) bool {
	if len(lines) < 2 || lines[len(lines)-1].marks != markCourtesy {
		return false
	}
	closing, below := s.textOf(lines[len(lines)-1].span), s.tokens[rest.from:]
	return strings.HasSuffix(strings.TrimSpace(closing), ",") && isSignature(below, true) &&
		!slices.ContainsFunc(below, func(t token) bool { return t.is(shapeLink | shapeAmount) })
}

func marksOf(r model.Reading, questionMark bool) (m marks) {
	general := r.Sure(model.MoreHelp) || r.Sure(model.Stock) || r.Sure(model.Empty)
	switch {
	case r.Sure(model.Ask) && !r.Sure(model.Empty), questionMark && !general:
		m = markAsk
	case r.Sure(model.Idle):
		return markCourtesy
	case r.Sure(model.Empty) && !r.Sure(model.Progress):
		m = markPadding
	case r.Maybe(model.Idle), r.Sure(model.Foreign):
		m = markDoubtful
	}
	if questionMark {
		m |= markQuestion
	}
	if r.Sure(model.Pending) || r.Sure(model.Progress) {
		m |= markStall
	}
	return m
}

// hashesOf hashes what a sentence says, in its order and in any order.
func (s *scan) hashesOf(part span) (inOrder, anyOrder uint64) {
	inOrder = uint64(s.tokens[part.to-1].shape & shapeQuestion)
	for i := part.from; i < part.to; i++ {
		t := &s.tokens[i]
		hash := t.hash
		if t.isFact() {
			hash = t.meaning
		}
		if !t.is(shapeBreak) && !s.isStamp(t) {
			inOrder, anyOrder = mix(inOrder, hash), anyOrder+mix(hashSeed, hash)
		}
	}
	return inOrder, anyOrder
}

const anyLink = " https://example.com "

// withoutStamps is a sentence for the model to read, less its stamps and the insides of its links.
func (s *scan) withoutStamps(part span) string {
	if s.shapes&shapeLink == 0 && s.found&tagStamp == 0 {
		return s.textOf(part)
	}
	var out strings.Builder
	for i := part.from; i < part.to; i++ {
		switch t := &s.tokens[i]; {
		case t.is(shapeLink):
			out.WriteString(anyLink)
		case !s.isStamp(t):
			out.WriteString(s.text[s.tokens[i-1].end:t.end])
		}
	}
	return out.String()
}

func (s *scan) factsOf(part span) []term {
	s.terms = s.terms[:0]
	for i := part.from; i < part.to-1; i++ {
		if fact, ok := s.factAt(i); ok {
			s.terms = append(s.terms, fact)
		} else if s.isName(i) {
			s.terms = append(s.terms, newTerm(kindName, s.tokens[i].meaning))
		}
	}
	return s.terms
}

// addAttached puts the attachments and the subject in the gist.
func (s *scan) addAttached(w *gistWriter, attached []string, subject string) {
	const maxAttachedTerms = 24
	s.terms = s.terms[:0]
	s.addMedia(attached)
	if subject != "" {
		title := s.lex.scan(subject)
		defer title.release()
		for i := range title.tokens {
			if fact, ok := title.factAt(i); ok {
				s.terms = append(s.terms, fact)
			} else if t := &title.tokens[i]; !t.is(shapeBreak) && !t.has(roleStop) {
				s.terms = append(s.terms, newTerm(kindSubject, t.meaning))
			}
		}
	}
	if len(s.terms) > 0 {
		w.add(0, 0, markAttached, s.terms[:min(len(s.terms), maxAttachedTerms)], nil)
	}
}
