package mail

import "strings"

// maxFooterLines bounds the look ahead from a line that may open a footer.
const maxFooterLines = 24

// cutFooters drops device lines, legal disclaimers and list footers.
func cutFooters(lines []line) []line {
	kept := lines[:0]
	for i := 0; i < len(lines); i++ {
		if length := footerLength(lines[i:]); length > 0 {
			i += length - 1
		} else {
			kept = append(kept, lines[i])
		}
	}
	return kept
}

func footerLength(lines []line) int {
	switch first := lines[0]; {
	case isDeviceLine(first):
		return 1
	case first.start.has(listFooter):
		return listFooterLength(impersonalRun(lines))
	case first.start.has(legalOpener):
		return disclaimerLength(impersonalRun(lines))
	}
	return 0
}

// impersonalRun returns the rest of a paragraph, up to any line of a person's.
func impersonalRun(lines []line) []line {
	lines = lines[:min(len(lines), maxFooterLines)]
	for i, l := range lines {
		if l.blank() || l.personal() {
			return lines[:i]
		}
	}
	return lines
}

// listFooterLength takes the first line and those that it wraps onto.
func listFooterLength(run []line) int {
	for i, l := range run {
		if !wraps(l) {
			return i + 1
		}
	}
	return len(run)
}

// wraps reports a line that is full and whose sentence goes on.
func wraps(l line) bool {
	const shortestWrap = 55
	return len(l.text) >= shortestWrap && !strings.ContainsAny(l.text[len(l.text)-1:], ".!>)")
}

// disclaimerLength runs to the end of the last sentence with a legal phrase, so
// that words typed just below survive. One such phrase could be a person's.
func disclaimerLength(run []line) int {
	length, count := 0, 0
	for i, l := range run {
		found := legalPhrases(l)
		count += found
		if found > 0 || i > 0 && length == i && wraps(run[i-1]) {
			length = i + 1
		}
	}
	if count < 2 {
		return 0
	}
	return length
}

func legalPhrases(l line) int {
	if !l.anywhere.has(legalPhrase) {
		return 0
	}
	count := 0
	for words := fold(nil, l.text); len(words) > 0; _, words = nextWord(words) {
		if matched, _ := replyPhrases().prefixes(words); matched.has(legalPhrase) {
			count++
		}
	}
	return count
}

// isDeviceLine knows "Sent from my iPhone", and leaves "Sent from my bank" and
// "Sent from my phone but it bounced".
func isDeviceLine(l line) bool {
	if !l.start.has(deviceOpener) || !l.anywhere.has(deviceName) || l.words > 16 || hasQuestionMark(l.text) {
		return false
	}
	for i, word := range strings.Fields(withoutLinks(l.text)) {
		found := replyPhrases().find(word)
		modelName := !found.anywhere.has(speech) && (startsUpper(word) || hasDigit(word))
		if i > 0 && found.words > 0 && !modelName && !found.anywhere.has(deviceName|deviceFiller) {
			return false
		}
	}
	return true
}

// withoutDeviceSuffix cuts the stock line from a message that lost its breaks.
func withoutDeviceSuffix(text string) string {
	for _, suffix := range [...]string{" Sent from my iPhone", " Sent from my iPad", " Enviado desde mi iPhone"} {
		if rest, found := strings.CutSuffix(text, suffix); found {
			return strings.TrimSpace(rest)
		}
	}
	return text
}
