package mail

import (
	"encoding/json"
	"path"
	"strings"
	"unicode"
)

// maxReactionBytes leaves room for a name, a picture's address and a link.
const maxReactionBytes = 600

// Reaction reports whether all of m is a reaction sent by Gmail or Outlook. The
// emoji is empty when Outlook's picture of it did not reach the text.
func Reaction(m Message) (emoji string, ok bool) {
	text := strings.TrimSpace(m.Text)
	if text == "" || len(text) > maxReactionBytes {
		return "", false
	}
	if text[0] == '{' {
		return reactionPart(text)
	}
	if firstToken(m.header("content-type")) == "text/vnd.google.email-reaction+json" && isEmoji(text) {
		return text, true
	}
	if !noticePhrases().find(text).anywhere.has(gmailReaction|outlookReaction) || hasQuestionMark(text) {
		return "", false
	}
	emoji, sentence := cutEmoji(text)
	sentence = withoutLinks(sentence)
	name, verb := cutName(sentence)
	switch {
	case name == "":
		return "", false
	case emoji != "":
		return emoji, true
	}
	// With no picture, "Dana reacted to your message" could be a person's report.
	return "", verb.has(outlookReaction) && (strings.HasSuffix(sentence, ":") || strings.Contains(m.sender(), name))
}

// reactionPart reads Gmail's JSON part, for lanes that pass it as the text.
func reactionPart(text string) (emoji string, ok bool) {
	var part struct {
		Version int    `json:"version"`
		Emoji   string `json:"emoji"`
	}
	if json.Unmarshal([]byte(text), &part) != nil || part.Version == 0 || !isEmoji(part.Emoji) {
		return "", false
	}
	return part.Emoji, true
}

func isEmoji(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsSymbol(r) && r > unicode.MaxLatin1 || r == '\ufe0f' }) &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsSpace(r) })
}

var outlookEmoji = map[string]string{
	"like": "👍", "heart": "❤️", "celebrate": "🎉", "laugh": "😆", "surprised": "😮", "sad": "😢",
}

// cutEmoji takes a leading emoji, or Outlook's "[like]" or "[https://…/like.png]".
func cutEmoji(text string) (emoji, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return "", text
	}
	first, rest := text[:end], strings.TrimSpace(text[end:])
	if isEmoji(first) {
		return first, rest
	}
	if first[0] == '[' {
		if emoji = outlookEmoji[strings.TrimSuffix(path.Base(strings.Trim(first, "[]")), ".png")]; emoji != "" {
			return emoji, rest
		}
		return "❓", rest // an unknown picture must not pass for approval
	}
	return "", text
}

// cutName splits "<name> reacted via Gmail", and returns no name for other text.
func cutName(sentence string) (name string, verb tags) {
	if strings.Contains(sentence, "\n") {
		return "", 0
	}
	words := strings.Fields(sentence)
	for i := 1; i < len(words) && i <= maxNameWords; i++ {
		verb = noticePhrases().find(strings.Join(words[i:], " ")).whole & (gmailReaction | outlookReaction)
		if name = strings.Join(words[:i], " "); verb != 0 && !replyPhrases().find(name).anywhere.has(speech) {
			return name, verb
		}
	}
	return "", 0
}
