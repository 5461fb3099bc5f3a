package read

import (
	"errors"
	"maps"
	"slices"
)

// paraphrase is a run of words that says what fewer words do: "not open" for "closed".
type paraphrase struct{ words, standard []*word }

func (lex *lexicon) addParaphrases(s source) error {
	for _, text := range slices.Sorted(maps.Keys(s.Paraphrases)) {
		standard := lex.learn(text)
		for _, entry := range s.Paraphrases[text] {
			words := lex.learn(entry)
			if len(standard) == 0 || len(words) < len(standard) {
				return s.fault("paraphrases", entry, errors.New("it is shorter than what it stands for"))
			}
			words[0].paraphrases = append(words[0].paraphrases, paraphrase{words, standard})
		}
	}
	return nil
}

// paraphrase gives each such run the meaning of its standard words. It comes
// after the phrases are found, and spares the words that they cover.
func (s *scan) paraphrase() {
	for i := 0; i < len(s.tokens); i++ {
		if s.tokens[i].word == nil {
			continue
		}
		for _, p := range s.tokens[i].word.paraphrases {
			run := s.tokens[i:min(len(s.tokens), i+len(p.words))]
			if slices.EqualFunc(run, p.words, func(t token, w *word) bool { return t.word == w && !t.in(politeTags|statusTags) }) {
				p.apply(run)
				i += len(run) - 1
				break
			}
		}
	}
}

func (p paraphrase) apply(run []token) {
	for i := range run {
		if run[i].has(roleNegation) {
			run[i].shape |= shapeNegated
		}
		// Like a signal word, it cannot be taken for part of a courtesy.
		run[i].roles = roleStop | roleSignal
		if i < len(p.standard) {
			run[i].meaning, run[i].roles = p.standard[i].meaning, p.standard[i].roles|roleSignal
		}
	}
}
