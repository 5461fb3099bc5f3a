package read

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// role is the set of word lists that a word is on.
type role uint16

const (
	roleSoft   role = 1 << iota // a policy's: it may stand in a courtesy
	roleSignal                  // a policy's: it may not
	roleStop
	roleNegation
	roleDay
	roleNumber // "two"
	roleLoose  // a fact only where it takes the place of another
	roleReference
	roleCommon
	roleSelf
	roleParcel
	roleCapitalNouns

	factRoles = roleNegation | roleDay | roleNumber
)

// word is an entry of the lexicon.
type word struct {
	text    string
	id      pattern.Word
	roles   role
	hash    uint64  // of the text
	meaning uint64  // shared by its forms, and by a day's or a number's names in every language
	spells  []*word // what it stands for, if it is a spelling
}

// lexicon is every language compiled into one, since people mix them.
type lexicon struct {
	words   map[string]*word
	phrases *pattern.Automaton
}

var errNoWords = errors.New("it has no words")

func compile(sources []source) (*lexicon, error) {
	lex := &lexicon{words: make(map[string]*word, 2048)}
	// Spellings come first, since they apply to the phrases as they do to messages.
	for _, step := range []func(source) error{lex.addSpellings, lex.addSeries, lex.addWords, lex.addSynonyms} {
		for _, s := range sources {
			if err := step(s); err != nil {
				return nil, err
			}
		}
	}
	return lex, lex.addPhrases(sources)
}

func (lex *lexicon) intern(text string) *word {
	w := lex.words[text]
	if w == nil {
		w = &word{text: text, id: pattern.Word(len(lex.words) + 1), hash: hashOf(text), meaning: stemHash([]byte(text))}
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

var (
	weekdayNames = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")
	monthNames   = strings.Fields("january february march april may june july august september october november december")
)

// addSeries gives a day, a month or a number one meaning in every language.
func (lex *lexicon) addSeries(s source) error {
	add := func(series string, roles func(int) role, meaning func(int) uint64) {
		for n, forms := range strings.Fields(series) {
			for form := range strings.SplitSeq(forms, "|") {
				if folded, _ := foldWord(nil, form, 0); len(folded) > 0 {
					w := lex.intern(string(folded))
					w.roles, w.meaning = w.roles|roles(n), meaning(n)
				}
			}
		}
	}
	day := func(int) role { return roleDay }
	add(s.Weekdays, day, func(n int) uint64 { return stemHash([]byte(weekdayNames[n])) })
	add(s.Months, day, func(n int) uint64 { return stemHash([]byte(monthNames[n])) })
	// "One" is mostly no number, and other languages' numbers are often somebody's ordinary words.
	add(s.Numbers, func(n int) role {
		if n == 0 || s.code != "en" {
			return roleNumber | roleLoose
		}
		return roleNumber
	}, func(n int) uint64 { return hashOf(strconv.Itoa(n + 1)) })
	return nil
}

func (lex *lexicon) addSynonyms(s source) error {
	for _, group := range s.Synonyms {
		words := lex.learn(group)
		if len(words) < 2 {
			return s.fault("synonyms", group, errors.New("a group needs two words or more"))
		}
		for _, w := range words[1:] {
			w.meaning, w.roles = words[0].meaning, w.roles|words[0].roles&factRoles
			if isDigit(words[0].text[0]) {
				w.meaning, w.roles = words[0].hash, w.roles|roleNumber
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
