package read

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/processors/read/internal/tapback"
)

// split turns text into tokens.
func (s *scan) split(text string) {
	if strings.ContainsFunc(text, isOtherDigit) {
		text = strings.Map(asciiDigit, text)
	}
	s.text = text
	s.addBreak(shapeSentence)
	for at := 0; at < len(text); {
		if text[at] == ' ' {
			at++
			continue
		}
		first := len(s.tokens)
		at = s.take(text, at)
		if s.tokens[len(s.tokens)-1].is(shapeBreak) {
			first = min(first, len(s.tokens)-1)
		}
		for i := first; i < len(s.tokens); i++ {
			s.tokens[i].end = at
		}
	}
	s.addBreak(shapeSentence | shapeLine)
	s.tokens[len(s.tokens)-1].end = len(text)
}

// take adds what starts at text[at], and returns where it ends.
func (s *scan) take(text string, at int) int {
	c := text[at]
	if (isLetter(c) || isDigit(c)) && (at == 0 || text[at-1] >= utf8.RuneSelf || strings.IndexByte(" \n\t(<[\"", text[at-1]) >= 0) {
		if size := linkLength(text[at:]); size > 0 {
			s.addLink(text[at : at+size])
			return at + size
		}
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case isDigit(c):
		return s.takeNumber(text, at)
	case isJoined(r):
		return s.takeJoined(text, at)
	case isLetter(c) || r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsNumber(r)):
		return s.takeWord(text, at)
	}
	if face, tone := emoticon(text[at:]); face > 0 {
		s.addSymbol(text[at:at+face], tone)
		return at + face
	}
	s.takeMark(text, at, r, size)
	return at + size
}

func (s *scan) add(t token) {
	s.tokens = append(s.tokens, t)
	s.shapes |= t.shape
	s.roles |= t.roles
	s.words++
}

func (s *scan) addKnown(w *word, form shape) {
	if w.spells == nil {
		s.add(token{word: w, hash: w.hash, meaning: w.meaning, roles: w.roles, shape: form})
	}
	for _, part := range w.spells {
		s.add(token{word: part, hash: part.hash, meaning: part.meaning, roles: part.roles, shape: form})
	}
}

func (s *scan) addBreak(form shape) {
	s.shapes |= form
	if n := len(s.tokens); n > 0 && s.tokens[n-1].is(shapeBreak) {
		s.tokens[n-1].shape |= form
		return
	}
	s.tokens = append(s.tokens, token{shape: form | shapeBreak})
}

func (s *scan) addSymbol(symbol string, form shape) {
	s.symbols = mix(s.symbols, hashOf(symbol))
	s.addBreak(form)
}

func (s *scan) takeWord(text string, at int) int {
	var end int
	s.folded, end = foldWord(s.folded[:0], text, at)
	var form shape
	if first, size := utf8.DecodeRuneInString(text[at:]); unicode.IsUpper(first) && at+size < end && !isUpper(text[end-1]) {
		form = shapeCapital
	} else if end == at+1 && isUpper(text[at]) && text[at] != 'I' {
		form = shapeLetter
	} else if end > at+1 && isUpper(text[end-1]) && unicode.IsUpper(first) {
		form = shapeShout
	}
	s.addFolded(form | numbered(text, at))
	if end < len(text) && text[end] == '.' && isTitle(s.folded) {
		end++
	}
	return end
}

// takeJoined takes a day, a number or a negation from a script that joins its words, or else all up to the next.
func (s *scan) takeJoined(text string, at int) int {
	end := at + s.joinedFact(text[at:])
	for isFact := end > at; !isFact && end < len(text); {
		r, size := utf8.DecodeRuneInString(text[end:])
		if !isJoined(r) {
			break
		}
		end += size
		isFact = s.joinedFact(text[end:]) > 0
	}
	s.folded = append(s.folded[:0], text[at:end]...)
	s.addFolded(0)
	return end
}

// joinedFact returns the length of the longest such word that starts text, or 0.
func (s *scan) joinedFact(text string) int {
	const runeBytes, maxRunes = 3, 3
	for size := min(len(text), maxRunes*runeBytes) / runeBytes * runeBytes; size > 0 && text[0] >= utf8.RuneSelf; size -= runeBytes {
		if w := s.lex.words[text[:size]]; w != nil && w.roles&factRoles != 0 {
			return size
		}
	}
	return 0
}

