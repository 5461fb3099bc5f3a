package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// partingTags are the phrases that assistants trade when neither will stop.
const partingTags = tagThanks | tagGoodbye | tagMeeting | tagCourtesy | tagHelpOffer

// isFarewell reports thanks or a goodbye among words that, though not all
// known, show no sign of a request or a fact.
func (s *scan) isFarewell(class Class) bool {
	if class != NeedsAnswer {
		return class == Reaction || class == Closer && s.found&partingTags != 0
	}
	if _, explained := s.closerTags(); explained || s.found&tagNotCloser != 0 {
		return false // it answers something that we asked, or awaits an answer
	}
	return s.isFloweryGoodbye()
}

// bidsFarewell is isFarewell for a message of ours. Empty means that it states nothing.
func (s *scan) bidsFarewell(p *prose, empty bool) bool {
	if p.asks == AskSpecific || p.particular || p.traits&traitStatus != 0 {
		return false
	}
	namesFact := slices.ContainsFunc(p.mentions, func(t term) bool { return t.kind() >= kindNumber })
	courteous := s.words == 0 || p.weighed || p.tags&^(tagGreeting|tagCheckIn|tagName) != 0
	return empty && courteous && !namesFact || s.isFloweryGoodbye()
}

// isFloweryGoodbye reports a text, from either side, whose every clause is a
// courtesy, a wish or a compliment.
func (s *scan) isFloweryGoodbye() bool {
	const minCourteous = 3
	if s.found&(partingTags|tagWish) == 0 || s.found&tagNotCourtesy != 0 || s.shapes&shapeOtherSymbol != 0 {
		return false
	}
	total := 0
	for sentence := range sentences(s.tokens) {
		courteous, ok := weighFlowery(sentence)
		if !ok {
			return false
		}
		total += courteous
	}
	return total >= minCourteous
}

// weighFlowery counts a sentence's courteous words. It reports false if the
// sentence shows a request or a fact, or a clause has too many other words.
func weighFlowery(sentence []token) (total int, ok bool) {
	const strangePerCourteous = 4
	for clause := range clauses(sentence) {
		courteous, strange, ok := weighFloweryClause(clause)
		// A word or two set off by commas is a term of address: "farewell, noble wanderer".
		addresses := total > 0 && strange <= 2 && strange+courteous == len(clause) && !clause[len(clause)-1].edges.IsPast()
		if !ok || strange > strangePerCourteous*courteous && !addresses {
			return 0, false
		}
		total += courteous
	}
	return total, true
}

func weighFloweryClause(clause []token) (courteous, strange int, ok bool) {
	var opened pattern.Tags
	for i := range clause {
		t := &clause[i]
		opened |= t.tags & (tagWish | tagCompliment)
		switch {
		case t.in(tagMeeting) && t.isFact(), t.is(shapeNumber | shapeUnit | shapeLink), !t.edges.IsLatin():
			return 0, 0, false
		case t.in(partingTags | tagAside | tagPleasantry | tagWish | tagCompliment), t.has(roleWarm), t.in(tagAck) && i > 0:
			courteous++
		case t.in(closingTags | tagAnythingElse), t.has(roleSoft | roleFuture), t.has(roleService) && !t.has(roleSignal):
		case opened&tagWish != 0 && (t.has(roleWeighed|roleNegation) || t.has(roleDay) && t.has(roleWeak)):
			// A wish states nothing: "may your light never dim".
		case t.isFact(), t.has(roleSignal | roleNegation | roleContrast):
			return 0, 0, false
		case !t.has(roleStop) && opened == 0:
			strange++
		}
	}
	return courteous, strange, true
}

// isParting reports thanks or a goodbye with no sign of a fact or a request beside it.
func (s *scan) isParting() bool {
	if s.found&(partingTags|tagWish) == 0 || s.found&(tagNotCourtesy|statusTags) != 0 {
		return false
	}
	for clause := range clauses(s.tokens) {
		if _, _, ok := weighFloweryClause(clause); !ok {
			return false
		}
	}
	return true
}

// isUnreadable reports a sentence in another script, or with no courtesy and few known words.
func isUnreadable(sentence []token) bool {
	words, known, courteous := 0, 0, false
	for i := range sentence {
		t := &sentence[i]
		switch {
		case t.is(shapeBreak):
			continue
		case !t.edges.IsLatin():
			return true
		case t.word != nil:
			known++
		}
		words++
		courteous = courteous || t.in(politeTags|tagWish|tagCompliment) || t.has(roleWarm)
	}
	return !courteous && 2*known < words
}

// namesPlace reports a "see you" with more to it: "see you at the side entrance".
func namesPlace(clause []token) bool {
	return tagsOf(clause)&tagMeeting != 0 && slices.ContainsFunc(clause, func(t token) bool {
		return !t.in(politeTags|tagWish|tagAside) && !t.has(roleStop|roleSoft|roleWarm|roleService)
	})
}

// isFlowery reports a sentence of ours that is likely a well-wish in unknown words.
func isFlowery(sentence []token) bool {
	for i := range sentence {
		if t := &sentence[i]; t.has(roleWarm) || t.in(tagGoodbye|tagPleasantry|tagWish|tagCompliment) {
			_, ok := weighFlowery(sentence)
			return ok
		}
	}
	return false
}
