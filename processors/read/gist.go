package read

import (
	"iter"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// A gist is a version byte, a byte of traits and a hash of the wording. In version 1 its terms
// follow. In version 2 its sentences do: each a hash of its words in order and one in any order,
// its marks, two counts, its terms and its pieces. Every byte is below 0x80, so a gist survives any text encoding.
const (
	gistVersion   = 2
	wordingBytes  = 6
	headerBytes   = 2 + wordingBytes
	inOrderBytes  = 4
	anyOrderBytes = 2
	sentenceBytes = inOrderBytes + anyOrderBytes + 3
	termBytes     = 4
	pieceBytes    = 3
	maxTerms      = (MaxGistBytes - headerBytes - 2*sentenceBytes) / termBytes
)

// traits are facts about a whole message. Version 1 used the other bits.
type traits uint8

const (
	traitEchoable traits = 1 << 3 // long enough that a copy is no accident
	traitQuestion traits = 1 << 4 // has a question mark
)

// marks are facts about a sentence.
type marks uint8

const (
	markCourtesy marks = 1 << iota // tells nothing, but may name a day or a number
	markPadding                    // an apology or a check-in
	markDoubtful                   // may be a courtesy, or is in a language that we cannot read
	markQuestion                   // ends with a question mark
	markAsk                        // asks for something specific
	markAttached                   // stands for the attachments and the subject
	markStall                      // a bot's menu or stock line, or a status line of ours
)

// sentence is part of a gist.
type sentence struct {
	inOrder, anyOrder Gist
	marks             marks
	terms             terms
	pieces            Gist
}

func (st *sentence) is(m marks) bool { return st.marks&m != 0 }

// tells reports a sentence that a repeat must have said before.
func (st *sentence) tells() bool { return !st.is(markCourtesy | markPadding | markAttached) }

// addTo adds the sentence's pieces to a bag.
func (st *sentence) addTo(bag model.Bag) model.Bag {
	for rest := st.pieces; len(rest) > 0; rest = rest[pieceBytes:] {
		bag = append(bag, model.Entry(rest[0])<<14|model.Entry(rest[1])<<7|model.Entry(rest[2]))
	}
	return bag
}

func (g Gist) isValid() bool {
	return len(g) >= headerBytes && len(g) <= MaxGistBytes && (g[0] == 1 || g[0] == gistVersion)
}

// IsVersion1 reports a gist that the first release stored.
func (g Gist) IsVersion1() bool { return g.isValid() && g[0] == 1 }

func (g Gist) has(t traits) bool { return g.isValid() && traits(g[1])&t != 0 }

// sameWording reports the same words, emoji and symbols, in any case and with any punctuation.
func (g Gist) sameWording(other Gist) bool {
	return g.isValid() && other.isValid() && g[2:headerBytes] == other[2:headerBytes]
}

// sentences yields none for a gist of an unknown version, and one for version 1.
func (g Gist) sentences() iter.Seq[sentence] {
	return func(yield func(sentence) bool) {
		if !g.isValid() {
			return
		}
		rest := g[headerBytes:]
		if g.IsVersion1() {
			yield(sentence{terms: terms(rest)})
			return
		}
		for len(rest) >= sentenceBytes {
			const hashes = inOrderBytes + anyOrderBytes
			termsEnd := sentenceBytes + int(rest[hashes+1])*termBytes
			end := termsEnd + int(rest[hashes+2])*pieceBytes
			if end > len(rest) {
				return
			}
			if !yield(sentence{rest[:inOrderBytes], rest[inOrderBytes:hashes], marks(rest[hashes]), terms(rest[sentenceBytes:termsEnd]), rest[termsEnd:end]}) {
				return
			}
			rest = rest[end:]
		}
	}
}

// some reports a sentence that passes a test.
func (g Gist) some(test func(sentence) bool) bool {
	for st := range g.sentences() {
		if test(st) {
			return true
		}
	}
	return false
}

func (g Gist) marked(m marks) bool { return g.some(func(st sentence) bool { return st.is(m) }) }

// HoldsWords reports that Hashed would drop something.
func (g Gist) HoldsWords() bool { return g.some(func(st sentence) bool { return st.pieces != "" }) }

// Hashed returns the gist less its pieces, which could be turned back into words. It still finds exact repeats.
func (g Gist) Hashed() Gist {
	if !g.HoldsWords() {
		return g
	}
	kept := []byte(g[:headerBytes])
	for st := range g.sentences() {
		kept = append(append(kept, st.inOrder...), st.anyOrder...)
		kept = append(append(kept, byte(st.marks), byte(len(st.terms)/termBytes), 0), st.terms...)
	}
	return Gist(kept)
}

// holds reports a term that passes a test, in any sentence.
func (g Gist) holds(test func(term) bool) bool {
	for st := range g.sentences() {
		if st.terms.contains(test) {
			return true
		}
	}
	return false
}

// gistWriter builds a gist. What does not fit becomes one hash, so that a change anywhere in a long message still shows.
type gistWriter struct {
	bytes []byte
	rest  uint64
}

func newGistWriter(room []byte, all traits, wording uint64) gistWriter {
	return gistWriter{bytes: appendBits(append(room[:0], gistVersion, byte(all)), wording, wordingBytes)}
}

func appendBits(bytes []byte, value uint64, n int) []byte {
	for i := range n {
		bytes = append(bytes, byte(value>>(7*i)&0x7f))
	}
	return bytes
}

func (w *gistWriter) add(inOrder, anyOrder uint64, m marks, facts []term, bag model.Bag) {
	if len(w.bytes)+2*sentenceBytes+len(facts)*termBytes+len(bag)*pieceBytes > MaxGistBytes {
		w.rest = mix(w.rest|1, inOrder)
		return
	}
	w.write(inOrder, anyOrder, m, facts, bag)
}

func (w *gistWriter) write(inOrder, anyOrder uint64, m marks, facts []term, bag model.Bag) {
	w.bytes = appendBits(appendBits(w.bytes, inOrder, inOrderBytes), anyOrder, anyOrderBytes)
	w.bytes = append(w.bytes, byte(m), byte(len(facts)), byte(len(bag)))
	for _, t := range facts {
		w.bytes = append(w.bytes, byte(t>>21&0x7f), byte(t>>14&0x7f), byte(t>>7&0x7f), byte(t&0x7f))
	}
	for _, e := range bag {
		w.bytes = append(w.bytes, byte(e>>14&0x7f), byte(e>>7&0x7f), byte(e&0x7f))
	}
}

func (w *gistWriter) gist() Gist {
	if w.rest != 0 {
		w.write(w.rest, w.rest, 0, nil, nil)
	}
	return Gist(w.bytes)
}

// newGist starts the gist of the scanned text.
func (s *scan) newGist(room []byte) gistWriter {
	const minEchoWords = 4
	wording, all := s.symbols, traits(0)
	for i := range s.tokens {
		if t := &s.tokens[i]; !t.is(shapeBreak) {
			wording = mix(wording, t.hash)
		}
	}
	if s.words >= minEchoWords || s.words > 0 && isJoinedText(s.text) {
		all |= traitEchoable
	}
	if s.shapes&shapeQuestion != 0 {
		all |= traitQuestion
	}
	return newGistWriter(room, all, wording)
}

// isJoinedText reports about as much as four words, in a script that joins them.
func isJoinedText(text string) bool {
	const minRunes = 10
	n := 0
	for _, r := range text {
		if isJoined(r) {
			n++
		}
	}
	return n >= minRunes
}
