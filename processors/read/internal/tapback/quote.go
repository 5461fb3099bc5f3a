package tapback

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// quote is what stood in a frame's slot, less its marks.
type quote struct {
	text           string
	opened, closed bool
	single         bool // its marks were ' or ‘ ’
	marked         bool // Google's markers stood inside the marks
	damaged        bool // its marks had become "?"
}

func isQuoteMark(r rune) bool {
	switch r {
	case '"', '\'', '“', '”', '„', '‟', '‘', '’', '‚', '«', '»', '‹', '›', '「', '」', '『', '』', unicode.ReplacementChar:
		return true
	}
	return false
}

func cutQuote(slot string) quote {
	slot = trimPadding(slot)
	if len(slot) > 2 && slot[0] == '?' && slot[len(slot)-1] == '?' {
		return quote{text: slot[1 : len(slot)-1], opened: true, closed: true, damaged: true}
	}
	first, _ := utf8.DecodeRuneInString(slot)
	q := quote{single: first == '\'' || first == '‘' || first == '’'}
	if slot, q.opened = cutMark(slot, fromStart); q.opened {
		slot, q.closed = cutMark(slot, fromEnd)
	}
	q.marked = strings.HasPrefix(slot, quoteMarker) && strings.HasSuffix(slot, quoteMarker)
	q.text = trimPadding(slot)
	return q
}

// cutMark takes one mark, or the three U+FFFD that its three bytes can become.
func cutMark(text string, from side) (rest string, found bool) {
	mark, rest := from.take(text)
	if text == "" || !isQuoteMark(mark) {
		return text, false
	}
	for range 2 {
		if next, after := from.take(rest); mark == unicode.ReplacementChar && next == mark {
			rest = after
		}
	}
	return rest, true
}

// selfContained reports that no mark inside the quote closes it early, as in
// `Liked “A” and “B”`. A mark that can face either way opens after a space.
func (q quote) selfContained() bool {
	depth, previous := 0, ' '
	for i, r := range q.text {
		_, size := utf8.DecodeRuneInString(q.text[i:])
		next, _ := utf8.DecodeRuneInString(q.text[i+size:])
		apostrophe := r == '\'' || r == '’' || r == '‘'
		switch {
		case !isQuoteMark(r), apostrophe && !q.single, unicode.IsLetter(previous) && unicode.IsLetter(next) && !isDirected(r):
		case r == '«' || r == '「' || r == '„' || !isDirected(r) && (isPadding(previous) || previous == '('):
			depth++
		case depth == 0:
			return false
		default:
			depth--
		}
		previous = r
	}
	return true
}

func isDirected(mark rune) bool { return strings.ContainsRune("«»「」„”", mark) }

// long tells a quoted message from a quoted name or title.
func (q quote) long() bool {
	const sentenceWords, phraseWords, ideographs = 4, 6, 12
	words, wide := 0, 0
	for word := range strings.FieldsSeq(q.text) {
		words++
		for _, r := range word {
			if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai) {
				wide++
			}
		}
	}
	last, _ := utf8.DecodeLastRuneInString(q.text)
	return words >= phraseWords || wide >= ideographs || words >= sentenceWords && strings.ContainsRune(".!?…", last)
}
