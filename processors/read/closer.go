package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// closingTags are the phrases that a closer or a hold-on may be made of.
const closingTags = courtesyTags | tagGreeting | tagYes | tagName

// closerTags returns the phrases that the text is made of, or false if any part
// is left unexplained. Doubt delivers, so one stray word is enough.
func (s *scan) closerTags() (pattern.Tags, bool) {
	if s.shapes&shapeOtherSymbol != 0 || s.found&(tagNotCourtesy|tagNotCloser) != 0 || s.tokens[0].is(shapeQuestion) {
		return 0, false
	}
	var all pattern.Tags
	for clause, end := range clauses(s.tokens) {
		tags, ok := explainClause(clause)
		// The one question that needs no answer is another assistant's "can I help further?".
		if !ok || end&shapeQuestion != 0 && tags&tagHelpOffer == 0 && (tags != tagName || all&tagHelpOffer == 0) {
			return 0, false
		}
		all |= tags
	}
	return all, !s.hasQuestionWords()
}

// closingTagsOf returns what a word counts as, where its phrases overlap.
func closingTagsOf(t *token) pattern.Tags {
	switch {
	case t.in(tagGreeting) && !t.in(tagGoodbye|tagMeeting):
		return tagGreeting // the "good" of "good morning" approves of nothing
	case t.in(tagInPhrase) && t.in(closingTags&^(tagAck|tagYes|tagNo|tagAside)):
		return t.tags & closingTags &^ (tagAck | tagYes | tagNo) // nor does that of "have a good day"
	case t.in(tagNo) && t.in(tagCourtesy):
		return tagCourtesy // "no problem" refuses nothing
	case t.in(closingTags &^ tagAside):
		return t.tags & closingTags &^ tagAside
	}
	return t.tags & tagAside
}

func explainClause(clause []token) (pattern.Tags, bool) {
	var tags pattern.Tags
	warm := false
	for i := range clause {
		switch t := &clause[i]; {
		case t.in(closingTags):
			tags |= closingTagsOf(t)
		case t.has(roleWarm):
			warm = true
		case !t.has(roleSoft), t.isFact() && tags&^(tagAck|tagYes|tagNo|tagGreeting) == 0:
			return 0, false // "thanks for your help today" is idle, and "ok today" is not
		}
	}
	// Soft words alone can say something: "and you", "the same".
	return tags, tags != 0 || warm
}

// classify tells closers and hold-ons from messages that need an answer.
func (s *scan) classify(c Context) (class Class, certain bool) {
	tags, explained := s.closerTags()
	if !explained {
		if s.closesByModel(c.Asked) {
			return Closer, true
		}
		return NeedsAnswer, s.isMostlyKnown()
	}
	if s.words == 0 {
		if s.shapes&shapeWarmEmoji != 0 && c.Asked != AskSpecific {
			return Reaction, true
		}
		return NeedsAnswer, s.shapes&shapeWarmEmoji != 0
	}
	switch {
	case tags&tagMeeting != 0 && !s.meetsAsAgreed(c.Sends):
		return NeedsAnswer, true
	case tags&tagHoldOn != 0:
		if tags&(tagYes|tagNo) != 0 && c.Asked == AskSpecific {
			return NeedsAnswer, true
		}
		return HoldOn, true
	case closes(tags, c.Asked):
		return Closer, true
	}
	return NeedsAnswer, true
}

// closes reports that phrases of these kinds end the exchange, after that ask.
func closes(tags pattern.Tags, asked Ask) bool {
	has := func(some pattern.Tags) bool { return tags&some != 0 }
	signsOff := has(tagGoodbye | tagNothingElse)
	switch {
	case asked == AskSpecific && has(tagYes|tagMeeting):
		return false
	case asked == AskSpecific && has(tagNo):
		return signsOff
	case asked == AskSpecific:
		return !has(tagAck) && (has(tagGoodbye|tagHelpOffer) || has(tagNothingElse) && has(tagThanks))
	case has(tagAside) && !has(tagThanks|tagCourtesy|tagHelpOffer) && !signsOff:
		return false
	case has(tagYes):
		// A bare yes answers something, even if we saw no question.
		return signsOff || asked == AskNothing && has(tagThanks|tagMeeting)
	case has(tagNo) && asked == AskNothing:
		return signsOff || has(tagThanks)
	}
	return has(courtesyTags)
}

// meetsAsAgreed reports that "see you Friday at 3" names nothing that we did not.
func (s *scan) meetsAsAgreed(sends []Send) bool {
	var checked []term
	for i := range s.tokens {
		t := &s.tokens[i]
		// "Tomorrow" may be another name for the day that we gave.
		if !t.in(tagMeeting) || !t.isFact() || t.is(shapeUnit) || t.has(roleDay) && t.has(roleWeak) {
			continue
		}
		fact, _ := termAt(s.tokens, i)
		if slices.Contains(checked, fact) {
			continue
		}
		if !slices.ContainsFunc(sends, func(send Send) bool { return send.Gist.mentions(fact) }) {
			return false
		}
		checked = append(checked, fact)
	}
	return true
}

// isMostlyKnown reports that the text is in a language that we can read.
func (s *scan) isMostlyKnown() bool {
	known := 0
	for i := range s.tokens {
		if t := &s.tokens[i]; t.word != nil || t.isFact() || t.roles != 0 {
			known++
		}
	}
	return 2*known > s.words
}
