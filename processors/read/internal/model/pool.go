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

// sums adds up rows of bytes, in 16-bit lanes: the even bytes of each eight, then the odd.
type sums [nearWidth / 8][2]uint64

func (s *sums) add(values []byte) {
	const evens = 0x00ff00ff00ff00ff
	for i := 0; i < len(s) && len(values) >= 8; i, values = i+1, values[8:] {
		word := binary.LittleEndian.Uint64(values)
		s[i][0] += word & evens
		s[i][1] += word >> 8 & evens
	}
}

// mean doubles each mean's distance from the origin, since it shares its scale with single values.
func (s *sums) mean(out []byte, count, origin int) {
	inverse := 2<<32/max(1, int64(count)) + 1 // exact for sums of 16 bits
	scaled := func(lanes uint64) byte {
		return byte(min(most, max(0, int64(uint16(lanes))*inverse>>32-int64(origin))))
	}
	for i := 0; i < len(s) && len(out) >= 8; i, out = i+1, out[8:] {
		even, odd := s[i][0], s[i][1]
		out[0], out[2], out[4], out[6] = scaled(even), scaled(even>>16), scaled(even>>32), scaled(even>>48)
		out[1], out[3], out[5], out[7] = scaled(odd), scaled(odd>>16), scaled(odd>>32), scaled(odd>>48)
	}
}
