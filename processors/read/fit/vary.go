package main

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// random is SplitMix64. It is here so that no Go release can change the weights.
type random uint64

func (r *random) below(n int) int {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

// vary returns an example's words as an unseen text might have them. The phrase
// lists already fit the corpora, so without this there would be little to learn.
func vary(words []model.Word, e *example, idle []*example, r *random) []model.Word {
	words = append(words, e.words...)
	if r.below(2) == 0 {
		forgetPhrases(words, r)
	}
	// Thanks may hide a request, on either side of it.
	if !e.idle && len(idle) > 0 && r.below(3) == 0 {
		other := idle[r.below(len(idle))].words
		words = slices.Insert(words, r.below(2)*len(words), other...)
	}
	if r.below(4) == 0 {
		words = slices.DeleteFunc(words, func(w model.Word) bool { return w.IsBreak() })
	}
	return words
}

// spoil returns an idle text with a few words of another at the end of a clause,
// or in the place of its last word. It teaches that a strange word is not idle
// merely for the company it keeps. It returns nil if the words say nothing.
func spoil(words []model.Word, idle, other *example, r *random) []model.Word {
	const maxWords = 3
	end := 1 + r.below(len(other.words))
	piece := other.words[max(0, end-1-r.below(maxWords)):end]
	if last := piece[len(piece)-1]; last.Lists != 0 || slices.ContainsFunc(piece, func(w model.Word) bool { return !w.IsLeftOver() }) {
		return nil
	}
	words = append(words, idle.words...)
	at := r.below(len(words))
	for at < len(words) && !words[at].IsBreak() {
		at++
	}
	if at > 0 && words[at-1].IsLeftOver() && r.below(2) == 0 {
		return slices.Replace(words, at-1, at, piece[len(piece)-1])
	}
	return slices.Insert(words, min(len(words), at+r.below(2)), piece...)
}

// forgetPhrases leaves some phrases unexplained.
func forgetPhrases(words []model.Word, r *random) {
	var phrase uint8
	forget := false
	for i := range words {
		if words[i].Phrase != phrase {
			phrase, forget = words[i].Phrase, r.below(3) > 0
		}
		if forget {
			words[i].Phrase = 0
		}
	}
}
