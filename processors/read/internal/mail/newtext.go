package mail

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"
)

// NewText returns the person's new words, from markup when text is blank.
// Quoted history, signature details, disclaimers, list footers and device lines
// are cut. Greetings, a valediction with its name, postscripts, answers among
// the quotes and forwarded content stay. The result is empty if nothing is left.
func NewText(text, markup string) string {
	if text = strings.TrimSpace(text); text == "" {
		text = flatten(markup, true)
	} else if !strings.ContainsAny(text, "\r\n") {
		return withoutDeviceSuffix(text)
	}
	// Each step filters the lines in place.
	own, forwarded := cutHistory(splitLines(text))
	return joinLines(append(cutSignatures(cutFooters(own)), forwarded...))
}

// The lists of data/replies.txt, which explains each.
const (
	dateOpener tags = 1 << iota
	wroteVerb
	originalMarker
	forwardMarker
	fromLabel
	toLabel
	dateLabel
	subjectLabel
	otherLabel
	pointsBelow
	postscript
	valediction
	speech
	firstPerson
	particle
	jobOrCompany
	contactLabel
	streetWord
	deviceOpener
	deviceName
	deviceFiller
	legalOpener
	legalPhrase
	listFooter
)

//go:embed data/replies.txt
var replyData string

var replyPhrases = sync.OnceValue(func() *phrases {
	return parsePhrases(replyData, map[string]tags{
		"date opener": dateOpener, "wrote": wroteVerb, "original": originalMarker, "forward": forwardMarker,
		"from": fromLabel, "to": toLabel, "date": dateLabel, "subject": subjectLabel, "other header": otherLabel,
		"points below": pointsBelow, "postscript": postscript, "valediction": valediction,
		"speech": speech, "first person": firstPerson | speech, "particle": particle,
		"job or company": jobOrCompany, "contact label": contactLabel, "street": streetWord,
		"device opener": deviceOpener, "device": deviceName, "device filler": deviceFiller,
		"legal opener": legalOpener, "legal": legalPhrase, "list footer": listFooter,
	})
})

// line is a line of a message, with the phrases found in it.
type line struct {
	raw  string // as written, less trailing space
	text string // less leading space too
	hits
}

func (l line) blank() bool { return l.text == "" }

// personal reports what no template says: a question, "I", or a postscript.
func (l line) personal() bool {
	return l.anywhere.has(firstPerson) || l.start.has(postscript) || hasQuestionMark(l.text)
}

func isPadding(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200e' || r == '\u200f'
}

func splitLines(text string) []line {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	for raw := range strings.SplitSeq(text, "\n") {
		raw = strings.TrimRightFunc(raw, isPadding)
		if raw == "" && (len(lines) == 0 || lines[len(lines)-1].blank()) {
			continue
		}
		trimmed := strings.TrimLeftFunc(raw, isPadding)
		lines = append(lines, line{raw: raw, text: trimmed, hits: replyPhrases().find(withoutLinks(trimmed))})
	}
	return lines
}

func withoutTrailingRules(lines []line) []line {
	for len(lines) > 0 && (lines[len(lines)-1].blank() || isRule(lines[len(lines)-1].text)) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// joinLines leaves one blank line where cuts left several, and no trailing rule.
func joinLines(lines []line) string {
	lines = withoutTrailingRules(lines)
	var out strings.Builder
	for i, l := range lines {
		if !l.blank() || i > 0 && !lines[i-1].blank() {
			out.WriteString(l.raw)
			out.WriteByte('\n')
		}
	}
	return strings.TrimSpace(out.String())
}
