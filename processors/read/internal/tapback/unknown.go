package tapback

import (
	"slices"
	"strings"
	"unicode"
)

const (
	maxWrapperBytes = 96
	maxWrapperWords = 6
)

// parseUnknownLanguage reads a short wrapper that no frame fits, around a quote
// of ours. The quote alone proves nothing, since people quote us to ask and to
// object. The wrapper must also show its tone: by an emoji with Google's markers
// or beside a word for reacting, or by a word for liking.
func parseUnknownLanguage(text string, ours []string) (Reaction, bool) {
	start := strings.IndexFunc(text[:min(len(text), maxWrapperBytes)], isDoubleMark)
	if start < 0 {
		return Reaction{}, false
	}
	last := strings.LastIndexFunc(text, isDoubleMark)
	if last <= start || len(text)-last > maxWrapperBytes {
		return Reaction{}, false
	}
	_, after := fromStart.take(text[last:])
	q := cutQuote(text[start : len(text)-len(after)])
	target, how := findTarget(q, ours)
	if how < truncated || how == clipped && !q.selfContained() {
		return Reaction{}, false
	}
	tone, removed, ok := readWrapper(text[:start] + " " + after)
	return Reaction{Tone: tone, Removed: removed, Target: target, Quote: q.text}, ok
}

func isDoubleMark(r rune) bool {
	return isQuoteMark(r) && r != '\'' && r != '’' && r != '‘' && r != unicode.ReplacementChar
}

func readWrapper(wrapper string) (tone Tone, removed, ok bool) {
	if strings.ContainsAny(wrapper, "?¿？؟!,;\n0123456789") {
		return Warm, false, false
	}
	words := strings.FieldsFunc(strings.ToLower(wrapper), func(r rune) bool {
		return !unicode.IsLetter(r) && (!unicode.IsMark(r) || isEmojiPart(r))
	})
	has := func(list string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return isListed(list, word) })
	}
	if len(words) == 0 || len(words) > maxWrapperWords || has("speech") {
		return Warm, false, false
	}
	emoji := strings.Map(func(r rune) rune {
		if isEmojiPart(r) {
			return r
		}
		return -1
	}, wrapper)
	if !isEmoji(emoji) {
		return Warm, false, has("liking") && !has("undoing")
	}
	marked := strings.Count(wrapper, addedMarker) == 2 || strings.Count(wrapper, removedMarker) == 2
	return ToneOf(emoji), strings.Contains(wrapper, removedMarker) || has("undoing"), marked || has("reacting")
}
