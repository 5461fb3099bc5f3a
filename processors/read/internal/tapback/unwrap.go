package tapback

import "strings"

// Unwrap returns the person's words from inside an iPhone's "Replied to a
// message:" or `Edited to “…”`, and any other text as it is.
func Unwrap(text string) (inner string, edited bool) {
	text = withoutReplyPrefix(text)
	for _, f := range tables().edits.candidates(text) {
		if m, ok := f.match(text); ok {
			if q := cutQuote(m.slot); q.opened && q.closed && q.text != "" && q.selfContained() {
				return q.text, true
			}
		}
	}
	return text, false
}

func withoutReplyPrefix(text string) string {
	if !strings.ContainsAny(text, ":：") {
		return text
	}
	for _, f := range tables().replies.candidates(text) {
		if m, ok := f.match(text); ok {
			if inner := strings.TrimLeft(m.slot, " \r\n"); trimPadding(inner) != "" {
				return inner
			}
		}
	}
	return text
}
