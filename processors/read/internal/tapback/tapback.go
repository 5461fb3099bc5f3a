// Package tapback reads the reactions that phones send as SMS text, such as
// `Liked “See you at 3”`. It is deterministic and linear in its input. In doubt
// it says no, because a reaction may go unanswered and prose must not.
package tapback

import "strings"

// Reaction is a reaction that arrived as text.
type Reaction struct {
	Tone    Tone   // of the reaction that was added, or taken back
	Removed bool   // the person took it back
	Target  int    // the index of the send that it quotes, or -1
	Quote   string // empty when an object, such as "an image", stands in its place
}

// Parse reports whether all of text is a reaction. The text must be raw, since
// normalising loses Google's markers. ours are our recent sends, oldest first;
// each may be empty, or clipped to about 320 bytes.
func Parse(text string, ours []string) (Reaction, bool) {
	text = withoutReplyPrefix(text)
	for _, f := range tables().reactions.candidates(text) {
		if match, ok := f.match(text); ok {
			if reaction, ok := f.read(match, ours); ok {
				return reaction, true
			}
		}
	}
	if reaction, ok := parseUnknownLanguage(text, ours); ok {
		return reaction, true
	}
	return Reaction{Target: -1}, false
}

// read decides whether text that fits a frame is a reaction, or prose that
// happens to start like one.
func (f *frame) read(m match, ours []string) (Reaction, bool) {
	reaction := Reaction{Tone: f.tone, Removed: f.removed, Target: -1}
	if m.emoji != "" {
		reaction.Tone = ToneOf(m.emoji)
	}
	// Emoji lost to a conversion look like punctuation, and phones never vary case.
	trusted := !m.otherCase && !isLostEmoji(m.emoji)
	if !f.unquoted && f.language.isObject(m.slot) {
		return reaction, trusted && m.stopAsFramed
	}

	q := quote{text: trimPadding(m.slot)}
	if !f.unquoted {
		q = cutQuote(m.slot)
	}
	var how likeness
	reaction.Quote = q.text
	reaction.Target, how = findTarget(q, ours)
	switch {
	case q.text == "":
		return reaction, false
	case f.unquoted:
		return reaction, how >= truncated || trusted && (f.removed || m.marked)
	case !q.opened:
		// Apple's form without marks has the very shape of prose.
		return reaction, how == same && countLetters(q.text) >= minPrefixLetters && !strings.Contains(q.text, "?")
	case !q.closed:
		return reaction, f.endsInQuote && (how == truncated || how == unfinished || how == clipped) && q.selfContained()
	case how == same || how == truncated:
		return reaction, true
	case !q.selfContained():
		return reaction, false
	case how == clipped:
		return reaction, true
	}
	unmistakable := f.removed || f.stilted || m.emoji != "" || q.marked || q.long()
	return reaction, trusted && !q.damaged && unmistakable
}
