package pattern

import (
	"cmp"
	"errors"
	"slices"
)

// maxSize bounds one pattern, since sets inside sets multiply.
const maxSize = 20000

// Tags is a set of the caller's labels for patterns.
type Tags uint64

type stateID int32

const root stateID = 0

type wordEdge struct {
	word Word
	to   stateID
}

type classEdge struct {
	class Class
	to    stateID
}

type state struct {
	words   []wordEdge // sorted by word
	classes []classEdge
	skips   []stateID // reached without a token
	tags    Tags      // of the patterns that end here
}

type prefix struct {
	from            stateID
	grammar, source string
}

// Builder collects patterns. Its zero value is ready to use.
type Builder struct {
	states []state
	shared map[prefix]stateID
}

// Add compiles a pattern, whose matches will carry the tags.
func (b *Builder) Add(g *Grammar, source string, tags Tags) error {
	p := parser{grammar: g, rest: source}
	parsed, err := p.choice(0, 0)
	if err != nil {
		return err
	}
	if parsed.matchesNoWord() {
		return errors.New("it would match without any word; make one word required")
	}
	if b.shared == nil {
		b.shared = map[prefix]stateID{}
		b.newState()
	}
	for _, choice := range parsed.choices {
		at := root
		for _, part := range choice.sequence {
			key := prefix{at, g.Name, part.source}
			if part.word != 0 {
				key.grammar = ""
			}
			next, ok := b.shared[key]
			if !ok {
				next = b.newState()
				b.connect(at, next, part)
				b.shared[key] = next
			}
			at = next
		}
		b.states[at].tags |= tags
	}
	return nil
}

func (b *Builder) newState() stateID {
	b.states = append(b.states, state{})
	return stateID(len(b.states) - 1)
}

func (b *Builder) skip(from, to stateID) {
	b.states[from].skips = append(b.states[from].skips, to)
}

func (b *Builder) connect(from, to stateID, n *node) {
	if n.optional {
		b.skip(from, to)
	}
	if n.repeated {
		// The loop gets states of its own: from and to may be shared.
		first, last := b.newState(), b.newState()
		b.skip(from, first)
		b.skip(last, first)
		b.skip(last, to)
		from, to = first, last
	}
	switch {
	case n.choices != nil:
		for _, choice := range n.choices {
			b.connect(from, to, choice)
		}
	case n.sequence != nil:
		last := len(n.sequence) - 1
		for _, part := range n.sequence[:last] {
			next := b.newState()
			b.connect(from, next, part)
			from = next
		}
		b.connect(from, to, n.sequence[last])
	case n.class != 0:
		b.states[from].classes = append(b.states[from].classes, classEdge{n.class, to})
	default:
		b.states[from].words = append(b.states[from].words, wordEdge{n.word, to})
	}
}

// Build ends the Builder's use and returns its automaton.
func (b *Builder) Build() *Automaton {
	if b.states == nil {
		b.newState()
	}
	a := &Automaton{states: b.states}
	// The root is tried at every token, so it takes over the edges behind its skips.
	start := &a.states[root]
	for _, id := range a.enter(nil, root)[1:] {
		start.words = append(start.words, a.states[id].words...)
		start.classes = append(start.classes, a.states[id].classes...)
	}
	for i := range a.states {
		slices.SortFunc(a.states[i].words, func(x, y wordEdge) int { return cmp.Compare(x.word, y.word) })
	}
	return a
}
