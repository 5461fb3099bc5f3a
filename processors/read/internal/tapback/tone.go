package tapback

import (
	"slices"
	"strings"
	"unicode"
)

// Tone is what a reaction says about its target.
type Tone uint8

// The tones of a reaction. All but Warm ask for an answer.
const (
	Warm Tone = iota
	Dislike
	Question
)

// ToneOf returns the tone of an emoji, or of its name, such as ":thumbsdown:".
// Skin tones and variation selectors make no difference. In a mixture, a dislike
// outranks a question, which outranks warmth.
func ToneOf(emoji string) Tone {
	switch name := emojiName(emoji); {
	case isListed("dislike name", name) || containsListed("dislike", emoji):
		return Dislike
	case isListed("question name", name) || containsListed("question", emoji):
		return Question
	}
	return Warm
}

func containsListed(list, emoji string) bool {
	return slices.ContainsFunc(wordLists()[list], func(entry string) bool { return strings.Contains(emoji, entry) })
}

// emojiName turns ":Thumbs_Down::skin-tone-3:" into "thumbsdown".
func emojiName(emoji string) string {
	name, _, _ := strings.Cut(strings.Trim(strings.ToLower(emoji), ": []"), ":")
	if name == "-1" {
		return name
	}
	name = strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, name)
	return strings.TrimSuffix(strings.TrimPrefix(name, "face"), "face")
}

const joiner = '\u200d'

// isTag knows the invisible letters that spell a region's flag.
func isTag(r rune) bool { return 0xE0020 <= r && r <= 0xE007F }

// isEmojiPart includes what an emoji can be reduced to, and the base of a keycap.
func isEmojiPart(r rune) bool {
	if r <= unicode.MaxASCII {
		return r == '?' || r == '!' || r == '#' || r == '*' || '0' <= r && r <= '9'
	}
	return isPictograph(r) || r == joiner || isTag(r) || r == '\ufe0e' || r == '\ufe0f' || r == unicode.ReplacementChar
}

// isPictograph takes whole blocks, so that emoji newer than Go's tables count.
func isPictograph(r rune) bool {
	return 0x1F000 <= r && r <= 0x1FAFF || 0x2190 <= r && r <= 0x2BFF || strings.ContainsRune("‼⁉™©®〰〽㊗㊙\u20e3", r)
}

// isEmoji also takes "!!" and "!?", which normalisation makes of two emoji.
func isEmoji(text string) bool {
	text = strings.TrimSuffix(text, "\ufe0f")
	return strings.ContainsFunc(text, isPictograph) || text == "!!" || text == "!?"
}

// isLostEmoji knows what a lossy conversion leaves of an emoji.
func isLostEmoji(text string) bool { return text != "" && strings.Trim(text, "?\ufffd") == "" }
