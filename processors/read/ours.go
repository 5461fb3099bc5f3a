package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// Bounds on what one message of ours gives its thread to remember.
const (
	maxOffers   = 4
	maxQuotable = 8
)

// offers returns the words that a message of ours offers for opting out:
// "reply BAJA to opt out", or "to unsubscribe, text END".
func (s *scan) offers() (offers []Offer) {
	if s.found&(tagOfferPurpose|tagVaguePurpose) == 0 {
		return nil
	}
	for _, m := range s.matches {
		if m.Tags&(tagOfferPurpose|tagVaguePurpose) == 0 {
			continue
		}
		words := wordsOfferedAfter(s.tokens[m.End:])
		if words == nil {
			words = wordsOfferedBefore(s.tokens[:m.Start])
		}
		for _, word := range words {
			first := &word[0]
			// "Reply C to cancel" and "QUIT to quit" may be about a booking or a game.
			saysItself := slices.ContainsFunc(s.tokens[m.Start:m.End], func(t token) bool { return t.hash == first.hash })
			if m.Tags&tagOfferPurpose == 0 && (saysItself || s.keywordTagsOf(word) == 0) {
				continue
			}
			offer := Offer{Word: hashOfWords(word), Common: isCommon(word) && s.keywordTagsOf(word) == 0}
			if offer.Common && m.End < len(s.tokens) && s.tokens[m.End].hash == hashOf("of") {
				continue // "Reply NO to opt out of the add-on"
			}
			if !first.in(tagYes) && len(offers) < maxOffers && !slices.Contains(offers, offer) {
				offers = append(offers, offer)
			}
		}
	}
	return offers
}

func isCommon(word []token) bool {
	return !slices.ContainsFunc(word, func(t token) bool {
		return !t.in(closingTags) && !t.has(roleNegation) && !t.is(shapeNumber|shapeLetter)
	})
}

// standsOut reports a word that is written as keywords are.
func standsOut(t *token) bool { return t.is(shapeShout | shapeLetter | shapeNumber) }

func isOr(t *token) bool {
	return t.word != nil && slices.Contains([]string{"or", "o", "ou", "oder"}, t.word.text)
}

func wordsOfferedAfter(rest []token) (words [][]token) {
	at, hasVerb := 0, false
	for ; at < len(rest) && (!rest[at].is(shapeSentence) || rest[at].is(shapeQuestion)) && (rest[at].is(shapeBreak) || rest[at].in(tagOfferVerb|tagPlease)); at++ {
		hasVerb = hasVerb || rest[at].in(tagOfferVerb)
	}
	for hasVerb && at < len(rest) && !rest[at].is(shapeBreak) {
		end := at + 1
		if rest[at].is(shapeShout) && rest[end].is(shapeShout) && !isOr(&rest[end]) && rest[end+1].is(shapeBreak) {
			end++
		}
		if !standsOut(&rest[at]) && (!rest[end].is(shapeBreak) || rest[at].has(roleStop) || rest[at].is(shapeLink)) {
			break
		}
		words = append(words, rest[at:end])
		if !isOr(&rest[end]) {
			break
		}
		at = end + 1
	}
	return words
}

func wordsOfferedBefore(before []token) (words [][]token) {
	const maxWords = 2
	end := len(before)
	if end > 1 && before[end-1].is(shapeBreak) && !before[end-1].is(shapeSentence) {
		end--
	}
	for end > 1 {
		start := end
		for end-start < maxWords && !before[start-1].is(shapeBreak) && !before[start-1].in(tagOfferVerb) && !isOr(&before[start-1]) {
			start--
		}
		if start == end {
			break
		}
		opener := &before[start-1]
		marked := standsOut(&before[start]) && standsOut(&before[end-1]) && (opener.is(shapeBreak) || isOr(opener) || opener.in(tagOfferVerb))
		named := opener.in(tagOfferVerb) && !slices.ContainsFunc(before[start:end], func(t token) bool { return t.has(roleStop) && !t.in(tagNo) })
		if !marked && !named {
			break
		}
		words = append(words, before[start:end])
		if !isOr(opener) {
			break
		}
		end = start - 1
	}
	return words
}

// contextWords is how many words beside a phrase tell our use of it from a person's.
const contextWords = 3

// quotable returns a hash of each phrase of ours that would read as an opt-out or as danger if it came back.
func (s *scan) quotable() (hashes []uint64) {
	if s.found&(tagOptOut|tagDanger) == 0 {
		return nil
	}
	for _, m := range s.matches {
		if m.Tags&(tagOptOut|tagDanger) == 0 {
			continue
		}
		hash := s.inContext(m, -1)
		if hash == 0 {
			hash = s.inContext(m, 1)
		}
		if hash != 0 && !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	return hashes[max(0, len(hashes)-maxQuotable):] // footers come last
}

// quotes reports a match that is a phrase of ours, come back.
func (s *scan) quotes(m pattern.Match, quotable []uint64) bool {
	return len(quotable) > 0 && (slices.Contains(quotable, s.inContext(m, -1)) || slices.Contains(quotable, s.inContext(m, 1)))
}

// inContext hashes a match with the words before it (-1) or after it (1). It is 0 if there are too few.
func (s *scan) inContext(m pattern.Match, direction int) uint64 {
	hash, at := mix(hashOfWords(s.tokens[m.Start:m.End]), uint64(direction)), m.End
	if direction < 0 {
		at = m.Start - 1
	}
	for words := 0; words < contextWords; at += direction {
		if at < 0 || at >= len(s.tokens) {
			return 0
		}
		if t := &s.tokens[at]; !t.is(shapeBreak | shapeLink) {
			hash, words = mix(hash, t.hash), words+1
		}
	}
	return hash
}

func hashOfSubject(subject string) uint64 {
	return hashOf(strings.ToLower(strings.Join(strings.Fields(subject), " ")))
}

// maskedGist is the gist of a message's wording less whatever may be a code: enough to know
// its echo. It is empty if nothing looks like one, since the code is then among the words.
func (s *scan) maskedGist() Gist {
	const codeShapes = shapeNumber | shapeCode | shapeLink | shapeShout | shapeLetter
	if s.shapes&codeShapes == 0 {
		return ""
	}
	wording, all := mix(hashSeed, uint64(s.shapes&shapeQuestion)), traits(0)
	for i := range s.tokens {
		switch t := &s.tokens[i]; {
		case t.is(shapeBreak):
		case t.is(codeShapes) || t.has(roleNumber):
			wording = mix(wording, uint64(t.shape&codeShapes))
		default:
			wording, all = mix(wording, t.hash), traitEchoable
		}
	}
	return encodeGist(all, wording, nil)
}
