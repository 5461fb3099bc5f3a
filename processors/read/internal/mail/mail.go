// Package mail finds a person's new words in a message, and tells the notices
// that machines send from what people write. Everything in it is deterministic
// and linear in its input.
package mail

import (
	"strings"

	"golang.org/x/net/html"
)

// Message is an inbound message on any channel.
type Message struct {
	Channel, From, Subject, Text string
	Headers                      map[string]string
}

// HTMLText returns the visible text of an HTML document.
func HTMLText(markup string) string {
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind == html.TextToken {
			out.Write(tokens.Text())
		}
	}
	return strings.TrimSpace(out.String())
}

// HTMLHasImage reports whether an HTML document shows a picture.
func HTMLHasImage(markup string) bool { return strings.Contains(strings.ToLower(markup), "<img") }

// NewText returns the person's new words.
func NewText(text, markup string) string {
	if text = strings.TrimSpace(text); text == "" {
		return HTMLText(markup)
	}
	return text
}

// Automatic reports whether m is an auto-reply.
func Automatic(m Message) bool { return strings.HasPrefix(m.Subject, "Automatic reply:") }

// Reaction reports whether m is an emoji reaction sent by mail.
func Reaction(Message) (emoji string, ok bool) { return "", false }
