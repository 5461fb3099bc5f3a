package read

import "slices"

// A gist is a version byte, a byte of traits, a hash of the wording and then its
// terms in order. Every byte is below 0x80, so a gist survives any text encoding.
const (
	gistVersion  = 1
	wordingBytes = 6
	headerBytes  = 2 + wordingBytes
	termBytes    = 4
	maxTerms     = (MaxGistBytes - headerBytes) / termBytes
)

// traits are facts about a whole message.
type traits uint8

const (
	traitStatus   traits = 1 << iota // holds a status line or a promise
	traitDirected                    // "from A to B": the order of its words matters
	traitFuture
	traitEchoable // long enough that a copy is no accident
	traitQuestion // has a question mark
	traitSubject  // has a subject with words of its own
	traitPromise
)

// kind is what sort of thing a term is.
type kind uint8

const (
	kindWord    kind = iota
	kindWeak         // often added or dropped in a rewording
	kindSubject      // a word of the subject line
	kindMeridiem
	kindUnit
	kindNegation
	kindContrast
	kindNumber
	kindAmount
	kindClock
	kindOrdinal
	kindDay
	kindReference
	kindLink // or an attachment
	kindRest // stands for the terms that did not fit
	kindCount
)

// term is a unit of content: 4 bits of kind, 1 for "in a question", 23 of meaning.
type term uint32

// sentenceEnd parts the sentences of a stored gist. Decoding takes it out.
const sentenceEnd = term(kindCount) << (meaningBits + 1)

const (
	meaningBits      = 23
	termAsked   term = 1 << meaningBits
)

func newTerm(k kind, meaning uint64) term {
	return term(k)<<(meaningBits+1) | term(mix(hashSeed, meaning)&(1<<meaningBits-1))
}

func (t term) kind() kind { return kind(t >> (meaningBits + 1) & 0xf) }

func (t term) meaning() term { return t & (termAsked - 1) }

func (t term) asked() bool { return t&termAsked != 0 }

// digest is a Gist, decoded.
type digest struct {
	traits  traits
	wording string
	terms   []term
}

// decode returns false for a gist of another version, or none.
func (g Gist) decode(room []term) (digest, bool) {
	if len(g) < headerBytes || len(g) > MaxGistBytes || g[0] != gistVersion {
		return digest{}, false
	}
	for rest := g[headerBytes:]; len(rest) >= termBytes; rest = rest[termBytes:] {
		if t := rest.firstTerm(); t != sentenceEnd {
			room = append(room, t)
		}
	}
	return digest{traits(g[1]), string(g[2:headerBytes]), room}, true
}

func (g Gist) firstTerm() term { return term(g[0])<<21 | term(g[1])<<14 | term(g[2])<<7 | term(g[3]) }

// sentencesWithin returns the terms of the sentences that now holds in full.
func (g Gist) sentencesWithin(now, room []term) []term {
	start, whole := 0, true
	for rest := g[headerBytes:]; len(rest) >= termBytes; rest = rest[termBytes:] {
		t := rest.firstTerm()
		if t != sentenceEnd {
			room = append(room, t)
			whole = whole && (t.kind() != kindWord && t.kind() < kindNegation || indexOfMeaning(now, t) >= 0)
		}
		if t == sentenceEnd || len(rest) < 2*termBytes {
			if !whole {
				room = room[:start]
			}
			start, whole = len(room), true
		}
	}
	return room
}

// mentions reports that the message holds the term, in any part and as any kind.
func (g Gist) mentions(t term) bool {
	var room [maxTerms]term
	d, _ := g.decode(room[:0])
	return indexOfMeaning(d.terms, t) >= 0
}

func anyMentions(gists []Gist, t term) bool {
	return slices.ContainsFunc(gists, func(g Gist) bool { return g.mentions(t) })
}

func (g Gist) holdsKind(k kind) bool {
	var room [maxTerms]term
	d, _ := g.decode(room[:0])
	return slices.ContainsFunc(d.terms, func(t term) bool { return t.kind() == k })
}

func indexOfMeaning(terms []term, t term) int {
	return slices.IndexFunc(terms, func(held term) bool { return held.meaning() == t.meaning() })
}

func encodeGist(all traits, wording uint64, terms []term) Gist {
	var room [MaxGistBytes]byte
	out := append(room[:0], gistVersion, byte(all))
	for i := range wordingBytes {
		out = append(out, byte(wording>>(7*i)&0x7f))
	}
	for _, t := range condense(terms) {
		out = append(out, byte(t>>21&0x7f), byte(t>>14&0x7f), byte(t>>7&0x7f), byte(t&0x7f))
	}
	return Gist(out)
}

// condense drops repeated words in place, and folds what does not fit into two
// terms, so that a change anywhere in a long message still shows.
func condense(terms []term) []term {
	kept := terms[:0]
	var rest, references uint64
	crowded := len(terms) > maxTerms-2
	for _, t := range terms {
		switch {
		case t == sentenceEnd && (crowded || len(kept) == 0 || kept[len(kept)-1] == t):
		case t.kind() <= kindUnit && slices.Contains(kept, t):
		case len(kept) < maxTerms-2:
			kept = append(kept, t)
		case t.kind() == kindReference:
			references = mix(references, uint64(t))
		default:
			rest = mix(rest, uint64(t))
		}
	}
	if n := len(kept); n > 0 && kept[n-1] == sentenceEnd {
		kept = kept[:n-1]
	}
	if rest != 0 {
		kept = append(kept, newTerm(kindRest, rest))
	}
	if references != 0 {
		kept = append(kept, newTerm(kindReference, references))
	}
	return kept
}
