package read

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// role is the set of word lists that a word is on.
type role uint32

const (
	roleSoft role = 1 << iota
	roleWarm
	roleService
	roleSignal
	roleName
	roleMisspelt
	roleStop
	roleWeak
	roleNegation
	roleContrast
	roleDay
	roleReference
	roleDirection
	roleFuture
	roleNumber  // a synonym of a number: "two"
	roleWeighed // the model may weigh it, though another list would veto it
	roleTalk    // about the talk itself: "rephrase", "understand"
	roleChoice  // marks a time or a link as the writer's choice

	// meaningRoles pass from a word to its other forms and its synonyms.
	meaningRoles = roleWeak | roleContrast | roleNumber
)

// word is an entry of the lexicon.
type word struct {
	text    string
	id      pattern.Word
	roles   role
	hash    uint64 // of the text
	meaning uint64 // shared by its forms and synonyms
	edges   model.Edges
	spells  []*word // what it stands for, if it is a spelling

	paraphrases []paraphrase // those that start with it
}

// sense is what all words with one stem have in common.
type sense struct {
	meaning uint64
	roles   role
}

// lexicon is every language compiled into one, since people mix them.
type lexicon struct {
	words    map[string]*word
	senses   map[uint64]sense // by the hash of a stem
	misspelt [26][]*word      // by first letter
	phrases  *pattern.Automaton
	weights  *[model.Sides]model.Weights // nil to go by phrases alone
}

var errNoWords = errors.New("it has no words")

func compile(sources []source) (*lexicon, error) {
	lex := &lexicon{words: make(map[string]*word, 8192), senses: map[uint64]sense{}}
	// Spellings come first, since they apply to the phrases as they do to messages.
	for _, step := range []func(source) error{lex.addSpellings, lex.addWords, lex.addSynonyms, lex.addParaphrases} {
		for _, s := range sources {
			if err := step(s); err != nil {
				return nil, err
			}
		}
	}
	if err := lex.addPhrases(sources); err != nil {
		return nil, err
	}
	lex.settleMeanings()
	var err error
	lex.weights, err = loadWeights()
	return lex, err
}

func (lex *lexicon) intern(text string) *word {
	w := lex.words[text]
	if w == nil {
		w = &word{text: text, id: pattern.Word(len(lex.words) + 1), hash: hashOf(text), edges: model.EdgesOf(text)}
		lex.words[text] = w
	}
	return w
}

// learn splits text as a message would be split, and adds its words.
func (lex *lexicon) learn(text string) []*word {
	if w := lex.words[text]; w != nil && w.spells == nil {
		return []*word{w}
	}
	s := newScan(lex)
	defer s.release()
	s.learning = true
	s.split(text)
	var words []*word
	for i := range s.tokens {
		if w := s.tokens[i].word; w != nil {
			words = append(words, w)
		}
	}
	return words
}

func (lex *lexicon) addSpellings(s source) error {
	for _, standard := range slices.Sorted(maps.Keys(s.Spellings)) {
		words := lex.learn(standard)
		if len(words) == 0 {
			return s.fault("spellings", standard, errNoWords)
		}
		for _, entry := range s.Spellings[standard] {
			for variant := range strings.FieldsSeq(entry) {
				folded, end := foldWord(nil, variant, 0)
				if end < len(variant) {
					return s.fault("spellings", variant, errors.New("a spelling must be a single word"))
				}
				lex.intern(string(folded)).spells = words
			}
		}
	}
	return nil
}

func (lex *lexicon) addWords(s source) error {
	for _, list := range s.wordLists() {
		for _, entry := range list.entries {
			words := lex.learn(entry)
			if len(words) == 0 {
				return s.fault(list.field, entry, errNoWords)
			}
			for _, w := range words {
				w.roles |= list.role
			}
		}
	}
	return nil
}

func (lex *lexicon) addSynonyms(s source) error {
	for _, group := range s.Synonyms {
		words := lex.learn(group)
		if len(words) < 2 {
			return s.fault("synonyms", group, errors.New("a group needs two words or more"))
		}
		head := sense{meaning: stemHash([]byte(words[0].text))}
		if isDigit(words[0].text[0]) {
			head = sense{meaning: words[0].hash, roles: roleNumber}
		}
		for _, w := range words {
			// Numbers and days have no other forms: "tens" is not ten.
			if head.roles == roleNumber || w.roles&roleDay != 0 {
				w.meaning, w.roles = head.meaning, w.roles|head.roles
				continue
			}
			// The lowest wins, so that the order of the lists cannot change a gist.
			stem := stemHash([]byte(w.text))
			if old, ok := lex.senses[stem]; !ok || head.meaning < old.meaning {
				lex.senses[stem] = head
			}
		}
	}
	return nil
}

func (lex *lexicon) addPhrases(sources []source) error {
	numbered := func(text string) []pattern.Word {
		words := lex.learn(text)
		ids := make([]pattern.Word, len(words))
		for i, w := range words {
			ids[i] = w.id
		}
		return ids
	}
	grammars := map[string]*pattern.Grammar{}
	for _, s := range sources {
		if grammars[s.code] == nil {
			grammars[s.code] = &pattern.Grammar{Name: s.code, Sets: map[string][]string{}, Words: numbered}
		}
		sets := grammars[s.code].Sets
		for name, entries := range s.Sets {
			sets[name] = slices.Concat(sets[name], entries)
		}
	}
	// Backwards, so that a fault in a set is laid at the policy's entry.
	for _, s := range slices.Backward(sources) {
		for _, name := range slices.Sorted(maps.Keys(s.Sets)) {
			if err := grammars[s.code].CheckSet(name); err != nil {
				return s.fault("sets", name, err)
			}
		}
	}
	var builder pattern.Builder
	for _, s := range sources {
		for _, list := range s.phraseLists() {
			for _, entry := range list.entries {
				if err := builder.Add(grammars[s.code], entry, list.tag); err != nil {
					return s.fault(list.field, entry, err)
				}
			}
		}
	}
	lex.phrases = builder.Build()
	return nil
}

// settleMeanings gives each word its meaning, and the roles of that meaning.
func (lex *lexicon) settleMeanings() {
	shared := map[uint64]role{}
	for _, w := range lex.words {
		if w.meaning == 0 {
			w.meaning = lex.senseOf([]byte(w.text)).meaning
		}
		shared[w.meaning] |= w.roles & meaningRoles
		if first := w.text[0]; w.roles&roleMisspelt != 0 && 'a' <= first && first <= 'z' {
			lex.misspelt[first-'a'] = append(lex.misspelt[first-'a'], w)
		}
	}
	for _, w := range lex.words {
		w.roles |= shared[w.meaning]
		if w.roles&(roleNumber|roleDay) == 0 && shared[w.meaning] != 0 {
			lex.senses[stemHash([]byte(w.text))] = sense{w.meaning, shared[w.meaning]}
		}
	}
	for _, words := range lex.misspelt {
		slices.SortFunc(words, func(a, b *word) int { return strings.Compare(a.text, b.text) })
	}
}

func (lex *lexicon) senseOf(folded []byte) sense {
	stem := stemHash(folded)
	if known, ok := lex.senses[stem]; ok {
		return known
	}
	return sense{meaning: stem}
}
