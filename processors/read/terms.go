package read

import "github.com/tacet-gate/tacet/processors/read/internal/pattern"

const minEchoWords = 4

// termAt returns the content of tokens[i], or false for a word that has none.
func termAt(tokens []token, i int) (term, bool) {
	t := &tokens[i]
	k := kindWord
	switch {
	case t.is(shapeBreak):
		return 0, false
	case t.is(shapeLink):
		k = kindLink
	case t.is(shapeUnit):
		if k = kindUnit; t.is(shapeClock) {
			k = kindMeridiem
		}
	case t.is(shapeNumber):
		k = numberKind(tokens, i)
	case t.has(roleNegation):
		return newTerm(kindNegation, 0), true
	case t.has(roleDay):
		k = kindDay
	case t.has(roleNumber):
		k = kindNumber
	case isLabel(tokens, i):
	case t.has(roleStop):
		return 0, false
	case t.has(roleContrast):
		k = kindContrast
	case t.has(roleWeak):
		k = kindWeak
	}
	return newTerm(k, t.meaning), true
}

// isLabel reports the letter of "lot A" or "plan B", which may look like an article.
func isLabel(tokens []token, i int) bool {
	return tokens[i].is(shapeLetter) && i > 0 && !tokens[i-1].is(shapeBreak) && !tokens[i-1].has(roleStop)
}

func numberKind(tokens []token, i int) kind {
	switch t := &tokens[i]; {
	case t.is(shapeAmount):
		return kindAmount
	case t.is(shapeClock):
		return kindClock
	case t.is(shapeOrdinal):
		return kindOrdinal
	case t.is(shapeCode) && (t.is(shapeNumbered) || followsReferenceWord(tokens[:i])):
		return kindReference
	}
	return kindNumber
}

// followsReferenceWord looks back for the "case" of "case number is: AB-5512".
func followsReferenceWord(before []token) bool {
	const reach = 4
	for i := len(before) - 1; i >= max(0, len(before)-reach); i-- {
		if before[i].has(roleReference) {
			return true
		}
		if before[i].is(shapeSentence) && i < len(before)-1 {
			break
		}
	}
	return false
}

// addTerms adds the content of the tokens that no phrase of except covers.
func (s *scan) addTerms(tokens []token, except pattern.Tags) {
	for i := range tokens {
		if tokens[i].in(except) {
			continue
		}
		if t, ok := termAt(tokens, i); ok {
			s.terms = append(s.terms, t)
		}
	}
}

func (s *scan) addMedia(media []string) {
	for _, item := range media {
		s.terms = append(s.terms, newTerm(kindLink, hashOf(item)))
	}
}

// gist encodes the terms gathered so far, and uses them up.
func (s *scan) gist(all traits) Gist {
	wording := s.symbols
	for i := range s.tokens {
		t := &s.tokens[i]
		if t.is(shapeBreak) {
			continue
		}
		wording = mix(wording, t.hash)
		if t.in(courtesyTags | tagPleasantry | tagStatus | tagPromise) {
			continue
		}
		if t.has(roleDirection) {
			all |= traitDirected
		}
		if t.has(roleFuture) {
			all |= traitFuture
		}
	}
	if s.words >= minEchoWords {
		all |= traitEchoable
	}
	if s.shapes&shapeQuestion != 0 {
		all |= traitQuestion
	}
	return encodeGist(all, wording, s.terms)
}
