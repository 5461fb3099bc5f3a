package tapback

import (
	"strings"
	"unicode"
)

// likeness is how a quote compares with a send. Greater is surer.
type likeness uint8

const (
	unlike     likeness = iota
	extended            // the quote goes on past the send, as when a provider adds a footer
	unfinished          // the quote stops early, with no ellipsis
	truncated           // the quote stops early, at an ellipsis
	clipped             // the quote goes on past where our copy was clipped
	same
)

const (
	// minPrefixLetters is how much of a send identifies it.
	minPrefixLetters = 10
	// minClippedBytes is the shortest send that may have been clipped.
	minClippedBytes = 280
	// maxComparedBytes keeps the cost of each send constant.
	maxComparedBytes = 4096
)

// findTarget returns the send that is most like the quote; of equals, the newest.
func findTarget(q quote, ours []string) (target int, how likeness) {
	target = -1
	for i, send := range ours {
		if found := compare(q.text, send); found != unlike && found >= how {
			target, how = i, found
		}
	}
	return target, how
}

// compare reads only letters and digits, because gateways rewrite punctuation,
// spacing and emoji.
func compare(quoted, send string) likeness {
	if send == "" {
		return unlike
	}
	quotedRest := quoted[:min(len(quoted), maxComparedBytes)]
	sendRest := send
	for shared := 0; ; shared++ {
		var a, b rune
		a, quotedRest = nextLetter(quotedRest)
		b, sendRest = nextLetter(sendRest)
		switch {
		case a == b && a != 0:
			continue
		case a == b && (shared > 0 || quoted == trimPadding(send)):
			return same
		case shared < minPrefixLetters || a != 0 && b != 0:
			return unlike
		case a == 0 && (strings.HasSuffix(quoted, "…") || strings.HasSuffix(quoted, "...")):
			return truncated
		case a == 0:
			return unfinished
		case len(send) >= minClippedBytes:
			return clipped
		}
		return extended
	}
}

// nextLetter returns the next letter or digit in lower case, or 0 at the end.
func nextLetter(text string) (letter rune, rest string) {
	for text != "" {
		if letter, text = fromStart.take(text); unicode.IsLetter(letter) || unicode.IsDigit(letter) {
			return unicode.ToLower(letter), text
		}
	}
	return 0, ""
}

func countLetters(text string) int {
	count := 0
	for letter, rest := nextLetter(text); letter != 0; letter, rest = nextLetter(rest) {
		count++
	}
	return count
}
