package model

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"sync"
)

// The file is written by training/trainer/export.py: a SHA-256 of the rest, the
// thresholds, the layers, the table of pieces and a row for each piece.
//
//go:embed weights.bin
var file []byte

const (
	pieceCount = 200_000
	slotCount  = 1 << 19
	slotBytes  = 8

	contextWidth = 64 // of a row, for the layers that read word order
	meaningWidth = 48 // of a row, for Compare
	rowBytes     = (contextWidth + meaningWidth) / 2

	nearWidth, farWidth, hiddenWidth = 128, 64, 128
	bagWidth                         = 192
	pooledWidth                      = 2*nearWidth + farWidth
)

type threshold struct{ sure, maybe uint8 }

// weights leaves the two large tables where they are, so that only the pages in use take memory.
type weights struct {
	thresholds                    [headCount]threshold
	same                          threshold
	near, far, hidden, bag, heads layer
	pairHidden, pairOut           layer
	slots, rows                   []byte
}

// Hash identifies the weights. It does not load them.
func Hash() [sha256.Size]byte { return [sha256.Size]byte(file) }

var load = sync.OnceValue(func() *weights { return parse(hasVectors) })

func parse(vector bool) *weights {
	rest := cursor(file[sha256.Size:])
	w := new(weights)
	for h := range w.thresholds {
		w.thresholds[h] = rest.threshold()
	}
	w.same = rest.threshold()
	w.near = rest.layer(3*contextWidth, nearWidth, vector)
	w.far = rest.layer(3*nearWidth, farWidth, vector)
	w.hidden = rest.layer(pooledWidth, hiddenWidth, vector)
	w.bag = rest.layer(contextWidth, bagWidth, vector)
	w.heads = rest.layer(hiddenWidth+bagWidth, block, vector)
	w.pairHidden = rest.layer(2*missFeatures, block, vector)
	w.pairOut = rest.layer(block, block, vector)
	w.slots = rest.take(slotCount * slotBytes)
	w.rows = rest.take(pieceCount * rowBytes)
	if len(rest) != 0 {
		panic("model: weights.bin has another shape than this code expects")
	}
	return w
}

func (w *weights) context(out []byte, p piece) {
	unpack(out, w.rows[int(p)*rowBytes:][:contextWidth/2])
}

func (w *weights) meaning(p piece) (out [meaningWidth]byte) {
	unpack(out[:], w.rows[int(p)*rowBytes+contextWidth/2:][:meaningWidth/2])
	return out
}

// unpack turns each nibble n into the byte 8n+4: first the low nibbles, then the high.
func unpack(out, packed []byte) {
	const nibbles, fours = 0x7878787878787878, 0x0404040404040404
	for at := 0; at < len(packed); at += 8 {
		word := binary.LittleEndian.Uint64(packed[at:])
		binary.LittleEndian.PutUint64(out[at:], word<<3&nibbles|fours)
		binary.LittleEndian.PutUint64(out[len(packed)+at:], word>>1&nibbles|fours)
	}
}

type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) threshold() threshold {
	pair := c.take(2)
	return threshold{sure: pair[0], maybe: pair[1]}
}

func (c *cursor) int32s(n int) []int32 {
	values := make([]int32, n)
	for i := range values {
		values[i] = int32(binary.LittleEndian.Uint32(c.take(4)))
	}
	return values
}

func (c *cursor) layer(inputs, outputs int, vector bool) layer {
	l := layer{inputs: inputs, weights: make([]byte, inputs*outputs), vector: vector}
	for out := range outputs {
		l.set(out, c.take(inputs))
	}
	l.biases, l.multipliers = c.int32s(outputs), c.int32s(outputs)
	return l
}
