package read

import (
	"iter"
	"slices"
	"sync"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// shape is what the characters of a token say about it.
type shape uint32

const (
	shapeBreak       shape = 1 << iota // punctuation, emoji or an end of the text
	shapeSentence                      // a break that ends a sentence
	shapeLine                          // a break that ends a line
	shapeQuestion                      // a break with a question mark
	shapeColon                         // a break that introduces something
	shapeWarmEmoji                     // a break with a friendly emoji
	shapeOtherSymbol                   // a break with any other emoji or symbol
	shapeScorn                         // a break with an emoji that turns praise sour
	shapeCapital                       // a word with a capital, but not all capitals
	shapeLetter                        // a lone capital
	shapeNumber
	shapeAmount
	shapeClock
	shapeOrdinal
	shapeCode // letters and digits, or a long number
	shapeUnit // am, pm, a currency or a percent sign
	shapeLink
	shapeNumbered // it follows a "#"
	shapeStamp    // a time with a colon or a link with a digit, which a machine may change on every message
	shapeShout    // a word in capitals
	shapeNegated  // a negation that a paraphrase took in
)

type token struct {
	word    *word // nil if the lexicon lacks it
	hash    uint64
	meaning uint64
	edges   model.Edges
	tags    pattern.Tags // of the phrases that cover it
	shape   shape
	roles   role
}

func (t *token) is(s shape) bool { return t.shape&s != 0 }

func (t *token) has(r role) bool { return t.roles&r != 0 }

func (t *token) in(tags pattern.Tags) bool { return t.tags&tags != 0 }

// isFact reports a number, a day or a link.
func (t *token) isFact() bool {
	return t.is(shapeNumber|shapeUnit|shapeLink) || t.has(roleDay|roleNumber)
}

// scan is a text split into tokens, with the phrases found in it. The tokens
// start and end with a break, and two breaks never touch.
type scan struct {
	lex     *lexicon
	tokens  []token
	matches []pattern.Match
	found   pattern.Tags // of all matches
	shapes  shape        // of all tokens
	words   int
	symbols uint64 // a hash of the emoji and symbols

	learning bool // add unknown words to the lexicon, and repair none

	// Reused between scans.
	folded, spare []byte
	plain         []pattern.Token
	terms         []term
	weighed       []model.Word
}

var scans = sync.Pool{New: func() any { return new(scan) }}

// maxPooledTokens keeps one huge message from pinning its memory.
const maxPooledTokens = 4096

const typicalWordBytes = 4

func newScan(lex *lexicon) *scan {
	s := scans.Get().(*scan)
	*s = scan{
		lex: lex, tokens: s.tokens[:0], matches: s.matches[:0],
		folded: s.folded, spare: s.spare, plain: s.plain[:0], terms: s.terms[:0], weighed: s.weighed,
	}
	return s
}

func (s *scan) release() {
	if cap(s.tokens) <= maxPooledTokens {
		scans.Put(s)
	}
}

// courtesyTags are the phrases whose inner words start no question: the "is it"
// of "that is it".
const courtesyTags = tagThanks | tagGoodbye | tagMeeting | tagAck | tagCourtesy | tagHelpOffer | tagNothingElse | tagHoldOn | tagNo | tagAside

// scan splits text and finds its phrases. The caller releases the result.
func (lex *lexicon) scan(text string) *scan {
	s := newScan(lex)
	s.tokens = slices.Grow(s.tokens, len(text)/typicalWordBytes)
	s.split(text)
	s.plain = slices.Grow(s.plain, len(s.tokens))
	for i := range s.tokens {
		s.settleDay(i)
		s.plain = append(s.plain, s.tokens[i].forPatterns())
	}
	s.matches = lex.phrases.Find(s.matches, s.plain)
	for _, m := range s.matches {
		s.found |= m.Tags
		tags := m.Tags
		for i := m.Start; i < m.End; i++ {
			if t := &s.tokens[i]; !t.is(shapeBreak) {
				t.tags |= tags
				if tags&courtesyTags != 0 {
					tags |= tagInPhrase
				}
			}
		}
	}
	if s.found&tagNotCourtesy != 0 {
		for i := range s.tokens {
			if t := &s.tokens[i]; t.in(tagNotCourtesy) {
				t.tags &^= courtesyTags | politeTags
			}
		}
	}
	return s
}

// settleDay decides whether a stop word that is also a day, like "may", is one here.
func (s *scan) settleDay(i int) {
	t := &s.tokens[i]
	if !t.has(roleDay) || !t.has(roleStop) {
		return
	}
	before, after := &s.tokens[i-1], &s.tokens[i+1]
	if !before.is(shapeNumber) && !after.is(shapeNumber) && (!t.is(shapeCapital) || before.is(shapeBreak)) {
		t.roles &^= roleDay
	}
}

func (t *token) forPatterns() pattern.Token {
	if t.is(shapeBreak) {
		return pattern.Token{Class: pattern.Break}
	}
	plain := pattern.Token{Class: pattern.Any}
	if t.word != nil {
		plain.Word = t.word.id
	}
	switch {
	case t.is(shapeNumber|shapeUnit) || t.has(roleNumber):
		plain.Class |= pattern.Number
	case t.has(roleDay):
		plain.Class |= pattern.Day
	case t.edges.IsPast() && !t.is(shapeCapital) && !t.has(roleWarm|roleService):
		// Something happened: "enjoy the room we swapped".
	case !t.is(shapeLink) && !t.has(roleSignal|roleNegation|roleContrast):
		plain.Class |= pattern.Thing
	}
	return plain
}

// says reports a match of tag that no match of unless overlaps.
func (s *scan) says(tag, unless pattern.Tags) bool {
	if s.found&tag == 0 {
		return false
	}
	for _, m := range s.matches {
		if m.Tags&tag != 0 && tagsOf(s.tokens[m.Start:m.End])&unless == 0 {
			return true
		}
	}
	return false
}

// isOnly reports that phrases of tag make up the whole text.
func (s *scan) isOnly(tag pattern.Tags) bool {
	if s.found&tag == 0 {
		return false
	}
	for i := range s.tokens {
		if t := &s.tokens[i]; !t.is(shapeBreak) && !t.in(tag) {
			return false
		}
	}
	return true
}

func tagsOf(tokens []token) pattern.Tags {
	var tags pattern.Tags
	for i := range tokens {
		tags |= tokens[i].tags
	}
	return tags
}

// clauses yields each run of words between breaks, and the break after it.
func clauses(tokens []token) iter.Seq2[[]token, shape] { return runs(tokens, shapeBreak) }

// sentences yields each sentence with the break that ends it, and that break's shape.
func sentences(tokens []token) iter.Seq2[[]token, shape] {
	return func(yield func([]token, shape) bool) {
		for run, end := range runs(tokens, shapeSentence) {
			if !yield(run[:len(run)+1], end) {
				return
			}
		}
	}
}

func runs(tokens []token, until shape) iter.Seq2[[]token, shape] {
	return func(yield func([]token, shape) bool) {
		start := 0
		for i := range tokens {
			if !tokens[i].is(until) {
				continue
			}
			if i > start && !yield(tokens[start:i], tokens[i].shape) {
				return
			}
			start = i + 1
		}
	}
}
