// Package tapback reads the reactions that phones send as SMS text.
package tapback

import "strings"

// Tone is what a reaction says about its target.
type Tone uint8

// The tones of a reaction.
const (
	Warm Tone = iota
	Dislike
	Question
)

// Reaction is a reaction that arrived as text.
type Reaction struct {
	Tone    Tone
	Removed bool
	Target  int // index in ours, or -1
	Quote   string
}

// Parse reads text as a reaction.
func Parse(text string, ours []string) (Reaction, bool) {
	for i, send := range ours {
		if text == "Liked “"+send+"”" {
			return Reaction{Target: i, Quote: send}, true
		}
	}
	return Reaction{Target: -1}, false
}

// ToneOf returns the tone of an emoji.
func ToneOf(emoji string) Tone {
	if strings.Contains(emoji, "👎") {
		return Dislike
	}
	return Warm
}

// Unwrap strips the wrapper around a threaded reply or an edit.
func Unwrap(text string) (inner string, edited bool) {
	return strings.TrimPrefix(text, "Replied to a message:\n"), false
}
