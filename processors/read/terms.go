package read

import (
	"iter"
	"slices"
)

// kind is what sort of thing a term is. Threads store it.
type kind uint8

const (
	kindWord kind = iota // only in their messages
	kindName
	kindSubject // a word of the subject line
	kindMeridiem
	kindUnit
	kindNegation
	_
	kindNumber
	kindAmount
	kindClock
	kindOrdinal
	kindDay
	kindReference
	kindLink // or an attachment
)

// term is something that is compared exactly: 4 bits of kind, 1 for "loose", 23 of meaning.
type term uint32

const (
	meaningBits = 23
	// termLoose marks a fact that counts only where it takes the place of another: "today", "pm".
	termLoose term = 1 << meaningBits
)

func newTerm(k kind, meaning uint64) term {
	return term(k)<<(meaningBits+1) | term(mix(hashSeed, meaning)&(1<<meaningBits-1))
}

func (t term) kind() kind { return kind(t >> (meaningBits + 1) & 0xf) }

func (t term) isLoose() bool { return t&termLoose != 0 }

// isFirm reports a number, a day or a link that is news wherever it is new.
func (t term) isFirm() bool { return t.kind() >= kindNumber && !t.isLoose() }

// means reports the same thing, as any kind: the "3" of "at 3" and of "3pm".
func (t term) means(other term) bool { return (t^other)&(termLoose-1) == 0 }

func (t term) isLike(other term) bool { return t.kind() == other.kind() }

// terms are a sentence's, as a gist holds them.
type terms string

func (ts terms) all() iter.Seq[term] {
	return func(yield func(term) bool) {
		for ; len(ts) >= termBytes; ts = ts[termBytes:] {
			if !yield(term(ts[0])<<21 | term(ts[1])<<14 | term(ts[2])<<7 | term(ts[3])) {
				return
			}
		}
	}
}

func (ts terms) contains(test func(term) bool) bool {
	for t := range ts.all() {
		if test(t) {
			return true
		}
	}
	return false
}

func anyHolds(gists []Gist, test func(term) bool) bool {
	return slices.ContainsFunc(gists, func(g Gist) bool { return g.holds(test) })
}

// factAt returns the fact that tokens[i] states, or false.
func (s *scan) factAt(i int) (term, bool) {
	t := &s.tokens[i]
	var k kind
	switch {
	case t.is(shapeBreak), s.isStamp(t):
		return 0, false
	case t.is(shapeLink):
		k = kindLink
	case t.is(shapeUnit) && t.is(shapeClock):
		k = kindMeridiem
	case t.is(shapeUnit):
		k = kindUnit
	case t.is(shapeNumber):
		k = numberKind(s.tokens, i)
	case t.has(roleNegation):
		return newTerm(kindNegation, 0), true
	case t.has(roleDay):
		k = kindDay
	case t.has(roleNumber), s.isLabel(i):
		k = kindNumber
	default:
		return 0, false
	}
	if t.has(roleLoose) || t.is(shapeUnit) {
		return newTerm(k, t.meaning) | termLoose, true
	}
	return newTerm(k, t.meaning), true
}

// isStamp reports part of a check time or a tracking id, which changes while nothing else does.
func (s *scan) isStamp(t *token) bool { return t.in(tagStamp) && s.roles&roleParcel == 0 }

// isLabel reports the letter of "lot A" or "plan B", which may look like an article.
func (s *scan) isLabel(i int) bool {
	return s.tokens[i].is(shapeLetter) && !s.tokens[i-1].is(shapeBreak) && !s.tokens[i-1].has(roleStop)
}

// isName reports a capitalised word inside a sentence, unless it only addresses someone: "Hi Sam,".
func (s *scan) isName(i int) bool {
	t, before, after := &s.tokens[i], &s.tokens[i-1], &s.tokens[i+1]
	if !t.is(shapeCapital) || t.word != nil || before.is(shapeSentence|shapeColon) || s.roles&roleCapitalNouns != 0 {
		return false
	}
	return !after.is(shapeBreak) || !before.is(shapeBreak) && i > 2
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

// addMedia adds a term for each attachment, or one for them all if they are many.
func (s *scan) addMedia(media []string) {
	const maxApart = 8
	var all uint64
	for _, item := range media {
		hash := hashOf(untracked(bareLink(item)))
		if all = mix(all, hash); len(media) <= maxApart {
			s.terms = append(s.terms, newTerm(kindLink, hash))
		}
	}
	if len(media) > maxApart {
		s.terms = append(s.terms, newTerm(kindLink, all))
	}
}
