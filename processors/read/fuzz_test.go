package read

import (
	"reflect"
	"testing"
	"unicode/utf8"
)

var fuzzSeeds = []string{
	"", "okkk tysm!! 🙏🏽", "see you Fri at 3:00 p.m. :)", "STOP", "Liked “ok”", "¿Cuánto es? -$1,450.00",
	"<think>a</think>Hi.\n[SILENT]", `{"action":"NO_REPLY"}`, "Thanks,\nPat Lee", "https://example.com/a?b \xff\u200b'",
}

func checkGist(t *testing.T, g Gist) {
	t.Helper()
	if !g.isValid() || !utf8.ValidString(string(g)) {
		t.Fatalf("bad gist %x", g)
	}
	if Novel(g, []Gist{g}) {
		t.Fatalf("gist %x is novel against itself", g)
	}
}

func FuzzInbound(f *testing.F) {
	for i, seed := range fuzzSeeds {
		f.Add(seed, "", "", uint8(i))
	}
	f.Add("", "<p>thanks</p>", "Re: tour", uint8(0))
	f.Fuzz(func(t *testing.T, text, html, subject string, state uint8) {
		c := after("Your tour is Friday at 3pm.")
		c.Asked, c.OptedOut = Ask(state%3), state&4 != 0
		m := Message{Channel: []string{"sms", "email"}[state>>3&1], Text: text, HTML: html, Subject: subject}
		in := Default().Inbound(m, c)
		checkGist(t, in.Gist)
		if again := Default().Inbound(m, c); !reflect.DeepEqual(again, in) {
			t.Fatalf("read as %+v, then as %+v", in, again)
		}
		byPerson := in.Class != AutoReply && in.Class != Echo
		if (in.Danger && byPerson || in.WantsHuman || in.Correction || in.Consent.OptsIn()) && in.Class != NeedsAnswer {
			t.Fatalf("must need an answer: %+v", in)
		}
	})
}

func FuzzDraft(f *testing.F) {
	for _, seed := range fuzzSeeds {
		f.Add(seed, "", "", "\x01\x00")
	}
	f.Add("", `<a href="x">NO_REPLY</a>`, "Invoice 41", "")
	f.Fuzz(func(t *testing.T, text, html, subject, stored string) {
		d := Default().Draft(Outbound{Text: text, HTML: html, Subject: subject})
		checkGist(t, d.Gist)
		if len(d.Edits) == 0 && d.Text != text || len(d.Edits) > 0 && len(d.Text) >= len(text) {
			t.Fatalf("%q became %q with edits %v", text, d.Text, d.Edits)
		}
		if !d.Repeats(d.Gist) {
			t.Fatalf("%q does not repeat itself", text)
		}
		// A damaged gist from the store may hide news, but never make any.
		damaged := []Gist{Gist(stored)}
		if d.News(damaged, damaged) > d.News(nil, nil) || d.Repeats(damaged[0]) && !damaged[0].isValid() {
			t.Fatalf("%q was misjudged against %x", text, stored)
		}
	})
}
