package read

import (
	"strings"
	"testing"
)

func TestOptionsAddToTheReader(t *testing.T) {
	reader, err := New(Options{
		SilenceTokens: []string{"[[HUSH]]", "PASS"},
		Languages: map[string]Language{
			"en": {Thanks: []string{"Code to unit nine, base!"}},
			"sv": {
				Sets:       map[string][]string{"mycket": {"så mycket", "ska du ha"}},
				Thanks:     []string{"tack [<mycket>]"},
				Courtesies: []string{"varsågod"},
				OptOuts:    []string{"sluta messa till mig"},
			},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"code to unit nine base", "Code to unit nine, base.", "Tack så mycket!", "tack ska du ha"} {
		own, builtin := reader.Inbound(Message{Text: text}, Context{}), sms(text, Context{})
		if own.Class != Closer || builtin.Class != NeedsAnswer {
			t.Errorf("%q: got class %d, and %d without the options", text, own.Class, builtin.Class)
		}
		if own.Gist != builtin.Gist {
			t.Errorf("%q: the options changed its gist", text)
		}
	}
	if in := reader.Inbound(Message{Text: "code to unit nine base, can you resend the lease"}, Context{}); in.Class != NeedsAnswer {
		t.Errorf("an added thanks hid a request: got %+v", in)
	}
	if in := reader.Inbound(Message{Text: "Sluta messa till mig"}, Context{}); in.Consent != OptOutInferred {
		t.Errorf("an added opt-out: got %+v", in)
	}
	if d := reader.Draft(Outbound{Text: "Varsågod!"}); d.News(nil, nil) != NoNews || d.Gist != draft("Varsågod!").Gist {
		t.Errorf("an added courtesy: got %+v", d)
	}
	bothSides(t, func(text string) bool { return reader.Draft(Outbound{Text: text}).Token },
		"[[hush]] | PASS | All quiet. [[HUSH]] | NO_REPLY", "Here is your pass | Hush now.")
}

func TestNewNamesTheFault(t *testing.T) {
	tests := []struct {
		language Language
		want     string
	}{
		{Language{Thanks: []string{"grazie (mille"}}, `language "it", thanks, entry "grazie (mille": ')' is missing`},
		{Language{Goodbyes: []string{"ciao <chi>"}}, `goodbyes, entry "ciao <chi>": there is no set <chi>`},
		{Language{Goodbyes: []string{"[ciao]"}}, "without any word"},
		{Language{OptOuts: []string{" "}}, "opt_outs"},
		{Language{Sets: map[string][]string{"a": {"x <a>"}}}, `sets, entry "a"`},
		{Language{Sets: map[string][]string{"day": {"oggi"}}}, "built in"},
		{Language{SoftWords: []string{"!"}}, "soft_words"},
		{Language{Synonyms: []string{"solo"}}, "two words or more"},
		{Language{Spellings: map[string][]string{"grazie": {"gr-z"}}}, "single word"},
	}
	for _, tt := range tests {
		if _, err := New(Options{Languages: map[string]Language{"it": tt.language}}); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("got %v, want %q", err, tt.want)
		}
	}
	if _, err := New(Options{SilenceTokens: []string{" "}}); err == nil {
		t.Error("a blank silence token was accepted")
	}
}
