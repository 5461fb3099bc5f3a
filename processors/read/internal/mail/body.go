package mail

import (
	"strings"
	"unicode/utf8"
)

// body is what the sentences of a message show about who wrote them.
type body struct {
	found   tags // in any sentence
	opening tags // at the start of one of the first sentences

	asks         bool // a question or a request
	speaksOfSelf bool // "I" or "my", in a sentence that is not a stock one
	ownSentences int  // sentences that no list accounts for
	bounces      int  // sentences about a failed delivery
	statusCode   bool
	address      bool
}

// isNotice weighs the text alone. The less a phrase proves, the less else the
// message may say.
func (b body) isNotice() bool {
	switch {
	case b.asks:
		return false
	case b.found.has(conclusive):
		return true
	case b.speaksOfSelf:
		return false
	case b.opening.has(declaration), b.address && (b.statusCode || b.bounces > 1):
		return true
	case b.ownSentences > 0:
		return false
	}
	return b.found.has(declaration|canned) || b.found.has(boilerplate) && b.found.has(away|acknowledgement)
}

// openingSentences leaves room for thanks before "This is an automatic reply".
const openingSentences = 2

func readBody(text string) body {
	var b body
	var buffer [256]byte
	for told := 0; text != ""; {
		var sentence string
		sentence, text = nextSentence(text)
		words := fold(buffer[:0], sentence)
		found := noticePhrases().findFolded(words)
		if found.start.has(copyFollows) && b.found.has(evidence) {
			break // the rest is our own message, questions and all
		}
		if strings.HasPrefix(strings.TrimSpace(sentence), "Subject:") {
			continue // ours, quoted by a receipt or a bounce
		}
		// "I think this is an automated message" declares nothing.
		matched := found.anywhere &^ (declaration | canned)
		if found.anywhere.has(declaration | canned) {
			matched |= leadingPhrases(words)
		}
		if told < openingSentences {
			b.opening |= matched
		}
		if found.words > 2 {
			told++
		}
		b.add(sentence, matched, found.words)
		if b.asks && !b.found.has(evidence) && told >= openingSentences {
			break
		}
	}
	return b
}

func (b *body) add(sentence string, matched tags, words int) {
	b.found |= matched
	stock := matched.has(evidence | courtesy)
	// People report a notice in its own words: "my email was undeliverable".
	if matched.has(self) && !matched.has((evidence|courtesy)&^(bounce|declaration)) {
		b.speaksOfSelf = true
	}
	if matched.has(request) || hasQuestionMark(sentence) && (!matched.has(rhetorical) || matched.has(self)) {
		b.asks = true
	}
	if !stock && !matched.has(rhetorical) && words > 0 && !isNameOrNumber(sentence) {
		b.ownSentences++
	}
	if matched.has(bounce) {
		b.bounces++
	}
	if b.bounces > 0 {
		b.statusCode = b.statusCode || hasStatusCode(sentence)
	}
	b.address = b.address || hasAddress(sentence)
}

// isLabelledAutomatic knows "Auto-reply: …" and "[Auto-Reply] …" on channels
// that have no subject.
func isLabelledAutomatic(text string) bool {
	end := strings.IndexAny(clip(text, 32), ":])")
	return end > 0 && noticePhrases().find(text[:end]).whole.has(machineSubject)
}

// isFromCar knows "I'm driving. Sent from MY ROGUE". A person might type the
// first half.
func isFromCar(text string) bool {
	const maxCarReplyBytes = 80
	return len(text) <= maxCarReplyBytes && (strings.Contains(text, "ent from") || strings.Contains(text, "nviado desde")) &&
		!hasQuestionMark(text) && noticePhrases().find(text).start.has(carReply)
}

// isNameOrNumber knows the name and contact lines that close a notice.
func isNameOrNumber(sentence string) bool {
	sentence = strings.TrimSpace(sentence)
	return len(sentence) <= maxSignatureLineBytes && isCapitalised(withoutLinks(sentence), particle|contactLabel) &&
		!replyPhrases().find(sentence).anywhere.has(speech)
}

// leadingPhrases returns the declaration that opens a sentence, or the canned
// phrase that is all of it. A number or a word such as "Sorry" may come first.
func leadingPhrases(words []byte) tags {
	const maxPreambleWords = 6
	var found tags
	for range maxPreambleWords {
		matched, whole := noticePhrases().prefixes(words)
		found |= matched&declaration | whole&canned
		if len(words) == 0 || !matched.has(preamble) && !isDigit(words[0]) {
			break
		}
		_, words = nextWord(words)
	}
	return found
}

// nextSentence cuts at closing punctuation, and at a line break unless the
// line merely wraps.
func nextSentence(text string) (sentence, rest string) {
	for i, r := range text {
		switch r {
		case '。', '！', '？':
			end := i + utf8.RuneLen(r)
			return text[:end], text[end:]
		case '.', '!', '?':
			if i+1 < len(text) && (text[i+1] == ' ' || text[i+1] == '\n') {
				return text[:i+1], text[i+2:]
			}
		case '\n':
			const shortestWrap = 50
			if i < shortestWrap || strings.Contains(text[i-shortestWrap:i], "\n") || strings.HasPrefix(text[i+1:], "\n") {
				return text[:i], text[i+1:]
			}
		}
	}
	return text, ""
}
