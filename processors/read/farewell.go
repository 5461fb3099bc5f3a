package read

// partingTags are the phrases that assistants trade when neither will stop.
const partingTags = tagThanks | tagGoodbye | tagMeeting | tagCourtesy | tagHelpOffer

// isFarewell reports thanks or a goodbye among words that, though not all
// known, show no sign of a request or a fact.
func (s *scan) isFarewell(class Class) bool {
	const minCourteous = 3
	if class != NeedsAnswer {
		return class == Reaction || class == Closer && s.found&partingTags != 0
	}
	if s.found&partingTags == 0 || s.found&tagNotCourtesy != 0 || s.shapes&shapeOtherSymbol != 0 {
		return false
	}
	if _, explained := s.closerTags(); explained {
		return false // it answers something that we asked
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
// sentence shows a request or a fact, or has too many other words.
func weighFlowery(sentence []token) (courteous int, ok bool) {
	const strangePerCourteous = 4
	strange := 0
	for i := range sentence {
		switch t := &sentence[i]; {
		case t.in(tagMeeting) && t.isFact():
			return 0, false
		case t.in(partingTags | tagAside | tagPleasantry), t.has(roleWarm), t.in(tagAck) && i > 0:
			courteous++
		case t.is(shapeBreak), t.in(closingTags), t.has(roleSoft | roleFuture), t.has(roleService) && !t.has(roleSignal):
		case t.isFact(), t.has(roleSignal | roleNegation | roleContrast):
			return 0, false
		case !t.has(roleStop):
			strange++
		}
	}
	return courteous, strange <= strangePerCourteous*courteous
}

// isFlowery reports a sentence of ours that is likely a well-wish in unknown words.
func isFlowery(sentence []token) bool {
	for i := range sentence {
		if t := &sentence[i]; t.has(roleWarm) || t.in(tagGoodbye|tagPleasantry) {
			_, ok := weighFlowery(sentence)
			return ok
		}
	}
	return false
}
