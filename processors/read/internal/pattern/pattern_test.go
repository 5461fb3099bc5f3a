package pattern

import (
	"strings"
	"testing"
)

// Each letter is a word, a digit is a number and a full stop is a break.
func letters(text string) []Word {
	var words []Word
	for _, c := range text {
		words = append(words, Word(c))
	}
	return words
}

func tokens(text string) []Token {
	var all []Token
	for _, c := range text {
		switch {
		case c == '.':
			all = append(all, Token{Class: Break})
		case '0' <= c && c <= '9':
			all = append(all, Token{Class: Any | Number})
		default:
			all = append(all, Token{Word: Word(c), Class: Any})
		}
	}
	return all
}

func TestPatternsMatchWholeTexts(t *testing.T) {
	tests := []struct{ pattern, yes, no string }{
		{"a b", "ab", "a ba a.b"},
		{"a [b] c", "ac abc", "abbc"},
		{"[a] (b|c d)", "b ab acd", "ac abcd"},
		{"a b+ c", "abc abbbc", "ac"},
		{"a [b]+ c", "ac abbc", "axc"},
		{"a , b", "ab a.b", "axb"},
		{"^ a $", ".a.", "a .a"},
		{"a ... b", "ab axxxxxxb", "axxxxxxxb ax.b"},
		{"<vowel> <number>", "a1 e2", "b1 aa"},
		{"a b+|a b c", "abb abc", "abbc"},
	}
	for _, tt := range tests {
		var b Builder
		if err := b.Add(&Grammar{Words: letters, Sets: map[string][]string{"vowel": {"a", "e"}}}, tt.pattern, 1); err != nil {
			t.Fatal(err)
		}
		automaton := b.Build()
		for want, texts := range map[bool]string{true: tt.yes, false: tt.no} {
			for text := range strings.FieldsSeq(texts) {
				got := false
				for _, m := range automaton.Find(nil, tokens(text)) {
					got = got || m == Match{0, len(text), 1}
				}
				if got != want {
					t.Errorf("%q on %q: got %v", tt.pattern, text, got)
				}
			}
		}
	}
}

func TestBadPatternsAreRefused(t *testing.T) {
	for _, source := range []string{"", "(a", "a)", "[a)", "a||b", "<a", "<none>", "[a]", "^ $", strings.Repeat("(", 99)} {
		var b Builder
		if b.Add(&Grammar{Words: letters}, source, 1) == nil {
			t.Errorf("%q was accepted", source)
		}
	}
}
