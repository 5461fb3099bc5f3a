package read

import "slices"

const maxOffers = 4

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
			if !isYes(first) && len(offers) < maxOffers && !slices.Contains(offers, offer) {
				offers = append(offers, offer)
			}
		}
	}
	return offers
}

func isCommon(word []token) bool {
	return !slices.ContainsFunc(word, func(t token) bool {
		return !t.has(roleCommon|roleNegation) && !t.is(shapeNumber|shapeLetter)
	})
}

// standsOut reports a word that is written as keywords are.
func standsOut(t *token) bool { return t.is(shapeShout | shapeLetter | shapeNumber) }

func isOr(t *token) bool {
	return t.word != nil && slices.Contains([]string{"or", "o", "ou", "oder"}, t.word.text)
}

func isYes(t *token) bool {
	return t.in(tagYes) || t.word != nil && slices.Contains([]string{"yes", "si", "sim", "oui", "ja"}, t.word.text)
}

func wordsOfferedAfter(rest []token) (words [][]token) {
	at, hasVerb := 0, false
	for ; at < len(rest) && (!rest[at].is(shapeSentence) || rest[at].is(shapeQuestion)) && (rest[at].is(shapeBreak) || rest[at].in(tagOfferVerb|tagBesideKeyword)); at++ {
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
		named := opener.in(tagOfferVerb) && !slices.ContainsFunc(before[start:end], func(t token) bool { return t.has(roleStop) })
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
