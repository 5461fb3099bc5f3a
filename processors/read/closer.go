package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// closingHeads says which head tells a closer, after each kind of ask.
var closingHeads = [...]model.Head{AskNothing: model.Closes, AskAnything: model.ClosesOffer, AskSpecific: model.ClosesQuestion}

// classify tells closers, hold-ons and away messages from those that need an answer.
func (s *scan) classify(meaning model.Reading, c *Context) (class Class, certain bool) {
	if s.words == 0 {
		warm := s.shapes&shapeWarmEmoji != 0
		if warm && c.Asked != AskSpecific && s.shapes&(shapeOtherSymbol|shapeQuestion) == 0 {
			return Reaction, true
		}
		return NeedsAnswer, warm
	}
	head := closingHeads[min(c.Asked, AskSpecific)]
	switch {
	case s.asks(meaning):
		return NeedsAnswer, true
	case meaning.Sure(model.Away):
		return AutoReply, true
	case s.shapes&shapeOtherSymbol != 0:
	case meaning.Sure(model.Hold):
		return HoldOn, true
	case meaning.Sure(head) && !s.namesAnotherFact(c.Sends):
		return Closer, true
	}
	return NeedsAnswer, !meaning.Maybe(head) && !meaning.Maybe(model.Hold) && !meaning.Maybe(model.Away) && !meaning.Sure(model.Foreign)
}

// asks reports a question. The one that needs no answer is another assistant's "can I help further?".
func (s *scan) asks(meaning model.Reading) bool {
	if meaning.Sure(model.MoreHelp) && meaning.Sure(model.Idle) && meaning.Sure(model.Closes) {
		return false
	}
	return s.shapes&shapeQuestion != 0 || meaning.Sure(model.Question)
}

// namesAnotherFact reports a link or an amount that we did not give, or a day or time in place of ours: "see you Friday at 3".
func (s *scan) namesAnotherFact(sends []Send) bool {
	given := func(test func(term) bool) bool {
		return slices.ContainsFunc(sends, func(send Send) bool { return send.Gist.holds(test) })
	}
	for i := range s.tokens {
		fact, ok := s.factAt(i)
		if !ok || !fact.isFirm() || given(fact.means) {
			continue
		}
		switch k := fact.kind(); {
		case k == kindLink, k == kindAmount, k == kindReference, given(fact.isLike):
			return true
		case k == kindNumber && given(newTerm(kindClock, 0).isLike):
			return true
		}
	}
	return false
}
