package pattern

import "slices"

// maxSpan bounds a match, which keeps matching linear in the text's length.
const maxSpan = 28

// Token is a word or a break, as a pattern sees it.
type Token struct {
	Word  Word
	Class Class
}

// Match says that patterns with these tags match the tokens in [Start, End).
type Match struct {
	Start, End int
	Tags       Tags
}

// Automaton is a set of compiled patterns, safe for concurrent use.
type Automaton struct {
	states []state
}

// outlet is a state with a summary of its edges: a bit for each class, and one
// of the other bits for each word. Most states are ruled out by that alone.
type outlet struct {
	summary uint64
	id      stateID
}

func (t Token) summary() uint64 {
	const classBits = 5
	if t.Word == 0 {
		return uint64(t.Class)
	}
	return uint64(t.Class) | 1<<(classBits+t.Word%(64-classBits))
}

// frontier is where the patterns stand after a token.
type frontier struct {
	states []stateID // those that may take the next token
	tags   Tags      // of the patterns that end here
}

// Find appends the matches, ordered by start and then by end. Of a run that
// differs only in length, it keeps the shortest and the longest.
func (a *Automaton) Find(matches []Match, tokens []Token) []Match {
	var first, second [64]stateID
	active, spare := first[:0], second[:0]
	for start := range tokens {
		active = append(active[:0], root)
		for at := start; len(active) > 0 && at < min(len(tokens), start+maxSpan); at++ {
			var following uint64
			if at+1 < len(tokens) {
				following = tokens[at+1].summary()
			}
			next := frontier{states: spare[:0]}
			for _, id := range active {
				next = a.step(next, &a.states[id], tokens[at], following)
			}
			if next.tags != 0 {
				matches = addMatch(matches, Match{start, at + 1, next.tags})
			}
			active, spare = next.states, active
		}
	}
	return matches
}

func addMatch(matches []Match, m Match) []Match {
	alike := func(other Match) bool { return other.Start == m.Start && other.Tags == m.Tags }
	if n := len(matches); n > 1 && alike(matches[n-1]) && alike(matches[n-2]) {
		matches = matches[:n-1]
	}
	return append(matches, m)
}

func (a *Automaton) step(next frontier, from *state, token Token, following uint64) frontier {
	for _, edge := range from.classes {
		if edge.class&token.Class != 0 {
			next = next.enter(&a.states[edge.to], following)
		}
	}
	if token.Word == 0 {
		return next
	}
	low, high := 0, len(from.words)
	for low < high {
		if middle := int(uint(low+high) >> 1); from.words[middle].word() < token.Word {
			low = middle + 1
		} else {
			high = middle
		}
	}
	for ; low < len(from.words) && from.words[low].word() == token.Word; low++ {
		next = next.enter(&a.states[from.words[low].to()], following)
	}
	return next
}

func (f frontier) enter(s *state, following uint64) frontier {
	f.tags |= s.tags
	for _, o := range s.outlets {
		if o.summary&following != 0 && !slices.Contains(f.states, o.id) {
			f.states = append(f.states, o.id)
		}
	}
	return f
}
