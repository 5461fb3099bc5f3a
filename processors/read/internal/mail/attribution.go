package mail

import "strings"

const (
	maxAttributionLines = 4
	maxAttributionBytes = 320
	maxNameWords        = 6
)

// attribution measures "On <date>, <someone> wrote:", which may wrap. It is
// certain when it has more detail than a person reporting speech would give.
func attribution(lines []line) (length int, certain bool) {
	first := lines[0]
	if len(first.text) > maxAttributionBytes || first.anywhere.has(firstPerson) && !hasAddress(first.text) {
		return 0, false
	}
	if text := strings.TrimLeft(first.text, "-* "); strings.Contains(text, " On ") || strings.Contains(text, " El ") {
		return 0, false // the person's words and the attribution share a line
	}
	dated := opensWithDate(first)
	if !dated && !opensWithSender(first) {
		if first.words <= 4 && !first.anywhere.has(speech) && first.end.has(wroteVerb) && strings.HasSuffix(first.text, ":") {
			return 1, false
		}
		return 0, false
	}
	joined := ""
	for i, l := range lines[:min(len(lines), maxAttributionLines)] {
		if l.blank() || len(joined)+len(l.text) > maxAttributionBytes || hasQuestionMark(l.text) ||
			i > 0 && l.start.has(dateOpener) && opensWithDate(l) {
			break
		}
		joined += " " + l.text
		if complete, certain := judgeAttribution(joined, dated); complete {
			return i + 1, certain && (i == 0 || l.words <= 2 || hasAddress(joined))
		}
		// Only a line that is already much like an attribution may take the next.
		if !hasAddress(joined) && !strings.HasSuffix(joined, "<") && (!hasYear(joined) || !hasClock(joined)) {
			break
		}
	}
	return 0, false
}

func judgeAttribution(text string, dated bool) (complete, certain bool) {
	colon := strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
	address := hasAddress(text)
	if !replyPhrases().find(withoutLinks(text)).anywhere.has(wroteVerb) {
		// Gmail once gave only a date and an address.
		bare := dated && address && hasYear(text) && strings.HasSuffix(text, ">:")
		return bare, bare && hasClock(text)
	}
	if !colon && !strings.HasSuffix(text, "--") {
		return false, false
	}
	if address {
		return true, hasYear(text) || !dated
	}
	// "On 3/4/2026 at 9:00 your agent wrote:" is a person with a complaint.
	return hasYear(text) || hasClock(text), hasYear(text) && hasClock(text) && !strings.Contains(text, " you")
}

func opensWithDate(l line) bool {
	text := strings.TrimLeft(l.text, "-* ")
	return text != "" && (isDigit(text[0]) || l.start.has(dateOpener) && hasDigit(clip(text, 32)))
}

// opensWithSender knows "Pat Lee <pat@example.com> wrote".
func opensWithSender(l line) bool {
	name, rest, found := strings.Cut(l.text, "<")
	if !found || !hasAddress(rest) || !l.anywhere.has(wroteVerb) {
		return false
	}
	before := replyPhrases().find(name)
	return before.words <= maxNameWords && !before.anywhere.has(speech)
}
