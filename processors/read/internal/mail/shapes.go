package mail

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isLink(field string) bool {
	return strings.Contains(field, "://") || strings.Contains(field, "www.") || strings.Contains(field, "mailto:")
}

func isAddress(field string) bool {
	at := strings.IndexByte(field, '@')
	return at > 0 && strings.Contains(field[at:], ".")
}

func hasAddress(text string) bool {
	if !strings.Contains(text, "@") {
		return false
	}
	for field := range strings.FieldsSeq(text) {
		if isAddress(field) {
			return true
		}
	}
	return false
}

// hasQuestionMark ignores the one that starts a link's query.
func hasQuestionMark(text string) bool {
	const marks = "?¿？؟"
	for field := range strings.FieldsSeq(text) {
		if strings.ContainsAny(field, marks) && (!isLink(field) || strings.HasSuffix(field, "?")) {
			return true
		}
	}
	return false
}

var spaceOutBrackets = strings.NewReplacer("<", " <", ">", "> ")

// withoutLinks drops links and addresses, whose words are nobody's speech.
func withoutLinks(text string) string {
	if !isLink(text) && !strings.Contains(text, "@") {
		return text
	}
	var kept []string
	for field := range strings.FieldsSeq(spaceOutBrackets.Replace(text)) {
		if !isLink(field) && !isAddress(field) {
			kept = append(kept, field)
		}
	}
	return strings.Join(kept, " ")
}

// hasYear finds 19xx, 20xx or a date such as 3/4/26.
func hasYear(text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '/' || r > '9' }) {
		if strings.Count(run, "/") == 2 && len(run) >= len("3/4/26") {
			return true
		}
		if len(run) == 4 && (run[:2] == "19" || run[:2] == "20") {
			return true
		}
	}
	return false
}

// hasClock finds a time such as 9:41.
func hasClock(text string) bool {
	for i := 1; i+2 < len(text); i++ {
		if text[i] == ':' && isDigit(text[i-1]) && isDigit(text[i+1]) && isDigit(text[i+2]) {
			return true
		}
	}
	return false
}

// hasPhoneNumber finds seven digits with only dialling punctuation between.
func hasPhoneNumber(text string) bool {
	digits := 0
	for i := range len(text) {
		switch {
		case isDigit(text[i]):
			if digits++; digits == 7 {
				return true
			}
		case !strings.ContainsRune(" -.()", rune(text[i])):
			digits = 0
		}
	}
	return false
}

// hasStatusCode finds an SMTP failure such as 5.1.1.
func hasStatusCode(text string) bool {
	for i := 0; i+4 < len(text); i++ {
		if (text[i] == '4' || text[i] == '5') && text[i+1] == '.' && isDigit(text[i+2]) && text[i+3] == '.' &&
			isDigit(text[i+4]) && (i == 0 || !isDigit(text[i-1]) && text[i-1] != '.') {
			return true
		}
	}
	return false
}

func startsUpper(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// isRule reports a line that is only drawn: dashes, underscores and the like.
func isRule(line string) bool {
	return line != "" && strings.Trim(line, "-_=*~#+—–─ᐧ ") == "" && (len(line) > 1 || line == "-")
}
