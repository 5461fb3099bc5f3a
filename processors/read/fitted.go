package read

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// weightsFile is written by the command in ./fit.
//
//go:embed weights.bin
var weightsFile []byte

var loadWeights = sync.OnceValues(func() (*[model.Sides]model.Weights, error) { return model.Decode(weightsFile) })

// The doubt that the model may have, in 32nds of log odds. Text with no
// thanks, goodbye or the like in it gets a third as much.
const (
	closerBudget     = 24
	pleasantryBudget = 24
	unanchoredShare  = 3
)

// Past these the model is not asked, since it was fitted on nothing like it.
const (
	maxWeighedTokens = 64
	maxUnseenWords   = 2
)

// closesByModel reports a message whose unexplained words the model finds to be closing talk.
func (s *scan) closesByModel(asked Ask) bool {
	const vetoes = tagNotCourtesy | tagNotCloser | tagHoldOn | tagDecline | tagOptOut | tagCorrection | tagUpset | tagHuman | tagDanger
	if asked == AskSpecific || s.found&vetoes != 0 || s.shapes&(shapeQuestion|shapeOtherSymbol|shapeLink) != 0 ||
		s.hasQuestionWords() || vetoed(s.tokens, model.Inbound) {
		return false
	}
	var tags pattern.Tags
	for i := range s.tokens {
		tags |= closingTagsOf(&s.tokens[i])
	}
	budget := closerBudget
	if tags&(partingTags|tagNothingElse) == 0 {
		// "Today" is idle in thanks, and an answer after "ok".
		if tags&courtesyTags == 0 || tags&(tagGreeting|tagYes) != 0 || slices.ContainsFunc(s.tokens, func(t token) bool { return t.isFact() }) {
			return false
		}
		budget /= unanchoredShare
	}
	return closes(tags|tagThanks, asked) && s.isIdle(s.tokens, model.Inbound, budget)
}

// isPleasantByModel reports a sentence of ours whose unexplained words the model finds idle.
func (s *scan) isPleasantByModel(sentence []token, tags pattern.Tags, asks bool) bool {
	open := tags&(tagAnythingElse|tagHelpOffer) != 0
	if tags&(statusTags|tagNotCourtesy|tagCheckIn|tagFailure|tagGuilt) != 0 || asks && !open || vetoed(sentence, model.Draft) {
		return false
	}
	budget := pleasantryBudget
	if tags&politeTags&^(tagAck|tagName|tagGreeting) == 0 {
		budget /= unanchoredShare
	}
	return s.isIdle(sentence, model.Draft, budget)
}

// explainedBy are the phrases whose words the model need not weigh.
var explainedBy = [model.Sides]pattern.Tags{model.Inbound: closingTags, model.Draft: politeTags}

// vetoed reports a word that the model may not overrule: a fact, a negation, a
// contrast, or a word of request or complaint.
func vetoed(tokens []token, side model.Side) bool {
	if len(tokens) > maxWeighedTokens {
		return true
	}
	glad := false
	for i := range tokens {
		t := &tokens[i]
		glad = !t.is(shapeBreak) && (glad || t.has(roleWarm) || t.in(tagThanks))
		switch {
		case t.is(shapeNumber | shapeUnit | shapeLink | shapeColon | shapeOtherSymbol):
			return true
		case t.is(shapeBreak):
		case t.in(tagMeeting) && t.isFact(), !t.edges.IsLatin():
			return true
		case t.in(explainedBy[side]), t.has(roleWeighed):
		case t.has(roleDay) && (side == model.Inbound || !t.has(roleService)):
			return true
		case t.has(roleNumber | roleNegation | roleContrast | roleSignal), isLabel(tokens, i):
			return true
		case side == model.Draft && t.edges.IsPast() && !t.has(roleService) && !t.is(shapeCapital) && !glad:
			return true // "I waived it" reports a deed, and "glad it worked" does not
		}
	}
	return false
}

func (s *scan) isIdle(tokens []token, side model.Side, budget int) bool {
	if s.lex.weights == nil {
		return false
	}
	weights := &s.lex.weights[side]
	s.weighed = appendWords(s.weighed[:0], tokens, side)
	words, unseen, leftOver := 0, 0, 0
	for i := range s.weighed {
		w := &s.weighed[i]
		if w.IsBreak() {
			continue
		}
		if words++; !weights.Seen(w) {
			unseen++
		}
		if w.IsLeftOver() {
			leftOver++
		}
	}
	// Mostly unseen words are another language. With none left over, the phrases have decided.
	return leftOver > 0 && unseen <= maxUnseenWords && 2*unseen < words && weights.Idle(s.weighed, budget)
}

// phraseKinds are told apart by the model. The first that covers a word counts.
var phraseKinds = [...]pattern.Tags{
	tagThanks, tagNothingElse, tagHelpOffer, tagGoodbye, tagMeeting, tagCourtesy, tagAnythingElse, tagPleasantry,
	tagNo, tagYes, tagAck, tagGreeting, tagName, tagAside, tagHoldOn, tagCheckIn,
}

func appendWords(words []model.Word, tokens []token, side model.Side) []model.Word {
	const lists = roleSoft | roleWarm | roleService | roleSignal | roleStop | roleName
	for i := range tokens {
		t := &tokens[i]
		if t.is(shapeBreak) {
			words = append(words, model.Word{})
			continue
		}
		w := model.Word{Hash: t.hash, Stem: t.meaning, Edges: t.edges, Lists: uint32(t.roles & lists)}
		if t.is(shapeCapital) && i > 0 && !tokens[i-1].is(shapeSentence) {
			w.Lists |= 1 << 16
		}
		if tags := t.tags & explainedBy[side]; tags != 0 {
			w.Phrase = uint8(1 + slices.IndexFunc(phraseKinds[:], func(kind pattern.Tags) bool { return tags&kind != 0 }))
		}
		words = append(words, w)
	}
	return words
}
