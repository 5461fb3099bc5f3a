package model

import (
	"slices"
	"sync"
)

// Entry is a piece above three bits of weight: how much the piece matters where it stands. It fits in 21 bits.
type Entry uint32

const weightBits = 3

func newEntry(p piece, activation byte) Entry {
	return Entry(p)<<weightBits | Entry(min(1<<weightBits-1, (activation+8)>>4))
}

func (e Entry) piece() piece { return piece(e >> weightBits) }

func (e Entry) weight() int { return 2 * int(e%(1<<weightBits)) }

// ID is the same wherever the piece stands, and under any weights.
func (e Entry) ID() uint32 { return uint32(e.piece()) }

// Bag is the pieces of a text.
type Bag []Entry

// Distinct sorts the bag in place, and keeps each piece once, at its greatest weight.
func (b Bag) Distinct() Bag {
	slices.Sort(b)
	kept := b[:0]
	for i, e := range b {
		if e.piece() < pieceCount && (i+1 == len(b) || b[i+1].piece() != e.piece()) {
			kept = append(kept, e)
		}
	}
	return kept
}

// Likeness is whether a message says only what another did.
type Likeness uint8

// The three answers.
const (
	Differs Likeness = iota
	MaybeSame
	Same
)

const (
	// MaxBag is the most pieces that Compare takes on each side.
	MaxBag = 2 * block

	unit         = 128 // the length of a meaning vector, and a cosine of one
	ramp         = 16
	missFeatures = 3*len(missLevels) + 1
)

// A piece is missed by degrees as its best match falls below each of these cosines.
var missLevels = [...]int{unit, 96, 80, 64, 48}

// Compare matches each piece with the nearest in meaning in the other bag, and
// weighs what is left over. The bags are Distinct.
func Compare(earlier, later Bag) Likeness {
	if len(earlier) == 0 || len(later) == 0 || max(len(earlier), len(later)) > MaxBag {
		return Differs
	}
	w := load()
	switch score := w.compare(earlier, later); {
	case score >= w.same.sure:
		return Same
	case score >= w.same.maybe:
		return MaybeSame
	}
	return Differs
}

// matcher is the memory for a layer whose outputs are the cosines with each piece of a bag.
type matcher struct {
	weights [MaxBag * meaningWidth]byte
	biases  [MaxBag]int32
}

var (
	matchers   = sync.Pool{New: func() any { return new(matcher) }}
	cosineUnit = slices.Repeat([]int32{1 << shift / unit}, MaxBag)
)

func (w *weights) compare(earlier, later Bag) uint8 {
	m := matchers.Get().(*matcher)
	defer matchers.Put(m)
	outputs := (len(earlier) + block - 1) / block * block
	cosines := layer{inputs: meaningWidth, weights: m.weights[:], biases: m.biases[:outputs], multipliers: cosineUnit, vector: w.near.vector}
	for out, e := range earlier {
		meaning, sum := w.meaning(e.piece()), 0
		for _, value := range meaning {
			sum += int(value) - zero
		}
		cosines.set(out, meaning[:])
		m.biases[out] = int32(-zero * sum)
	}

	var row, bestOld, bestNew [MaxBag]uint8
	for i, e := range later {
		meaning := w.meaning(e.piece())
		cosines.apply(row[:], meaning[:])
		for j, old := range earlier {
			cosine := min(row[j], unit-ramp)
			if old.piece() == e.piece() {
				cosine = unit
			}
			bestNew[i], bestOld[j] = max(bestNew[i], cosine), max(bestOld[j], cosine)
		}
	}
	var features [2 * missFeatures]byte
	describeMisses(features[:missFeatures], later, bestNew[:])
	describeMisses(features[missFeatures:], earlier, bestOld[:])
	var hidden, out [block]byte
	w.pairHidden.apply(hidden[:], features[:])
	w.pairOut.apply(out[:], hidden[:])
	return out[0]
}

// describeMisses says how much of a bag the other lacks: as a share, as a sum and at worst. Last comes its whole weight.
func describeMisses(features []byte, bag Bag, best []uint8) {
	const levels = len(missLevels)
	var sums, worst [levels]int
	total := 0
	for i, e := range bag {
		total += e.weight()
		for n, level := range missLevels {
			missed := min(max(level-int(best[i]), 0), ramp) * e.weight()
			sums[n], worst[n] = sums[n]+missed, max(worst[n], missed)
		}
	}
	for n := range levels {
		features[n] = byte(most * sums[n] / (ramp * (total + 1)))
		features[levels+n] = byte(min(most, most*sums[n]/1024))
		features[2*levels+n] = byte(most * worst[n] / 256)
	}
	features[3*levels] = byte(min(most, most*total/256))
}
