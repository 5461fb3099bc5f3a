// Package model weighs the words that no phrase explains. A logistic regression
// gives each word the odds that it is idle, and a text's doubt is the sum over
// its words, so no amount of thanks can make up for one word of request.
package model

// Side is whose message is weighed. Each side has weights of its own.
type Side uint8

// The two sides.
const (
	Inbound Side = iota // is it only closing talk?
	Draft               // is it only pleasantry?
	Sides
)

// Word is a word as the model sees it. The zero Word is a break between clauses.
type Word struct {
	Hash   uint64
	Stem   uint64 // shared by its forms and synonyms
	Edges  Edges
	Lists  uint32 // the word lists that hold it, and its capital
	Phrase uint8  // the kind of phrase that explains it, or 0
}

// IsBreak reports punctuation, or an end of the text.
func (w *Word) IsBreak() bool { return w.Hash == 0 }

// IsLeftOver reports a word that no phrase explains.
func (w *Word) IsLeftOver() bool { return w.Hash != 0 && w.Phrase == 0 }

// Edges are a word's first five bytes and last three. A slip seldom spoils both.
type Edges uint64

const (
	headBytes = 5
	tailBytes = 3
)

// EdgesOf returns the edges of a folded word.
func EdgesOf[Text string | []byte](text Text) Edges {
	var e Edges
	for i := range min(len(text), headBytes) {
		e |= Edges(text[i]) << (56 - 8*i)
	}
	for i := range min(len(text), tailBytes) {
		e |= Edges(text[len(text)-1-i]) << (8 * i)
	}
	return e
}

func (e Edges) head(bytes int) uint64 { return uint64(e) >> (64 - 8*bytes) }

func (e Edges) tail(bytes int) uint64 { return uint64(e) & (1<<(8*bytes) - 1) }

// IsLatin reports a word whose edges folded to ASCII.
func (e Edges) IsLatin() bool { return e&0x8080808080808080 == 0 }

// IsPast reports a word that looks like an English past form: "moved", not "red" or "speed".
func (e Edges) IsPast() bool {
	return e.tail(2) == 'e'<<8|'d' && e.tail(3)>>16 != 'e' && e.head(headBytes)&0xff != 0
}

// IsGerund reports a word that looks like an English "-ing" form: "checking", not "ring".
func (e Edges) IsGerund() bool {
	return e.tail(3) == 'i'<<16|'n'<<8|'g' && e.head(headBytes)&0xff != 0
}

// Feature is a hash of something about a word or its neighbours. It is never 0.
type Feature uint32

const featureBits = 24

func feature(template, a, b uint64) Feature {
	const odd = 0x9e3779b97f4a7c15
	h := (template*odd ^ a) * odd
	h = (h ^ h>>32 ^ b) * odd
	h = (h ^ h>>32) * odd
	return max(1, Feature(h>>(64-featureBits)))
}

// Identity is the feature of the word itself. Weights that lack it never saw the word.
func (w *Word) Identity() Feature { return feature(0, w.Hash, 0) }

// MaxFeatures bounds the features of one word.
const MaxFeatures = 32

// reach is how far back in its clause a word looks: to the "hope" or "for" that governs it.
const reach = 6

var clauseEnd Word

// neighbour returns the word at a distance, or a break if the clause ends first.
func neighbour(words []Word, at, distance int) *Word {
	to, between := at+distance, at+distance/2
	if to < 0 || to >= len(words) || words[between].IsBreak() {
		return &clauseEnd
	}
	return &words[to]
}

func (w *Word) class() uint64 {
	if w.Phrase != 0 || w.IsBreak() {
		return uint64(w.Phrase)
	}
	return 1<<8 | uint64(w.Lists)<<9
}

// AppendFeatures adds the features of words[at]. A word that was never seen is
// judged by its edges and its place.
func AppendFeatures(to []Feature, words []Word, at int, seen bool) []Feature {
	w := &words[at]
	before, after := neighbour(words, at, -1), neighbour(words, at, 1)
	earlier, later := neighbour(words, at, -2), neighbour(words, at, 2)
	self, class := w.Hash, w.class()
	if seen {
		to = append(to, w.Identity(), feature(1, w.Stem, 0))
	} else {
		self, class = 1, class|1
		to = append(to, feature(2, 0, 0))
	}
	start, phrase := at, uint64(0)
	for start > max(0, at-reach) && !words[start-1].IsBreak() {
		start--
		if phrase == 0 {
			phrase = uint64(words[start].Phrase)
		}
		to = append(to, feature(3, words[start].Hash, 0))
	}
	return append(to,
		feature(4, 0, 0), feature(5, class, 0),
		feature(6, w.Edges.head(3), 0), feature(7, w.Edges.head(headBytes), 0), feature(8, w.Edges.tail(tailBytes), 0),
		feature(9, before.Hash, 0), feature(10, after.Hash, 0),
		feature(11, before.Hash, self), feature(12, self, after.Hash),
		feature(13, earlier.Hash, before.Hash), feature(14, after.Hash, later.Hash), feature(15, before.Hash, after.Hash),
		feature(16, earlier.Hash, self), feature(17, self, later.Hash),
		feature(18, before.class(), class), feature(19, class, after.class()),
		feature(20, phrase, class), feature(21, phrase, self), feature(22, words[start].Hash, class),
	)
}
