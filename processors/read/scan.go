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
	shapeShout    // a word in capitals
)

type token struct {
	word    *word // nil if the lexicon lacks it
	hash    uint64
	meaning uint64
	tags    pattern.Tags // of the phrases that cover it
	shape   shape
	roles   role
	end     int // in the text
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
	text    string
	clipped bool // the text lacks its middle
	tokens  []token
	matches []pattern.Match
	found   pattern.Tags // of all matches
	shapes  shape        // of all tokens
	roles   role         // of all tokens
	words   int
	symbols uint64 // a hash of the emoji and symbols

	learning bool // add unknown words to the lexicon

	// Reused between scans.
	folded, spare []byte
	plain         []pattern.Token
	terms         []term
	bag           model.Bag
}

var scans = sync.Pool{New: func() any { return new(scan) }}

// maxPooledTokens keeps one huge message from pinning its memory.
const maxPooledTokens = 4096

const typicalWordBytes = 4

func newScan(lex *lexicon) *scan {
	s := scans.Get().(*scan)
	*s = scan{
		lex: lex, tokens: s.tokens[:0], matches: s.matches[:0],
		folded: s.folded, spare: s.spare, plain: s.plain[:0], terms: s.terms[:0], bag: s.bag,
	}
	return s
}

func (s *scan) release() {
	if cap(s.tokens) <= maxPooledTokens {
		scans.Put(s)
	}
}

// scan splits text and finds its phrases. The caller releases the result.
func (lex *lexicon) scan(text string) *scan {
	s := newScan(lex)
	if len(text) > model.MaxBytes {
		s.symbols, s.clipped, text = hashOf(text), true, model.Clip(text)
	}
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
		for i := m.Start; i < m.End; i++ {
			if t := &s.tokens[i]; !t.is(shapeBreak) {
				t.tags |= m.Tags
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
	case !t.is(shapeLink) && !t.has(roleSignal|roleNegation):
		plain.Class |= pattern.Thing
	}
	return plain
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

// span is the tokens from one index up to another. It ends with a break, and follows one.
type span struct{ from, to int }

func (s *scan) whole() span { return span{1, len(s.tokens)} }

func (s *scan) tokensOf(part span) []token { return s.tokens[part.from:part.to] }

func (s *scan) textOf(part span) string {
	if part.from == 1 {
		return s.text[:s.tokens[part.to-1].end] // with any emoji that opens the text
	}
	return s.text[s.tokens[part.from-1].end:s.tokens[part.to-1].end]
}

// spans yields the clauses, for shapeBreak, or the sentences, for shapeSentence.
func (s *scan) spans(within span, until shape) iter.Seq[span] {
	return func(yield func(span) bool) {
		from := within.from
		for i := from; i < within.to; i++ {
			if s.tokens[i].is(until) {
				if !yield(span{from, i + 1}) {
					return
				}
				from = i + 1
			}
		}
	}
}
