package tapback

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Google Messages' invisible markers, the same in every language.
const (
	addedMarker   = "\u200b" // around an emoji that was added
	removedMarker = "\u200c" // around an emoji that was removed
	quoteMarker   = "\u200a" // around the quoted text
)

// emojiSlot stands for {E} in a folded pattern. No text folds to it.
const emojiSlot rune = -1

// frame is a phone's wording around the slot that holds the quote.
type frame struct {
	before, after []rune // folded; after is reversed, and lacks the final stop
	initial       rune   // the first letter, in the phone's own case
	stop          bool   // the wording ends in a full stop
	unquoted      bool   // the phone puts no marks around the quote
	endsInQuote   bool
	stilted       bool // too long and stiff for anyone to type

	tone     Tone
	removed  bool
	language *language
}

// match is a text that fits a frame.
type match struct {
	slot         string
	emoji        string
	marked       bool // the emoji had Google's markers
	otherCase    bool
	stopAsFramed bool
}

// match ignores spacing, case and the style of quote marks.
func (f *frame) match(text string) (match, bool) {
	m := match{stopAsFramed: !f.stop}
	rest, ok := m.consume(text, f.before, fromStart)
	if !ok {
		return m, false
	}
	if f.stop {
		rest, m.stopAsFramed = strings.CutSuffix(strings.TrimRightFunc(rest, isPadding), ".")
	}
	m.slot, ok = m.consume(rest, f.after, fromEnd)
	first, _ := utf8.DecodeRuneInString(trimPadding(text))
	m.otherCase = unicode.IsUpper(f.initial) && first != f.initial
	return m, ok
}

// side is the end of a text that is being read.
type side bool

const (
	fromStart side = false
	fromEnd   side = true
)

func (s side) take(text string) (r rune, rest string) {
	if s == fromEnd {
		r, size := utf8.DecodeLastRuneInString(text)
		return r, text[:len(text)-size]
	}
	r, size := utf8.DecodeRuneInString(text)
	return r, text[size:]
}

func (m *match) consume(text string, pattern []rune, from side) (rest string, ok bool) {
	for _, want := range pattern {
		if want == emojiSlot {
			if text = m.consumeEmoji(text, from); m.emoji == "" {
				return "", false
			}
			continue
		}
		r := ' '
		for text != "" && isPadding(r) {
			r, text = from.take(text)
		}
		if fold(r) != want {
			return "", false
		}
	}
	return text, true
}

// maxEmojiBytes holds the longest joined sequences, with their padding.
const maxEmojiBytes = 64

func (m *match) consumeEmoji(text string, from side) (rest string) {
	seen := false
	for rest = text; rest != "" && len(text)-len(rest) < maxEmojiBytes; {
		r, after := from.take(rest)
		if isPadding(r) && seen || !isPadding(r) && !isEmojiPart(r) {
			break
		}
		seen = seen || !isPadding(r)
		rest = after
	}
	taken := text[:len(text)-len(rest)]
	if from == fromEnd {
		taken = text[len(rest):]
	}
	if emoji := trimPadding(taken); isEmoji(emoji) || isLostEmoji(emoji) {
		m.emoji = emoji
		m.marked = strings.ContainsAny(taken, addedMarker+removedMarker)
	}
	return rest
}

// isPadding covers spaces, control characters and invisible marks, but not the
// joiner that holds an emoji together.
func isPadding(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' '
	}
	return unicode.IsSpace(r) || r != joiner && !isTag(r) && unicode.Is(unicode.Cf, r)
}

func trimPadding(text string) string { return strings.TrimFunc(text, isPadding) }

// fold maps together what gateways and Unicode normalisation interchange.
func fold(r rune) rune {
	switch {
	case isQuoteMark(r):
		return '"'
	case r == '：':
		return ':'
	case r == '\u2010' || r == '\u2011':
		return '-'
	case r == '[': // the data's way to write a parenthesis
		return '('
	case r == ']':
		return ')'
	case r == '！':
		return '!'
	case r == '？':
		return '?'
	}
	return unicode.ToLower(r)
}