func (s *scan) addFolded(form shape) {
	w := s.lex.words[string(s.folded)]
	if w == nil && bytes.IndexByte(s.folded, '\'') >= 0 {
		s.folded = dropApostrophes(s.folded)
		w = s.lex.words[string(s.folded)]
	}
	switch {
	case w != nil:
		s.addKnown(w, form)
	case s.learning:
		s.addKnown(s.lex.intern(string(s.folded)), form)
	case bytes.ContainsAny(s.folded, "0123456789"):
		s.addNumber(s.folded, shapeCode|form&shapeNumbered)
	default:
		s.add(token{hash: hashOf(s.folded), meaning: stemHash(s.folded), shape: form})
	}
}

// isTitle reports an abbreviation whose full stop ends no sentence.
func isTitle(folded []byte) bool {
	switch string(folded) {
	case "mr", "mrs", "ms", "dr", "sr", "sra", "dra", "mme":
		return true
	}
	return false
}

func dropApostrophes(folded []byte) []byte {
	kept := folded[:0]
	for _, c := range folded {
		if c != '\'' {
			kept = append(kept, c)
		}
	}
	return kept
}

// takeMark handles a character that is neither a letter nor a digit.
func (s *scan) takeMark(text string, at int, r rune, size int) {
	switch r {
	case '\n', '\r', '\u2028', '\u2029':
		s.addBreak(shapeSentence | shapeLine)
	case '.', '!', '¡', '¿', '…', '。', '！', '।':
		s.addBreak(shapeSentence)
	case '?', '？', '؟', '‽':
		s.addBreak(shapeSentence | shapeQuestion)
	case ':':
		s.addBreak(shapeColon)
	case ',', ';', '(', ')', '[', ']', '{', '}', '—', '–', '~', '|', '•', '、', '，':
		s.addBreak(0)
	case '-':
		if at == 0 || text[at-1] == ' ' || at+1 == len(text) || text[at+1] == ' ' || text[at+1] == '-' {
			s.addBreak(0)
		}
	case '$', '€', '£', '¥', '₹', '%':
		s.addUnit(text[at : at+size])
	case '&':
		s.takeWord("and", 0)
	default:
		isSkinTone := 0x1f3fb <= r && r <= 0x1f3ff
		isGender := r == '♀' || r == '♂'
		if r < utf8.RuneSelf || isSkinTone || isGender || !unicode.IsSymbol(r) && r != '‼' && r != '⁉' {
			return
		}
		symbol, form := text[at:at+size], shapeOtherSymbol
		if unicode.Is(unicode.So, r) && r != utf8.RuneError && !strings.ContainsRune(alarmingEmoji, r) && tapback.ToneOf(symbol) == tapback.Warm {
			form = shapeWarmEmoji
		}
		if strings.ContainsRune(scornfulEmoji, r) {
			form = shapeOtherSymbol | shapeScorn
		}
		s.addSymbol(symbol, form)
	}
}

const scornfulEmoji = "🙄😒🤡😤😠😡🤬🖕🤦😑"

// alarmingEmoji may be harmless as reactions, but typed they can be a message.
const alarmingEmoji = "🆘🚨🚑🚒🚓🔫🔪💊🩸⚠🛑⛔🚫❌❗❕🙃🙄😒🤡💀☠💔😢😭👀"

// emoticon returns the length and tone of a typed face at the start of text.
func emoticon(text string) (int, shape) {
	if strings.HasPrefix(text, "<3") && (len(text) == 2 || !isDigit(text[2])) {
		return 2, shapeWarmEmoji
	}
	if text[0] != ':' && text[0] != ';' && text[0] != '=' {
		return 0, 0
	}
	mouth := 1
	if len(text) > 2 && (text[1] == '-' || text[1] == '\'') {
		mouth++
	}
	if mouth >= len(text) || mouth+1 < len(text) && (isLetter(text[mouth+1]) || isDigit(text[mouth+1])) {
		return 0, 0
	}
	switch text[mouth] {
	case ')', 'D', 'P', 'p', ']':
		return mouth + 1, shapeWarmEmoji
	case '(', '/', '\\', '|':
		return mouth + 1, shapeOtherSymbol
	}
	return 0, 0
}
