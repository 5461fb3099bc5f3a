package read

import "slices"

// stallTerm stands for a clause of theirs that is only about the talk itself.
// As a reference, it is never new.
var stallTerm = newTerm(kindReference, hashOf("stall"))

// isStall reports a clause like "I didn't catch that" or "how can I help".
func isStall(clause []token) bool {
	talks := false
	for i := range clause {
		switch t := &clause[i]; {
		case t.has(roleTalk):
			talks = true
		case t.in(politeTags &^ tagMeeting):
		case t.isFact() && (!t.has(roleSoft) || !startsQuestion(clause)), !t.has(roleStop | roleSoft | roleWeak | roleNegation):
			return false
		}
	}
	return talks
}

func stampIf(stamp bool) shape {
	if stamp {
		return shapeStamp
	}
	return 0
}

// addHeardTerms adds the content of an inbound message.
func (s *scan) addHeardTerms() {
	const (
		idle = closingTags&^(tagYes|tagNo|tagMeeting) | tagCheckIn
		// In a shorter message, or a question, the time or the link is the point.
		minStampedWords = 6
	)
	for sentence, end := range sentences(s.tokens) {
		mayStamp := s.shapes&shapeStamp != 0 && end&shapeQuestion == 0 && !startsQuestion(sentence) &&
			(s.words >= minStampedWords || sentence[0].edges.IsPast()) &&
			!slices.ContainsFunc(sentence, func(t token) bool { return t.has(roleChoice) })
		for clause := range clauses(sentence) {
			if isStall(clause) {
				s.terms = append(s.terms, stallTerm)
				continue
			}
			from := len(s.terms)
			s.addTerms(clause, idle)
			if mayStamp && slices.ContainsFunc(clause, func(t token) bool { return t.is(shapeStamp) }) {
				demoteStamps(s.terms[from:])
			}
		}
	}
}

// demoteStamps makes references of a timestamp, its date and a link.
func demoteStamps(terms []term) {
	for i, t := range terms {
		if k := t.kind(); k == kindClock || k == kindMeridiem || k == kindNumber || k == kindOrdinal || k == kindLink {
			terms[i] = term(kindReference)<<(meaningBits+1) | t.meaning()
		}
	}
}

// Circles reports that the last of their messages only stalls, or says again
// what they have said. A short answer does neither, however often it is given.
func Circles(heard []Gist) bool {
	const minWords = 2
	last := len(heard) - 1
	if last < 0 || Novel(heard[last], heard[:last]) {
		return false
	}
	var room [maxTerms]term
	now, _ := heard[last].decode(room[:0])
	words := 0
	for _, t := range now.terms {
		if k := t.kind(); k == kindWord || k == kindContrast {
			words++
		}
	}
	return words >= minWords || now.traits&traitQuestion != 0 || slices.Contains(now.terms, stallTerm)
}

// point is what a sentence of ours says, less its talk about the talk.
type point struct {
	terms []term
	weak  []term // never new, but a sign of the same topic
	talk  int    // words left out
	asks  bool
}

func (s *scan) points(media []string) []point {
	var points []point
	var terms []term
	for _, item := range media {
		terms = append(terms, newTerm(kindLink, hashOf(item)))
	}
	if len(terms) > 0 {
		points = append(points, point{terms: terms})
	}
	for sentence, end := range sentences(s.tokens) {
		p, from := point{asks: end&shapeQuestion != 0 || startsQuestion(sentence) || asksInWords(sentence)}, len(terms)
		for clause := range clauses(sentence) {
			stalls := isStall(clause)
			for i := range clause {
				t := &clause[i]
				content, ok := termAt(clause, i)
				switch k := content.kind(); {
				case !ok, k == kindReference, t.in(politeTags|statusTags) && !t.isFact():
				case stalls, t.has(roleTalk) && k == kindWord:
					p.talk++
				case k == kindWeak:
					p.weak = append(p.weak, content)
				case t.in(tagMeeting|statusTags) || !t.in(politeTags):
					terms = append(terms, content)
				}
			}
		}
		if p.terms = terms[from:]; len(p.terms) > 0 {
			points = append(points, p)
		}
	}
	return points
}

// Advances reports that the draft moves the conversation on. While the other
// side circles, an apology or the same request in other words does not.
func (d Draft) Advances(said, heard []Gist) bool {
	if !Novel(d.Gist, said) {
		return false
	}
	if !Circles(heard) || len(d.points) > maxStatements {
		return true
	}
	return slices.ContainsFunc(d.points, func(p point) bool { return p.isNew(said) })
}

func (p point) isNew(said []Gist) bool {
	if len(p.terms)+len(p.weak) > maxTerms {
		return true
	}
	fresh, held := 0, 0
	for _, t := range p.terms {
		switch {
		case anyMentions(said, t):
			held++
		case t.kind() != kindWord:
			return true
		default:
			fresh++
		}
	}
	for _, t := range p.weak {
		if anyMentions(said, t) {
			held++
		}
	}
	// One word can be the news, unless it is lost in an apology or an old request.
	const idlePerFresh = 3
	if p.asks {
		return fresh >= held && idlePerFresh*fresh > held+p.talk
	}
	return idlePerFresh*fresh > p.talk
}
