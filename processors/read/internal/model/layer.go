package model

import "encoding/binary"

const (
	block = 64 // outputs that are worked out together
	zero  = 64 // the byte that stands for zero in a signed value
	most  = 127
	shift = 16
)

// layer is a dense layer from bytes to bytes, both from 0 to 127. An output is
// (Σ weight·input + bias)·multiplier >> shift, clamped. Weights are within ±63,
// so that four products fit in 16 bits.
type layer struct {
	inputs              int // a multiple of 8
	weights             []byte
	biases, multipliers []int32
	vector              bool // which of the two layouts the weights have
}

// place is where a weight goes. Vector code takes four inputs of an output side
// by side, and portable code the outputs of an input.
func (l *layer) place(out, in int) int {
	start, out := out/block*block*l.inputs, out%block
	if l.vector {
		return start + in/4*4*block + out*4 + in%4
	}
	return start + in*block + out
}

// set gives an output its weights, which are stored above zero.
func (l *layer) set(out int, weights []byte) {
	if !l.vector {
		for in, weight := range weights {
			l.weights[l.place(out, in)] = weight
		}
		return
	}
	const zeros, signs = zero * 0x01010101, 0x80808080
	for in, at := 0, l.place(out, 0); in < len(weights); in, at = in+4, at+4*block {
		signed := (binary.LittleEndian.Uint32(weights[in:]) + zeros) ^ signs
		binary.LittleEndian.PutUint32(l.weights[at:], signed)
	}
}

func (l *layer) apply(out, in []byte) {
	in = in[:l.inputs]
	for at := 0; at < len(l.biases); at += block {
		outs, weights := (*[block]byte)(out[at:]), l.weights[at*l.inputs:][:block*l.inputs]
		biases, multipliers := (*[block]int32)(l.biases[at:]), (*[block]int32)(l.multipliers[at:])
		if l.vector {
			applyVector(outs, in, weights, biases, multipliers)
		} else {
			applyPortable(outs, in, weights, biases, multipliers)
		}
	}
}

// applyPortable multiplies four weights at a time, in the 16-bit lanes of a word.
func applyPortable(out *[block]byte, in, weights []byte, biases, multipliers *[block]int32) {
	const bytes, halves = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff
	var sums [block / 8][4]uint64 // each holds outputs n and n+4 of eight
	total := 0
	for ; len(in) > 0; in, weights = in[4:], weights[4*block:] {
		a, b, c, d := uint64(in[0]), uint64(in[1]), uint64(in[2]), uint64(in[3])
		if a|b|c|d == 0 {
			continue
		}
		total += int(a + b + c + d)
		group := (*[4 * block]byte)(weights)
		for i := range sums {
			wa, wb := binary.LittleEndian.Uint64(group[8*i:]), binary.LittleEndian.Uint64(group[8*i+block:])
			wc, wd := binary.LittleEndian.Uint64(group[8*i+2*block:]), binary.LittleEndian.Uint64(group[8*i+3*block:])
			even := (wa&bytes)*a + (wb&bytes)*b + (wc&bytes)*c + (wd&bytes)*d
			odd := (wa>>8&bytes)*a + (wb>>8&bytes)*b + (wc>>8&bytes)*c + (wd>>8&bytes)*d
			sums[i][0] += even & halves
			sums[i][1] += odd & halves
			sums[i][2] += even >> 16 & halves
			sums[i][3] += odd >> 16 & halves
		}
	}
	for n := range out {
		sum := int32(uint32(sums[n/8][n%4]>>(n&4*8))) - int32(zero*total)
		out[n] = byte(min(max((sum+biases[n])*multipliers[n]>>shift, 0), most))
	}
}
