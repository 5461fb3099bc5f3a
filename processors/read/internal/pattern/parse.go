// Package pattern compiles phrase patterns into one automaton over word
// numbers, and finds all of their matches in a single pass.
package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Word is a word's number in the caller's vocabulary. Zero is an unknown word.
type Word uint32

// Class is a set of the kinds of token that a pattern can name.
type Class uint8

// The kinds of token.
const (
	Break  Class = 1 << iota // punctuation, or either end of the text
	Any                      // <word>
	Thing                    // <thing>
	Number                   // <number>
	Day                      // <day>
)

var classNames = map[string]Class{"word": Any, "thing": Thing, "number": Number, "day": Day}

const (
	gapWords = 6  // the most that "..." skips
	maxDepth = 12 // of brackets and sets inside one another
)

// node is a parsed pattern: a word, a class, a sequence or a choice.
type node struct {
	word     Word
	class    Class
	sequence []*node
	choices  []*node
	optional bool
	repeated bool
	source   string // lets patterns that start alike share states
	size     int    // words and classes, with sets written out
}

func (n *node) matchesNoWord() bool {
	switch {
	case n.optional:
		return true
	case n.choices != nil:
		return slices.ContainsFunc(n.choices, (*node).matchesNoWord)
	case n.sequence != nil:
		return !slices.ContainsFunc(n.sequence, func(part *node) bool { return !part.matchesNoWord() })
	}
	return n.class == Break
}

// Grammar is what the patterns of one language may refer to.
type Grammar struct {
	Name  string
	Sets  map[string][]string
	Words func(text string) []Word // splits and numbers plain text

	parsed map[string]*node
}

// CheckSet reports the first fault in a named set, used or not.
func (g *Grammar) CheckSet(name string) error {
	if _, reserved := classNames[name]; reserved {
		return fmt.Errorf("<%s> is built in; choose another name", name)
	}
	_, err := g.set(name, 0)
	return err
}

func (g *Grammar) set(name string, depth int) (*node, error) {
	if class, ok := classNames[name]; ok {
		return &node{class: class, size: 1}, nil
	}
	if set, ok := g.parsed[name]; ok {
		return set, nil
	}
	entries := g.Sets[name]
	if len(entries) == 0 {
		return nil, fmt.Errorf("there is no set <%s>; define it under sets", name)
	}
	p := parser{grammar: g, rest: strings.Join(entries, "|")}
	set, err := p.choice(0, depth+1)
	if err != nil {
		return nil, err
	}
	if g.parsed == nil {
		g.parsed = map[string]*node{}
	}
	g.parsed[name] = set
	return set, nil
}

type parser struct {
	grammar *Grammar
	rest    string
}

// choice parses alternatives up to the closing byte, or to the end if that is 0.
func (p *parser) choice(closing byte, depth int) (*node, error) {
	if depth > maxDepth {
		return nil, errors.New("it nests too deeply, or a set refers to itself")
	}
	choice := &node{}
	for {
		sequence, err := p.sequence(depth)
		if err != nil {
			return nil, err
		}
		choice.choices = append(choice.choices, sequence)
		if choice.size += sequence.size; choice.size > maxSize {
			return nil, errors.New("it is too large; split it into several entries")
		}
		if p.rest == "" {
			if closing != 0 {
				return nil, fmt.Errorf("%q is missing", closing)
			}
			return choice, nil
		}
		next := p.rest[0]
		p.rest = p.rest[1:]
		if next == closing {
			return choice, nil
		}
		if next != '|' {
			return nil, fmt.Errorf("%q closes nothing", next)
		}
	}
}

func (p *parser) sequence(depth int) (*node, error) {
	sequence := &node{}
	for {
		p.rest = strings.TrimLeft(p.rest, " \t\r\n")
		if p.rest == "" || strings.IndexByte("|)]", p.rest[0]) >= 0 {
			break
		}
		before := p.rest
		part, err := p.element(depth)
		if err != nil {
			return nil, err
		}
		if part == nil {
			continue
		}
		p.rest, part.repeated = strings.CutPrefix(p.rest, "+")
		part.source = before[:len(before)-len(p.rest)]
		sequence.sequence = append(sequence.sequence, part)
		sequence.size += part.size
	}
	if sequence.sequence == nil {
		return nil, errors.New("a phrase or an alternative has no words")
	}
	return sequence, nil
}

// element returns a fresh node, or nil for text that holds no word.
func (p *parser) element(depth int) (*node, error) {
	if rest, ok := strings.CutPrefix(p.rest, "..."); ok {
		p.rest = rest
		gap := &node{class: Any, optional: true}
		for range gapWords - 1 {
			gap = &node{sequence: []*node{{class: Any}, gap}, optional: true}
		}
		gap.size = gapWords
		return gap, nil
	}
	first, whole := p.rest[0], p.rest
	p.rest = p.rest[1:]
	switch first {
	case '(':
		return p.choice(')', depth+1)
	case '[':
		inner, err := p.choice(']', depth+1)
		if err == nil {
			inner.optional = true
		}
		return inner, err
	case '<':
		return p.reference(depth)
	case '^', '$':
		return &node{class: Break, size: 1}, nil
	case ',', '.', '!', '?', ';', ':':
		return &node{class: Break, optional: true, size: 1}, nil
	}
	end := strings.IndexAny(p.rest, " \t\r\n|()[]<^$,.!?;:+")
	if end < 0 {
		end = len(p.rest)
	}
	p.rest = p.rest[end:]
	return p.literal(whole[:end+1]), nil
}

func (p *parser) reference(depth int) (*node, error) {
	name, rest, ok := strings.Cut(p.rest, ">")
	if !ok {
		return nil, errors.New("'>' is missing")
	}
	p.rest = rest
	set, err := p.grammar.set(name, depth)
	if err != nil {
		return nil, err
	}
	use := *set
	return &use, nil
}

func (p *parser) literal(text string) *node {
	words := p.grammar.Words(text)
	switch len(words) {
	case 0:
		return nil
	case 1:
		return &node{word: words[0], size: 1}
	}
	literal := &node{size: len(words)}
	for _, word := range words {
		literal.sequence = append(literal.sequence, &node{word: word})
	}
	return literal
}
