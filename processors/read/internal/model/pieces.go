package model

import (
	"encoding/binary"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// piece is a word or a part of one, by its place in the vocabulary.
type piece uint32

const unknown piece = 0

const (
	unknownCost = 255

	// Lengths in characters.
	maxWord          = 40
	maxPiece         = 16
	maxUnspacedPiece = 6

	hashSeed = 14695981039346656037
)

// splitter turns text into pieces, exactly as training/trainer/pieces.py does.
type splitter struct {
	*weights
	pieces         []piece
	unknownLetters int
}

func (s *splitter) split(text string) {
	var room [maxWord + 1]rune
	word, letters := room[:0], 0
	var last, beforeLast rune
	for _, r := range norm.NFKC.String(text) {
		r, isLetter := fold(r)
		if r == 0 || (r == last && last == beforeLast) {
			continue
		}
		last, beforeLast = r, last
		if letters == maxWord || (letters > 0 && !isLetter) {
			s.addWord(word)
			word, letters = room[:0], 0
		}
		switch {
		case isLetter && letters == 0 && !isUnspaced(r):
			word, letters = append(word, ' ', r), 1
		case isLetter:
			word, letters = append(word, r), letters+1
		case r != ' ':
			p, _ := s.find(hashOn(hashSeed, r))
			s.pieces = append(s.pieces, p)
		}
	}
	if letters > 0 {
		s.addWord(word)
	}
}

// fold lowers a letter, makes every digit a zero, and gives 0 for a character to leave out.
func fold(r rune) (folded rune, isLetter bool) {
	switch {
	case 'a' <= r|0x20 && r|0x20 <= 'z':
		return r | 0x20, true
	case r <= ' ':
		return ' ', false
	case 0x4e00 <= r && r < 0xa000, 0x3041 <= r && r <= 0x3096, 0xac00 <= r && r <= 0xd7a3, 0x621 <= r && r < 0x640, 0x641 <= r && r < 0x64b, 0x900 <= r && r < 0x964:
		return r, true // the commonest letters with no case, which the tables below are slow to find
	case unicode.IsDigit(r):
		return '0', false
	case r < utf8.RuneSelf-1:
		return r, false
	case 0xfe00 <= r && r <= 0xfe0f, 0x1f3fb <= r && r <= 0x1f3ff: // emoji styles and skin tones
		return 0, false
	case 0x64b <= r && r <= 0x652, r == 0x640: // Arabic vowel marks and stretching
		return 0, false
	case unicode.IsLetter(r), unicode.IsMark(r):
		return unicode.ToLower(r), true
	case r == '’', r == '‘':
		return '\'', false
	case unicode.Is(unicode.Cf, r):
		return 0, false
	case unicode.In(r, unicode.Z, unicode.Cc):
		return ' ', false
	}
	return r, false
}

// isUnspaced reports Han and kana, which are written without spaces.
func isUnspaced(r rune) bool {
	return 0x2e80 <= r && r < 0xa000 && (r < 0x3130 || r >= 0x3190)
}

// addWord adds the whole word if it is a piece, and otherwise the cheapest pieces that spell it.
func (s *splitter) addWord(word []rune) {
	hash := uint64(hashSeed)
	for _, r := range word {
		hash = hashOn(hash, r)
	}
	if p, _ := s.find(hash); p != unknown {
		s.pieces = append(s.pieces, p)
		return
	}
	type choice struct {
		piece     piece
		cost, end int32
	}
	var best [maxWord + 2]choice
	for start := len(word) - 1; start >= 0; start-- {
		best[start] = choice{unknown, best[start+1].cost + unknownCost, int32(start + 1)}
		longest, hash := maxPiece, uint64(hashSeed)
		if isUnspaced(word[start]) {
			longest = maxUnspacedPiece
		}
		for end := start + 1; end <= min(len(word), start+longest); end++ {
			hash = hashOn(hash, word[end-1])
			if p, cost := s.find(hash); p != unknown && cost+best[end].cost < best[start].cost {
				best[start] = choice{p, cost + best[end].cost, int32(end)}
			}
		}
	}
	for at := int32(0); int(at) < len(word); at = best[at].end {
		if best[at].piece == unknown {
			if word[at] == ' ' {
				continue
			}
			s.unknownLetters++
		}
		s.pieces = append(s.pieces, best[at].piece)
	}
}

func hashOn(hash uint64, r rune) uint64 {
	hash = (hash ^ uint64(r)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// find probes the table, whose slots hold 32 bits of a piece's hash, its id and its cost.
func (w *weights) find(hash uint64) (p piece, cost int32) {
	for at := hash; ; at++ {
		slot := binary.LittleEndian.Uint64(w.slots[at%slotCount*slotBytes:])
		if slot == 0 || slot>>32 == hash>>32 {
			return piece(uint32(slot) >> 8), int32(uint8(slot))
		}
	}
}
