// Package model reads the meaning of a text with a small network, whose weights
// are in the binary. It uses only integers, so every CPU gives the same answers.
package model

import (
	"slices"
	"sync"
)

const (
	// MaxBytes is how much of a text is read: three quarters from its start, and the rest from its end.
	MaxBytes = 32 << 10

	window, windowStep = 96, 72 // in pieces
	maxPieces          = MaxBytes / 2
	farStep            = 2
	maxUnknownLetters  = 2
)

// run is the memory for reading one text.
type run struct {
	splitter
	// Both have room for a neighbour that stands for zero at each end.
	context [(window + 2) * contextWidth]byte
	near    [(window + 2*farStep) * nearWidth]byte
	touched byte
}

var runs = sync.Pool{New: func() any { return new(run) }}

var noContext = slices.Repeat([]byte{zero}, contextWidth)

// Read reads a text and, unless bag is nil, adds its pieces to the bag.
func Read(text string, bag *Bag) Reading {
	r := runs.Get().(*run)
	defer runs.Put(r)
	whole := r.take(load(), text)
	if len(r.pieces) == 0 {
		return Reading{}
	}
	var reading Reading
	for start := 0; start == 0 || start+window-windowStep < len(r.pieces); start += windowStep {
		scores := r.score(r.pieces[start:min(len(r.pieces), start+window)], bag)
		if part := scores.against(&r.thresholds); start == 0 {
			reading = part
		} else {
			reading = reading.and(part)
		}
	}
	reading = secondOpinion(text, reading)
	if r.unknownLetters > maxUnknownLetters {
		reading = reading.With(Set(Foreign))
	}
	if !whole || reading.Sure(Foreign) {
		return reading.Without(ofWhole)
	}
	return reading
}

// Clip drops the middle of a text of more than MaxBytes.
func Clip(text string) string {
	if len(text) <= MaxBytes {
		return text
	}
	return text[:MaxBytes*3/4-1] + "\n" + text[len(text)-MaxBytes/4:]
}

// take splits the text, and reports whether all of it fitted.
func (r *run) take(w *weights, text string) (whole bool) {
	r.splitter = splitter{weights: w, pieces: r.pieces[:0]}
	r.split(Clip(text))
	if len(r.pieces) <= maxPieces {
		return len(text) < MaxBytes
	}
	r.pieces = slices.Delete(r.pieces, maxPieces*3/4, len(r.pieces)-maxPieces/4)
	return false
}

// score runs two convolutions, which see seven pieces in order, and pools them by
// maximum, so that added thanks cannot outweigh one clause. A mean adds what the whole is about.
// A second network reads the mean of the rows alone, and the heads blend the two.
func (r *run) score(pieces []piece, bag *Bag) scores {
	context := r.context[:]
	copy(context, noContext)
	// Reading a byte of every row first lets the CPU wait for them all at once.
	for _, p := range pieces {
		r.touched += r.rows[int(p)*rowBytes]
	}
	var rows sums
	for i, p := range pieces {
		row := context[(i+1)*contextWidth:][:contextWidth]
		r.weights.context(row, p)
		rows.add(row)
	}
	copy(context[(len(pieces)+1)*contextWidth:], noContext)

	var pooled [pooledWidth]byte
	var total sums
	near := func(i int) []byte { return r.near[(i+farStep)*nearWidth:][:nearWidth] }
	for i := range pieces {
		r.weights.near.apply(near(i), context[i*contextWidth:])
		keepMax(pooled[:nearWidth], near(i))
		total.add(near(i))
	}
	total.mean(pooled[nearWidth+farWidth:], len(pieces), 0)
	for i := range farStep {
		clear(near(len(pieces) + i))
	}
	var around [3 * nearWidth]byte
	var far [farWidth]byte
	for i, p := range pieces {
		for n := range 3 {
			copy(around[n*nearWidth:], near(i+(n-1)*farStep))
		}
		r.far.apply(far[:], around[:])
		keepMax(pooled[nearWidth:][:farWidth], far[:])
		if bag != nil {
			*bag = append(*bag, newEntry(p, far[farWidth-1]))
		}
	}

	var mean [contextWidth]byte
	var hidden [hiddenWidth + bagWidth]byte
	var out [block]byte
	rows.mean(mean[:], len(pieces), zero)
	r.hidden.apply(hidden[:], pooled[:])
	r.bag.apply(hidden[hiddenWidth:], mean[:])
	r.heads.apply(out[:], hidden[:])
	return scores(out[:])
}
