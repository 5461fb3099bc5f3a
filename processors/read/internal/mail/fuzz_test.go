package mail

import (
	"strings"
	"testing"
)

func FuzzNewText(f *testing.F) {
	for _, seed := range []string{signed + details, onTuesday + "> Hi\nOk", "Ok\n" + outlook + "Hi", "-- \n" + disclaimer} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for kept := range strings.SplitSeq(NewText(text, ""), "\n") {
			if !strings.Contains(text, kept) {
				t.Errorf("NewText(%q) made up %q", text, kept)
			}
		}
		const question = "Can I bring a dog?"
		if got := NewText(question+"\n"+text, ""); !strings.HasPrefix(got, question) {
			t.Errorf("the question above %q was lost: %q", text, got)
		}
	})
}

func FuzzHTML(f *testing.F) {
	f.Add(`<p>Hi <a href="x">y</a><blockquote><pre>z</pre></blockquote><think><img src="/reaction/like.png"><style>`)
	f.Fuzz(func(t *testing.T, html string) {
		if got := HTMLText("Hi " + html); !strings.HasPrefix(got, "Hi") || got != strings.TrimSpace(got) {
			t.Errorf("HTMLText(%q) = %q", html, got)
		}
		HTMLHasImage(html)
		NewText("", html)
	})
}

func FuzzAutomatic(f *testing.F) {
	f.Add("Pat <pat@example.com>", "[x] =?utf-8?q?Auto=3A?=", "This is an automated message. 550 5.1.1")
	f.Add("<>", "Read: x", "[like] Pat reacted to your message:")
	f.Fuzz(func(t *testing.T, from, subject, text string) {
		fields := Message{From: from, Subject: subject, Text: text}
		if Automatic(fields) != Automatic(Message{Headers: headers("FROM", from, "subject", subject), Text: text}) {
			t.Errorf("%+v reads differently from its headers", fields)
		}
		Reaction(fields)
	})
}
