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

// Find appends every match, ordered by start and then by end.
func (a *Automaton) Find(matches []Match, tokens []Token) []Match {
	var first, second [64]stateID
	active, next := first[:0], second[:0]
	for start := range tokens {
		active = append(active[:0], root)
		for at := start; len(active) > 0 && at < min(len(tokens), start+maxSpan); at++ {
			next = next[:0]
			for _, id := range active {
				next = a.step(next, &a.states[id], tokens[at])
			}
			var tags Tags
			for _, id := range next {
				tags |= a.states[id].tags
			}
			if tags != 0 {
				matches = append(matches, Match{start, at + 1, tags})
			}
			active, next = next, active
		}
	}
	return matches
}

func (a *Automaton) step(next []stateID, from *state, token Token) []stateID {
	for _, edge := range from.classes {
		if edge.class&token.Class != 0 {
			next = a.enter(next, edge.to)
		}
	}
	if token.Word == 0 {
		return next
	}
	low, high := 0, len(from.words)
	for low < high {
		if middle := (low + high) / 2; from.words[middle].word < token.Word {
			low = middle + 1
		} else {
			high = middle
		}
	}
	for ; low < len(from.words) && from.words[low].word == token.Word; low++ {
		next = a.enter(next, from.words[low].to)
	}
	return next
}

// enter adds a state and those behind its skips, each once.
func (a *Automaton) enter(set []stateID, id stateID) []stateID {
	if slices.Contains(set, id) {
		return set
	}
	set = append(set, id)
	for i := len(set) - 1; i < len(set); i++ {
		for _, skip := range a.states[set[i]].skips {
			if !slices.Contains(set, skip) {
				set = append(set, skip)
			}
		}
	}
	return set
}
