package mail

import (
	"path"
	"strings"
	"unicode"
)

const (
	maxSignatureLines     = 16
	maxSignatureLineBytes = 300
)

// cutSignatures drops the details under a name. It goes line by line, so that
// whatever does not look like such a detail stays, wherever it stands.
func cutSignatures(lines []line) []line {
	kept := lines[:0]
	var previous line // the last line that is not blank
	for i := 0; i < len(lines); i++ {
		l, below := lines[i], lines[i+1:]
		switch {
		case l.text == "--" || l.text == "__":
			i += signerLength(below)
			length, _ := detailsLength(lines[i+1:])
			i += length
		case isName(l) && previous.whole.has(valediction), isValedictionWithName(l):
			kept = append(kept, l)
			length, _ := detailsLength(below)
			i += length
		case isName(l) && l.words > 1 && endsSentence(previous.text):
			// With no valediction, only a job or company shows that this is the writer.
			length, titled := detailsLength(below)
			if titled {
				i += length
			} else {
				kept = append(kept, l)
			}
		default:
			kept = append(kept, l)
		}
		if !l.blank() {
			previous = l
		}
	}
	return kept
}

func endsSentence(text string) bool { return text != "" && !strings.HasSuffix(text, ":") }

// signerLength measures the valediction and name under a "-- " separator.
func signerLength(lines []line) int {
	length := 0
	for i, l := range lines[:min(len(lines), 4)] {
		switch {
		case l.whole.has(valediction):
			length = i + 1
		case isName(l):
			return i + 1
		case !l.blank():
			return length
		}
	}
	return length
}

// detailsLength measures the run of job, company and contact lines. A line that
// is merely capitalised counts only beside a surer one in its paragraph.
func detailsLength(lines []line) (length int, titled bool) {
	sure := false
	for i, l := range lines[:min(len(lines), maxSignatureLines)] {
		switch detail := detailOf(l); {
		case l.blank():
			sure = false
		case detail == notDetail:
			return length, titled
		case detail != capitalisedDetail || sure:
			length, sure = i+1, true
			titled = titled || detail == titleDetail
		}
	}
	return length, titled
}

type detail uint8

const (
	notDetail detail = iota
	capitalisedDetail
	contactDetail
	titleDetail
)

func detailOf(l line) detail {
	if len(l.text) > maxSignatureLineBytes || l.anywhere.has(speech) || l.personal() {
		return notDetail
	}
	words := withoutLinks(l.text)
	if !isCapitalised(words, particle|contactLabel|jobOrCompany|streetWord) {
		return notDetail
	}
	switch {
	case l.anywhere.has(jobOrCompany):
		return titleDetail
	case words != l.text, hasPhoneNumber(words), isDomain(words), isRule(words),
		hasDigit(words) && (l.anywhere.has(streetWord) || endsInPostcode(words)), l.whole.has(contactLabel):
		return contactDetail
	case hasDigit(words) || !strings.ContainsFunc(words, unicode.IsLower) || strings.HasSuffix(words, "!"):
		return notDetail // a figure, an emoji or a shout
	}
	return capitalisedDetail
}

// isCapitalised reports that each word has a capital or a digit, is a domain,
// or is on one of the lists.
func isCapitalised(text string, lists tags) bool {
	for field := range strings.FieldsSeq(text) {
		word := strings.TrimFunc(field, notLetter)
		if word != "" && !startsUpper(word) && !hasDigit(field) && !isDomain(word) &&
			!replyPhrases().find(word).whole.has(lists) {
			return false
		}
	}
	return true
}

func isDomain(word string) bool {
	switch path.Ext(word) {
	case ".com", ".org", ".net", ".edu", ".gov", ".io", ".co", ".uk", ".es", ".mx", ".de", ".fr":
		return !strings.Contains(word, " ")
	}
	return false
}

// endsInPostcode knows "Austin, TX 78701" and "78701-1234".
func endsInPostcode(text string) bool {
	code, _, _ := strings.Cut(text[strings.LastIndexByte(text, ' ')+1:], "-")
	return strings.Contains(text, ",") && len(code) == 5 && strings.Trim(code, "0123456789") == ""
}

func isName(l line) bool {
	return l.words > 0 && l.words <= maxNameWords && len(l.text) <= maxSignatureLineBytes &&
		!l.anywhere.has(speech|valediction) && !l.personal() && !hasDigit(l.text) &&
		!strings.ContainsAny(l.text, "!:@") && isCapitalised(l.text, particle) &&
		(l.words > 1 || strings.ContainsFunc(l.text, unicode.IsLower) || len(l.text) <= 3)
}

// isValedictionWithName knows "Thanks, Pat" on one line.
func isValedictionWithName(l line) bool {
	closing, name, found := strings.Cut(l.text, ",")
	return found && l.start.has(valediction) && replyPhrases().find(closing).whole.has(valediction) &&
		isName(line{text: name, hits: replyPhrases().find(name)})
}
