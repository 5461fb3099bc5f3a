package model

import (
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Scale is the number of units in one of log odds, for weights and doubt alike.
const Scale = 32

// MaxWeights bounds the weights of a side, which keeps its table sparse.
const MaxWeights = 18000

const (
	magic = "tacet weights 1\n"
	slots = 1 << 16
)

// Weights are one side's model. Everything is an integer, so every CPU agrees.
type Weights struct {
	table [slots]uint32 // a feature and its weight, by open addressing
}

// Encode returns the file that holds each side's weights: a count, and then
// four bytes for each feature and weight, in order.
func Encode(sides [Sides]map[Feature]int8) []byte {
	file := []byte(magic)
	for _, weights := range sides {
		file = binary.BigEndian.AppendUint32(file, uint32(len(weights)))
		for _, f := range slices.SortedFunc(maps.Keys(weights), cmp.Compare) {
			file = binary.BigEndian.AppendUint32(file, uint32(f)<<8|uint32(uint8(weights[f])))
		}
	}
	return file
}

var errDamaged = errors.New("the weights are damaged, or of another version")

// Decode reads what Encode wrote.
func Decode(file []byte) (*[Sides]Weights, error) {
	if len(file) < len(magic) || string(file[:len(magic)]) != magic {
		return nil, errDamaged
	}
	file = file[len(magic):]
	sides := new([Sides]Weights)
	for side := range sides {
		if len(file) < 4 {
			return nil, errDamaged
		}
		count := binary.BigEndian.Uint32(file)
		if file = file[4:]; count > MaxWeights || len(file) < 4*int(count) {
			return nil, errDamaged
		}
		for range count {
			entry := binary.BigEndian.Uint32(file)
			*sides[side].slot(Feature(entry >> 8)), file = entry, file[4:]
		}
	}
	if len(file) > 0 {
		return nil, errDamaged
	}
	return sides, nil
}

// slot returns the feature's entry, or the empty one where it would go.
func (m *Weights) slot(f Feature) *uint32 {
	at := uint16(f)
	for m.table[at] != 0 && Feature(m.table[at]>>8) != f {
		at++
	}
	return &m.table[at]
}

// Seen reports that the word was in the data that the weights were fitted on.
func (m *Weights) Seen(w *Word) bool { return *m.slot(w.Identity()) != 0 }

// Idle reports that the doubt over the left-over words stays within a budget:
// minus the log of the chance that all of them are idle, times Scale.
func (m *Weights) Idle(words []Word, budget int) bool {
	var room [MaxFeatures]Feature
	for at := range words {
		if !words[at].IsLeftOver() {
			continue
		}
		odds := 0
		for _, f := range AppendFeatures(room[:0], words, at, m.Seen(&words[at])) {
			odds += int(int8(*m.slot(f)))
		}
		if budget -= doubt(odds); budget < 0 {
			return false
		}
	}
	return true
}

// curve is Scale × ln(1 + e^-x), at each quarter of x.
var curve = [...]int{22, 18, 15, 12, 10, 8, 6, 5, 4, 3, 3, 2, 2, 1, 1, 1, 1}

func doubt(odds int) int {
	const step = Scale / 4
	cost := max(0, -odds)
	if at := (max(odds, -odds) + step/2) / step; at < len(curve) {
		cost += curve[at]
	}
	return cost
}
