package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// keyword is the first words of a message, courtesies aside, and what stands beside them.
type keyword struct {
	hash   uint64
	tags   pattern.Tags // of the keyword lists that hold those words
	beside company
}

// company is what else a message with a keyword holds.
type company uint8

const (
	nothing company = iota
	signature
	courtesy
	laterLines
	sameLine
)

const (
	keywordTags        = tagStopKeyword | tagCarrierKeyword | tagAmbiguousKeyword
	besideKeyword      = tagBesideKeyword | tagThanks | tagGoodbye | tagGreeting
	maxKeywordWords    = 4
	maxSignatureTokens = 20
)

func (k keyword) consent(via medium, plain bool, offered []uint64) Consent {
	wasOffered := k.hash != 0 && slices.Contains(offered, k.hash)
	unambiguous := k.tags&(tagStopKeyword|tagCarrierKeyword) != 0
	switch {
	case k.tags == 0 && !wasOffered:
		return ConsentUnchanged
	case via == byChat && !wasOffered && k.tags&tagCarrierKeyword == 0:
		if unambiguous && plain && k.beside <= courtesy {
			return Halt
		}
		return ConsentUnchanged
	case !unambiguous && !wasOffered:
		if via == byCarrier && k.beside <= courtesy {
			return OptOutInferred
		}
		return ConsentUnchanged
	case k.beside == sameLine, k.beside == laterLines && !unambiguous:
		return OptOutInDoubt
	case !plain && via != byCarrier && k.beside <= courtesy && !wasOffered:
		return OptOutInDoubt
	case plain && k.beside <= signature && (wasOffered || via == byCarrier || via == byWhatsApp || k.tags&tagStopKeyword != 0):
		return OptOut
	}
	return OptOutInferred
}

// keyword finds the words that a message opens with, if they stand apart as a keyword does.
func (s *scan) keyword() keyword {
	isAside := func(t *token) bool {
		return t.is(shapeBreak) || (t.in(besideKeyword) && !t.in(tagStopKeyword|tagCarrierKeyword))
	}
	start, polite := 1, false
	for ; start < len(s.tokens) && isAside(&s.tokens[start]); start++ {
		polite = polite || !s.tokens[start].is(shapeBreak)
	}
	end := start
	for end < len(s.tokens) && end-start <= maxKeywordWords && !isAside(&s.tokens[end]) {
		end++
	}
	if end == start || end-start > maxKeywordWords {
		return keyword{}
	}
	k := keyword{hash: hashOfWords(s.tokens[start:end]), tags: s.keywordTagsOf(s.tokens[start:end])}
	if k.tags == tagAmbiguousKeyword && s.keywordTagsOf(s.tokens[start:start+1])&tagStopKeyword != 0 {
		k.tags, polite = tagStopKeyword, true // "stop it", "stop now"
	}
	k.beside = s.companyOf(s.tokens[end:], polite)
	if k.tags == 0 && s.isOnly(tagAmbiguousKeyword) {
		k.tags, k.beside = tagAmbiguousKeyword, courtesy // a list's own wording, such as "just stop"
	}
	return k
}

// keywordAmongWords reads an unambiguous keyword that is a sentence of a longer
// message, as in "Who is this? STOP", or that follows only an "ok" or a "no,".
func (s *scan) keywordAmongWords() Consent {
	const unambiguous = tagStopKeyword | tagCarrierKeyword
	// "No stop" may be about a bus.
	if s.words == 2 && s.tokens[1].has(roleCommon) && (s.tokens[2].is(shapeBreak) || !s.tokens[1].has(roleNegation)) {
		if last := len(s.tokens) - 2; s.keywordTagsOf(s.tokens[last:last+1])&unambiguous != 0 {
			return OptOutInferred
		}
	}
	if s.found&unambiguous == 0 {
		return ConsentUnchanged
	}
	found := ConsentUnchanged
	for _, m := range s.matches {
		if m.Tags&unambiguous == 0 || !s.tokens[m.Start].is(shapeSentence) {
			continue
		}
		end := &s.tokens[m.End-1]
		if s.tokens[m.Start+1].is(shapeShout) && end.is(shapeBreak) && !end.is(shapeColon) {
			return OptOutInferred
		}
		if end.is(shapeSentence) {
			found = OptOutInDoubt
		}
	}
	return found
}

// keywordTagsOf matches some words as if they were the whole message.
func (s *scan) keywordTagsOf(words []token) pattern.Tags {
	if slices.ContainsFunc(words, func(t token) bool { return t.word == nil && !t.is(shapeNumber) }) {
		return 0
	}
	var tokenRoom [maxKeywordWords + 2]pattern.Token
	var matchRoom [8]pattern.Match
	alone := append(tokenRoom[:0], pattern.Token{Class: pattern.Break})
	for i := range words {
		alone = append(alone, words[i].forPatterns())
	}
	alone = append(alone, pattern.Token{Class: pattern.Break})
	var tags pattern.Tags
	for _, m := range s.lex.phrases.Find(matchRoom[:0], alone) {
		if m.Start <= 1 && m.End >= len(alone)-1 {
			tags |= m.Tags & keywordTags
		}
	}
	return tags
}

// companyOf sorts what follows a keyword.
func (s *scan) companyOf(rest []token, polite bool) company {
	newLine := false
	for i := range rest {
		switch t := &rest[i]; {
		case t.is(shapeBreak):
			newLine = newLine || t.is(shapeLine)
		case t.in(besideKeyword):
			polite = true
		case t.in(keywordTags):
		case isSignature(rest[i:], newLine) && !rest[i-1].is(shapeColon), newLine && s.isDashedName(rest[i:]):
			if polite {
				return courtesy
			}
			return signature
		case newLine:
			return laterLines
		default:
			return sameLine
		}
	}
	if polite {
		return courtesy
	}
	return nothing
}

// isSignature reports a name, and under a line of its own perhaps a job and a number.
func isSignature(tokens []token, ownLine bool) bool {
	if first := &tokens[0]; len(tokens) > maxSignatureTokens || first.word != nil || !first.is(shapeCapital|shapeLetter) {
		return false
	}
	return !slices.ContainsFunc(tokens, func(t token) bool {
		detail := ownLine && t.is(shapeNumber|shapeLink|shapeShout)
		return t.is(shapeQuestion) || t.has(roleDay|roleNegation) || !t.is(shapeBreak|shapeCapital|shapeLetter) && !detail
	})
}

// isDashedName reports a last line such as "- maria".
func (s *scan) isDashedName(tokens []token) bool {
	text := strings.TrimSpace(s.text)
	last := text[strings.LastIndexByte(text, '\n')+1:]
	return len(tokens) == 2 && tokens[0].word == nil && !tokens[0].is(shapeNumber) && strings.IndexAny(last, "-–—~") == 0
}

func hashOfWords(tokens []token) uint64 {
	hash := hashSeed
	for i := range tokens {
		if !tokens[i].is(shapeBreak) {
			hash = mix(hash, tokens[i].hash)
		}
	}
	return hash
}
