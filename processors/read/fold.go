package read

import (
	"unicode"
	"unicode/utf8"
)

// unaccented is U+00E0 to U+00FF without accents. Other letters keep theirs,
// which in many languages tell words apart.
var unaccented = []rune("aaaaaaæceeeeiiiiðnooooo÷øuuuuyþy")

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '´' || r == '`' || r == '‘' }

// isJoined reports Han, kana and Hangul, in which a word runs on into the next.
func isJoined(r rune) bool {
	return 0x3041 <= r && r < 0xa000 && r != '・' || 0xac00 <= r && r < 0xd7a4
}

// digitZeros start the digits of Arabic, Persian, Devanagari and full-width text.
var digitZeros = [...]rune{0x660, 0x6f0, 0x966, 0xff10}

func isOtherDigit(r rune) bool { return r >= digitZeros[0] && asciiDigit(r) != r }

func asciiDigit(r rune) rune {
	for _, zero := range digitZeros {
		if zero <= r && r < zero+10 {
			return '0' + r - zero
		}
	}
	return r
}

// isInvisible reports control and format characters, other than white space.
func isInvisible(r rune) bool {
	if r < utf8.RuneSelf {
		return r == 0x7f || r < ' ' && !unicode.IsSpace(r)
	}
	return unicode.In(r, unicode.Cf, unicode.Cc, unicode.Variation_Selector)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// foldWord appends the word at text[at:] in lower case and without accents, and
// returns where it ends. An apostrophe between letters is part of the word.
func foldWord(folded []byte, text string, at int) ([]byte, int) {
	for at < len(text) {
		if c := text[at]; isLetter(c) || isDigit(c) {
			folded = append(folded, c|0x20)
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case isApostrophe(r):
			if next, _ := utf8.DecodeRuneInString(text[at+size:]); !unicode.IsLetter(next) {
				return folded, at
			}
			folded = append(folded, '\'')
		case isInvisible(r), 0x300 <= r && r <= 0x36f:
		case isJoined(r) && len(folded) > 0 && folded[0] < utf8.RuneSelf:
			return folded, at
		case r >= utf8.RuneSelf && unicode.In(r, unicode.L, unicode.M, unicode.N):
			folded = appendFolded(folded, r)
		default:
			return folded, at
		}
		at += size
	}
	return folded, at
}

func appendFolded(folded []byte, r rune) []byte {
	switch r = unicode.ToLower(r); {
	case r == 'ß':
		return append(folded, "ss"...)
	case 0xe0 <= r && r <= 0xff:
		r = unaccented[r-0xe0]
	case 'ａ' <= r && r <= 'ｚ':
		r += 'a' - 'ａ'
	}
	return utf8.AppendRune(folded, r)
}

// Gists are stored, so their hash (FNV-1a) must be the same in every process.
const (
	hashSeed  uint64 = 14695981039346656037
	hashPrime uint64 = 1099511628211
)

func hashOf[Text string | []byte](text Text) uint64 {
	hash := hashSeed
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * hashPrime
	}
	return hash
}

func mix(hash, value uint64) uint64 {
	hash = (hash ^ value) * hashPrime
	return hash ^ hash>>29
}

// stemHash is the same for the regular forms of a word: book, books, booked.
// It need not find a true root, only the same one each time.
func stemHash(folded []byte) uint64 {
	const shortest = 3
	ends := func(suffix string) bool {
		cut := len(folded) - len(suffix)
		if cut < shortest || string(folded[cut:]) != suffix {
			return false
		}
		folded = folded[:cut]
		return true
	}
	if n := len(folded); n > 3 && folded[n-2] != 's' {
		ends("s")
	}
	_ = ends("ing") || ends("ied") || ends("ed") || ends("ie") || ends("e") || ends("y")
	if n := len(folded); n > 3 && folded[n-1] == folded[n-2] && isLetter(folded[n-1]) {
		folded = folded[:n-1]
	}
	return hashOf(folded)
}
