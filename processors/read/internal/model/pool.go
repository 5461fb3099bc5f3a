package model

import "encoding/binary"

// keepMax raises each byte of pool to that of values, eight at a time.
func keepMax(pool, values []byte) {
	const signs = 0x8080808080808080
	for ; len(pool) >= 8 && len(values) >= 8; pool, values = pool[8:], values[8:] {
		a, b := binary.LittleEndian.Uint64(pool), binary.LittleEndian.Uint64(values)
		keep := ((a | signs) - b) & signs
		keep -= keep >> 7
		binary.LittleEndian.PutUint64(pool, b^(a^b)&keep)
	}
}

// sums adds up the first layer's outputs, in 16-bit lanes: the even bytes of each eight, then the odd.
type sums [nearWidth / 8][2]uint64

func (s *sums) add(values []byte) {
	const evens = 0x00ff00ff00ff00ff
	all := (*[nearWidth]byte)(values)
	for i := range s {
		word := binary.LittleEndian.Uint64(all[8*i:])
		s[i][0] += word & evens
		s[i][1] += word >> 8 & evens
	}
}

// mean is doubled, since it shares its scale with the maxima.
func (s *sums) mean(out []byte, count int) {
	inverse := 2<<32/uint64(max(1, count)) + 1 // exact for sums of 16 bits
	for n := range nearWidth {
		sum := uint64(uint16(s[n/8][n%2] >> (n % 8 / 2 * 16)))
		out[n] = byte(min(most, sum*inverse>>32))
	}
}
