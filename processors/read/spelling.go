package read

import "strings"

const (
	maxRepairBytes = 40
	maxRunTogether = 5 // words
)

// repair adds the words that an unknown word was meant to be, if it can tell.
// A real word that is one slip from a courtesy is kept safe by being in the
// lexicon, as a lookalike.
func (s *scan) repair(folded []byte, form shape) bool {
	if len(folded) < 3 || len(folded) > maxRepairBytes {
		return false
	}
	if w := s.unstretch(folded); w != nil {
		s.addKnown(w, form)
		return true
	}
	if !isLetter(folded[0]) {
		return false
	}
	candidates := s.lex.misspelt[folded[0]-'a']
	for _, w := range candidates {
		if len(w.text) >= 5 && oneSlipApart(folded, w.text) {
			s.addKnown(w, form)
			return true
		}
	}
	for _, w := range candidates {
		if len(folded) < len(w.text)+2 || string(folded[:len(w.text)]) != w.text {
			continue
		}
		var room [maxRunTogether]*word
		if parts := s.separate(append(room[:0], w), folded[len(w.text):]); parts != nil {
			for _, part := range parts {
				s.addKnown(part, 0)
			}
			return true
		}
	}
	return false
}

// looseContraction finds the word just folded and the ending at text[at:] to be
// one contraction that lost its apostrophe: "that s", "I ' m".
func (s *scan) looseContraction(text string, at int) (*word, int) {
	start := at
	for start < min(len(text), at+len(" ' ")) && (text[start] == ' ' || text[start] == '\'') {
		start++
	}
	end := start
	for end < min(len(text), start+3) && 'a' <= text[end] && text[end] <= 'z' {
		end++
	}
	switch text[start:end] {
	case "s", "m", "t", "d", "ll", "re", "ve":
		if s.learning || end < len(text) && strings.IndexByte(" .,!?\n", text[end]) < 0 {
			return nil, at
		}
		s.spare = append(append(append(s.spare[:0], s.folded...), '\''), text[start:end]...)
		return s.lex.words[string(s.spare)], end
	}
	return nil, at
}

// unstretch finds the word behind "thanksss" or "goood".
func (s *scan) unstretch(folded []byte) *word {
	longest, run := 1, 1
	for i := 1; i < len(folded); i++ {
		if run++; folded[i] != folded[i-1] {
			run = 1
		}
		longest = max(longest, run)
	}
	if longest == 1 {
		return nil
	}
	// Each try keeps this many of a repeated letter: inside the word, and at its end.
	for _, keep := range [...][2]int{{2, 2}, {2, 1}, {1, 1}} {
		s.spare = s.spare[:0]
		for start, end := 0, 0; start < len(folded); start = end {
			for end < len(folded) && folded[end] == folded[start] {
				end++
			}
			limit := keep[0]
			if end == len(folded) {
				limit = keep[1]
			}
			s.spare = append(s.spare, folded[start:min(end, start+limit)]...)
		}
		// A double letter is ordinary spelling: "inn" is not "in".
		if w := s.lex.words[string(s.spare)]; w != nil && (longest > 2 || w.roles&roleMisspelt != 0) {
			return w
		}
	}
	return nil
}

// separate splits the rest of a run-together word, longest part first.
func (s *scan) separate(parts []*word, rest []byte) []*word {
	for len(rest) > 0 {
		if len(parts) == maxRunTogether {
			return nil
		}
		size := len(rest)
		for ; size > 0; size-- {
			w := s.lex.words[string(rest[:size])]
			if w != nil && (w.spells != nil && size > 2 || w.roles&(roleSoft|roleMisspelt) != 0 && size > 1) {
				parts = append(parts, w)
				break
			}
		}
		if size == 0 {
			return nil
		}
		rest = rest[size:]
	}
	return parts
}

// oneSlipApart reports one letter added, dropped, changed or swapped.
func oneSlipApart(typed []byte, meant string) bool {
	if len(typed) > len(meant)+1 || len(meant) > len(typed)+1 {
		return false
	}
	for len(typed) > 0 && len(meant) > 0 && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	for len(typed) > 0 && len(meant) > 0 && typed[len(typed)-1] == meant[len(meant)-1] {
		typed, meant = typed[:len(typed)-1], meant[:len(meant)-1]
	}
	if len(typed) == 2 && len(meant) == 2 {
		return typed[0] == meant[1] && typed[1] == meant[0]
	}
	return len(typed) <= 1 && len(meant) <= 1
}
