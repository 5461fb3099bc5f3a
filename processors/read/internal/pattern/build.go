package pattern

import (
	"errors"
	"slices"
)

// maxSize bounds one pattern, since sets inside sets multiply.
const maxSize = 20000

// expectedStates is about what the built-in languages need.
const expectedStates = 20000

// Tags is a set of the caller's labels for patterns.
type Tags uint64

type stateID uint32

const root stateID = 0

// wordEdge packs a word above a state, so that edges sort as plain numbers.
type wordEdge uint64

func (e wordEdge) word() Word { return Word(e >> 32) }

func (e wordEdge) to() stateID { return stateID(e) }

type classEdge struct {
	class Class
	to    stateID
}

type state struct {
	words   []wordEdge // sorted by word
	classes []classEdge
	skips   []stateID // reached without a token
	outlets []outlet  // itself and the states behind its skips, once built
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
		b.shared = make(map[prefix]stateID, expectedStates/4)
		b.states = make([]state, 0, expectedStates)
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
		b.states[from].words = slices.Grow(b.states[from].words, len(n.choices))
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
		b.states[from].words = append(b.states[from].words, wordEdge(n.word)<<32|wordEdge(to))
	}
}

// Build ends the Builder's use and returns its automaton.
func (b *Builder) Build() *Automaton {
	if b.states == nil {
		b.newState()
	}
	// The root is tried at every token, so it takes over the edges behind its skips.
	start := &b.states[root]
	for _, id := range b.behindSkips(nil, root)[1:] {
		start.words = append(start.words, b.states[id].words...)
		start.classes = append(start.classes, b.states[id].classes...)
	}
	summaries := make([]uint64, len(b.states))
	for i := range b.states {
		s := &b.states[i]
		slices.Sort(s.words)
		s.words = slices.Compact(s.words)
		for _, edge := range s.words {
			summaries[i] |= Token{Word: edge.word()}.summary()
		}
		for _, edge := range s.classes {
			summaries[i] |= uint64(edge.class)
		}
	}
	var reached []stateID
	outlets := make([]outlet, 0, 2*len(b.states))
	for i := range b.states {
		s, first := &b.states[i], len(outlets)
		reached = b.behindSkips(reached[:0], stateID(i))
		for _, id := range reached {
			if s.tags |= b.states[id].tags; summaries[id] != 0 {
				outlets = append(outlets, outlet{summaries[id], id})
			}
		}
		s.outlets = outlets[first:]
	}
	return &Automaton{states: b.states}
}

// behindSkips appends a state and all that it reaches without a token.
func (b *Builder) behindSkips(reached []stateID, id stateID) []stateID {
	reached = append(reached, id)
	for i := 0; i < len(reached); i++ {
		for _, skip := range b.states[reached[i]].skips {
			if !slices.Contains(reached, skip) {
				reached = append(reached, skip)
			}
		}
	}
	return reached
}
