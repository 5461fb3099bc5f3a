package read

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var measures = strings.Fields("h hr hrs hour hours min mins minutes sec day days lb lbs kg mg ml km mi ft gb uhr")

// takeNumber reads a number in one spelling, so that "3:00 PM" is "3pm" and
// "$1,450.00" is "$1450".
func (s *scan) takeNumber(text string, at int) int {
	form := numbered(text, at)
	digits, end := readDigits(s.spare[:0], text, at)
	if isNegative(text, at) {
		digits = append(digits, '-')
	}
	s.spare = digits
	if last := &s.tokens[len(s.tokens)-1]; last.is(shapeUnit) && last.is(shapeAmount) {
		form |= shapeAmount
	}
	meridiem, after := readMeridiem(text, end)
	if hour, minutes, isClock := bytes.Cut(digits, []byte(":")); isClock || meridiem != "" {
		if h, err := strconv.Atoi(string(hour)); err == nil && h <= 24 {
			if h > 12 && h < 24 {
				h, meridiem = h-12, "pm"
			}
			s.folded = strconv.AppendInt(s.folded[:0], int64(h), 10)
			if len(minutes) > 0 && string(minutes) != "00" {
				s.folded = append(append(s.folded, ':'), minutes...)
			}
			s.addNumber(s.folded, shapeClock)
			if meridiem != "" {
				s.add(token{hash: hashOf(meridiem), meaning: hashOf(meridiem), shape: shapeUnit | shapeClock})
			}
			return after
		}
	}
	suffix, after := s.folded[:0], end
	if r, _ := utf8.DecodeRuneInString(text[end:]); !isJoined(r) {
		suffix, after = foldWord(suffix, text, end)
	}
	s.folded = suffix
	switch string(suffix) {
	case "":
	case "st", "nd", "rd", "th", "º":
		form |= shapeOrdinal
	default:
		if slices.Contains(measures, string(suffix)) {
			after = end // "5min" is two words
		} else {
			digits, form = append(digits, suffix...), form|shapeCode
		}
	}
	if len(digits) >= 3 && form&shapeAmount == 0 {
		form |= shapeCode
	}
	s.addNumber(digits, form)
	return after
}

// readDigits copies a number without its thousands separators or a ".00".
func readDigits(digits []byte, text string, at int) ([]byte, int) {
	for ; at < len(text); at++ {
		c := text[at]
		if isDigit(c) {
			digits = append(digits, c)
			continue
		}
		if c != ',' && c != '.' && c != ':' {
			break
		}
		run := 0
		for at+1+run < len(text) && run < 4 && isDigit(text[at+1+run]) {
			run++
		}
		if run == 0 {
			break
		}
		if c != ',' || run != 3 {
			digits = append(digits, c)
		}
	}
	return bytes.TrimSuffix(digits, []byte(".00")), at
}

// readMeridiem returns "am" or "pm" if one follows, and where it ends.
func readMeridiem(text string, at int) (string, int) {
	rest := strings.TrimPrefix(strings.TrimPrefix(text[at:], " "), "\u202f")
	if len(rest) < 2 || rest[0]|0x20 != 'a' && rest[0]|0x20 != 'p' {
		return "", at
	}
	meridiem := "am"
	if rest[0]|0x20 == 'p' {
		meridiem = "pm"
	}
	rest, dotted := strings.CutPrefix(rest[1:], ".")
	if rest == "" || rest[0]|0x20 != 'm' || len(rest) > 1 && isLetter(rest[1]) {
		return "", at
	}
	if rest = rest[1:]; dotted && strings.HasPrefix(rest, ". ") && len(rest) > 2 && !isUpper(rest[2]) {
		rest = rest[1:]
	}
	return meridiem, len(text) - len(rest)
}

func isNegative(text string, at int) bool {
	before, ok := strings.CutSuffix(strings.TrimSuffix(text[:at], "$"), "-")
	return ok && (before == "" || strings.HasSuffix(before, " ") || strings.HasSuffix(before, "$"))
}

func numbered(text string, at int) shape {
	if at > 0 && text[at-1] == '#' {
		return shapeNumbered
	}
	return 0
}

func (s *scan) addNumber(digits []byte, form shape) {
	w := s.lex.words[string(digits)]
	if w == nil && s.learning {
		w = s.lex.intern(string(digits))
	}
	hash := hashOf(digits)
	s.add(token{word: w, hash: hash, meaning: hash, shape: form | shapeNumber})
}

func (s *scan) addUnit(sign string) {
	s.add(token{hash: hashOf(sign), meaning: hashOf(sign), shape: shapeUnit | shapeAmount})
}
