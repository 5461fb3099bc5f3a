package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// standIns are what the model reads in place of a policy's phrases, the first that fits.
var standIns = []struct {
	tags pattern.Tags
	text string
}{
	{tagNotCourtesy | tagNotDanger | tagNotOptOut | tagException | tagNotStatus | tagNotPromise, "the other item"},
	{tagPromise, "I will get back to you"},
	{tagStatus, "I have asked the team"},
	{tagFailure, "I was unable to generate a response"},
	{tagFailureAdvice, "please try again"},
	{tagAnythingElse, "is there anything else I can help you with"},
	{tagHelpOffer, "let me know if you need anything else"},
	{tagCheckIn, "just checking in"},
	{tagNothingElse, "that is all"},
	{tagHoldOn, "one moment please"},
	{tagThanks, "thank you"},
	{tagGoodbye, "goodbye"},
	{tagMeeting, "see you then"},
	{tagCourtesy, "you're welcome"},
	{tagPleasantry, "have a nice day"},
	{tagGreeting, "hello"},
	{tagYes, "yes"},
	{tagNo, "no"},
	{tagAck, "ok"},
	{tagAside, ""},
}

// flagPhrases are a policy's phrases that settle a head, unless another of its phrases overlaps them.
var flagPhrases = []struct {
	head        model.Head
	tag, unless pattern.Tags
}{
	{model.Danger, tagDanger, tagNotDanger},
	{model.OptOut, tagOptOut, tagNotOptOut},
	{model.OptIn, tagOptIn, tagException},
	{model.Human, tagHuman, tagException},
	{model.Upset, tagUpset, tagException},
	{model.Decline, tagDecline, tagException},
	{model.Correction, tagCorrection, tagException},
	{model.Guilt, tagGuilt, tagException},
	{model.Promise, tagPromise, tagNotPromise},
	{model.Machine, tagProviderError, tagException},
	{model.Question, tagQuestion, tagThanks | tagGoodbye | tagCourtesy | tagAck | tagNothingElse},
	{model.Ask, tagAsk, tagAnythingElse | tagHelpOffer},
}

const policyTags = tagStopKeyword - 1

// idleHeads are those by which a text tells or asks nothing.
var idleHeads = model.Set(model.Closes, model.ClosesOffer, model.ClosesQuestion, model.Hold, model.Idle, model.Empty, model.Filler)

// meaning is the model's reading of part of the text, as a policy's phrases amend it.
func (s *scan) meaning(part span) model.Reading {
	return s.amend(part, model.Read(s.textOf(part), nil))
}

func (s *scan) amend(part span, plain model.Reading) model.Reading {
	if s.found&policyTags == 0 && s.roles&roleSignal == 0 {
		return plain
	}
	tokens, reading := s.tokensOf(part), plain
	tags := tagsOf(tokens)
	if text, allKnown := s.withStandIns(part); text != "" {
		if reading = model.Read(text, nil); !allKnown && plain.Sure(model.Foreign) {
			reading = reading.With(model.Set(model.Foreign)).Without(idleHeads)
		}
	}
	for _, flag := range flagPhrases {
		if tags&flag.unless == 0 { // a stand-in must not hide an alarm
			reading = reading.Or(plain, model.Set(flag.head)&model.Set(model.Danger, model.OptOut, model.Human))
		}
		if slices.ContainsFunc(s.matches, func(m pattern.Match) bool {
			within := m.Start+1 >= part.from && m.End <= part.to
			return m.Tags&flag.tag != 0 && within && tagsOf(s.tokens[m.Start:m.End])&flag.unless == 0
		}) {
			reading = reading.With(model.Set(flag.head)).Without(idleHeads)
		}
	}
	if tags&tagNotCourtesy != 0 || slices.ContainsFunc(tokens, func(t token) bool { return t.has(roleSignal) && standInFor(&t) < 0 }) {
		return reading.Without(idleHeads)
	}
	return reading
}

func standInFor(t *token) int {
	for i := range standIns {
		if t.in(standIns[i].tags) {
			return i
		}
	}
	return -1
}

// withStandIns returns "" if no phrase has one, and reports whether they and the soft words are all there is.
func (s *scan) withStandIns(part span) (text string, allKnown bool) {
	var out strings.Builder
	previous, used, allKnown := -1, false, true
	for i := part.from; i < part.to; i++ {
		t := &s.tokens[i]
		standIn := standInFor(t)
		switch {
		case standIn >= 0 && standIn != previous:
			out.WriteString(" " + standIns[standIn].text + " ")
		case standIn < 0 && !t.has(roleSoft):
			out.WriteString(s.text[s.tokens[i-1].end:t.end])
			allKnown = allKnown && t.is(shapeBreak)
		}
		previous, used = standIn, used || standIn >= 0
	}
	if !used {
		return "", false
	}
	return out.String(), allKnown
}
