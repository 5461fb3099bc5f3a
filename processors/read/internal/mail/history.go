package mail

import "strings"

// cutHistory separates the person's own lines from what they quote, which is
// dropped, and from what they forward.
func cutHistory(lines []line) (own, forwarded []line) {
	own = lines[:0]
	var spoke, pointed, inQuote bool
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if l.whole.has(forwardMarker) && (!inQuote || l.text[0] != '>') {
			return own, lines[i:]
		}
		if isQuoted(lines, i, inQuote) {
			inQuote = true
			continue
		}
		length, certain := historyHeading(lines[i:])
		switch {
		case length > 0 && quoteFollows(lines[i+length:]):
			i += length - 1
			inQuote = true
		case certain && spoke && !pointed:
			// Nothing marks where this history ends, so it runs to the bottom.
			return append(withoutTrailingRules(own), finalPostscript(lines[i+length:])...), nil
		case certain:
			// The new words are somewhere below, among the old.
			i += length - 1
			pointed = true
		default:
			own = append(own, l)
			inQuote = inQuote && l.blank()
			spoke = spoke || !l.blank() && !isRule(l.text) && !isGreeting(l) && !isDeviceLine(l)
			pointed = pointed || l.anywhere.has(pointsBelow)
		}
	}
	return own, nil
}

// isGreeting knows "Hi Sam," by its shape, in any language.
func isGreeting(l line) bool {
	return l.words <= 3 && strings.HasSuffix(l.text, ",") && !l.start.has(valediction)
}

// isQuoted tells a quoted line from a lone ">5 people" or ">:(".
func isQuoted(lines []line, i int, inQuote bool) bool {
	rest, marked := strings.CutPrefix(lines[i].text, ">")
	if !marked {
		return false
	}
	if inQuote || rest == "" || rest[0] == '>' || i+1 < len(lines) && strings.HasPrefix(lines[i+1].text, ">") {
		return true
	}
	return rest[0] == ' ' && !isDigit(rest[1]) && rest[1] != '$'
}

func quoteFollows(lines []line) bool {
	if len(lines) > 0 && lines[0].blank() {
		lines = lines[1:]
	}
	return len(lines) > 0 && strings.HasPrefix(lines[0].text, ">")
}

// finalPostscript returns the last paragraph if it is a postscript. It may be
// one of ours, but that cannot be told.
func finalPostscript(history []line) []line {
	for i := len(history) - 1; i >= 0 && !history[i].blank(); i-- {
		if history[i].start.has(postscript) && history[i].text[0] != '>' {
			return append([]line{{}}, history[i:]...)
		}
	}
	return nil
}

// historyHeading returns how many of the first lines introduce an earlier
// message, and whether only a mail program would have written them.
func historyHeading(lines []line) (length int, certain bool) {
	if lines[0].blank() {
		return 0, false
	}
	if lines[0].whole.has(originalMarker) && strings.ContainsAny(lines[0].text, "-_") {
		return 1 + headerBlock(lines[1:]), true
	}
	if length := headerBlock(lines); length > 0 {
		return length, true
	}
	return attribution(lines)
}

// maxHeaderLines allows for a long list of recipients that wraps.
const maxHeaderLines = 12

// headerBlock measures Outlook's "From: … Sent: … To: … Subject: …". An
// itinerary has no subject or address, and a relayed web form has no "To".
func headerBlock(lines []line) int {
	if len(lines) == 0 || !headerLabel(lines[0]).has(fromLabel) {
		return 0
	}
	var labels tags
	length := 0
	for i, l := range lines[:min(len(lines), maxHeaderLines)] {
		if label := headerLabel(l); label != 0 {
			labels |= label
			length = i + 1
		} else if !l.blank() && !hasAddress(l.text) || labels.has(subjectLabel) && l.blank() {
			break
		}
	}
	if labels.has(toLabel) && labels.has(dateLabel) && (labels.has(subjectLabel) || hasAddress(lines[0].text)) {
		return length
	}
	return 0
}

func headerLabel(l line) tags {
	const labels = fromLabel | toLabel | dateLabel | subjectLabel | otherLabel
	colon := strings.IndexAny(clip(l.text, 32), ":：")
	if colon < 0 {
		return 0
	}
	return replyPhrases().find(l.text[:colon]).whole & labels
}
