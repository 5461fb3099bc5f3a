package mail

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tags is a set of the lists that a phrase is on.
type tags uint32

func (t tags) has(wanted tags) bool { return t&wanted != 0 }

// phrases is a trie of folded words. A search costs the number of words times
// the length of the longest phrase.
type phrases struct {
	next map[string]*phrases
	tags tags
}

// parsePhrases reads a data file: a phrase on each line, under a [list]
// heading, where "(a|b|)" stands for each choice in turn.
func parsePhrases(data string, lists map[string]tags) *phrases {
	root := &phrases{}
	var list tags
	for line := range strings.Lines(data) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			if list = lists[strings.Trim(line, "[]")]; list == 0 {
				panic("mail: embedded data has an unknown list " + line)
			}
		default:
			for _, phrase := range expand(line) {
				root.add(fold(nil, phrase), list)
			}
		}
	}
	return root
}

func expand(pattern string) []string {
	head, rest, found := strings.Cut(pattern, "(")
	if !found {
		return []string{pattern}
	}
	choices, rest, _ := strings.Cut(rest, ")")
	tails := expand(rest)
	var all []string
	for choice := range strings.SplitSeq(choices, "|") {
		for _, tail := range tails {
			all = append(all, head+choice+tail)
		}
	}
	return all
}

func (p *phrases) add(words []byte, list tags) {
	for word := range bytes.FieldsSeq(words) {
		child := p.next[string(word)]
		if child == nil {
			if p.next == nil {
				p.next = map[string]*phrases{}
			}
			child = &phrases{}
			p.next[string(word)] = child
		}
		p = child
	}
	p.tags |= list
}

// hits says where in a text each list was matched.
type hits struct {
	anywhere, start, end, whole tags
	words                       int
}

// find looks for every phrase in text.
func (p *phrases) find(text string) hits {
	var buffer [256]byte
	return p.findFolded(fold(buffer[:0], text))
}

func (p *phrases) findFolded(words []byte) hits {
	var found hits
	for ; len(words) > 0; found.words++ {
		matched, toEnd := p.prefixes(words)
		if found.words == 0 {
			found.start, found.whole = matched, toEnd
		}
		found.anywhere |= matched
		found.end |= toEnd
		_, words = nextWord(words)
	}
	return found
}

// prefixes returns the lists with a phrase that opens words, and those with a
// phrase that is all of it.
func (p *phrases) prefixes(words []byte) (matched, whole tags) {
	for len(words) > 0 {
		var word []byte
		word, words = nextWord(words)
		if p = p.next[string(word)]; p == nil {
			return matched, 0
		}
		matched |= p.tags
	}
	return matched, p.tags
}

func nextWord(words []byte) (word, rest []byte) {
	for i, c := range words {
		if c == ' ' {
			return words[:i], words[i+1:]
		}
	}
	return words, nil
}

// fold appends the words of text in lower case, one space apart, without
// apostrophes or common accents. Scripts written without spaces yield a word
// for each character.
func fold(words []byte, text string) []byte {
	apart := false
	for _, r := range text {
		alone := false
		switch {
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
		case 'A' <= r && r <= 'Z':
			r += 'a' - 'A'
		case r == '\'' || r == '’' || r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r):
			continue
		case r < utf8.RuneSelf || !unicode.IsLetter(r):
			apart = true
			continue
		default:
			r = unaccented(unicode.ToLower(r))
			alone = r >= firstCJK
		}
		if (apart || alone) && len(words) > 0 {
			words = append(words, ' ')
		}
		words = utf8.AppendRune(words, r)
		apart = alone
	}
	return words
}

const firstCJK = 0x2E80

func unaccented(r rune) rune {
	const fromAGrave = "aaaaaa_ceeeeiiii_nooooo__uuuuy_y"
	if i := int(r - 'à'); i >= 0 && i < len(fromAGrave) && fromAGrave[i] != '_' {
		return rune(fromAGrave[i])
	}
	return r
}
