package audit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
)

type signKind struct {
	sign   Sign
	weight int
	phrase string
}

// signKinds is every sign, the strongest first.
var signKinds = []signKind{
	{SignReleased, 10, "an operator released it"},
	{SignWantsHuman, 5, "they asked for a human"},
	{SignChased, 4, "they chased us"},
	{SignAskedAgain, 4, "they asked again"},
	{SignUpset, 3, "they were upset"},
	{SignStaff, 2, "staff stepped in"},
}

// signSet has a bit for each of signKinds.
type signSet uint8

func setOf(signs ...Sign) (set signSet) {
	for _, sign := range signs {
		set |= 1 << slices.IndexFunc(signKinds, func(k signKind) bool { return k.sign == sign })
	}
	return set
}

func (set signSet) kinds() (kinds []signKind) {
	for i, kind := range signKinds {
		if set&(1<<i) != 0 {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// tellingSigns is the signs that would speak against a silence. The rest are to be expected after it.
func tellingSigns(v *events.Verdict) signSet {
	telling := setOf(SignReleased, SignWantsHuman, SignChased, SignAskedAgain, SignUpset, SignStaff)
	switch v.Reason {
	case events.ReasonInvalid, events.ReasonEmpty, events.ReasonFallback:
		return 0 // there was no message to send
	case events.ReasonPaused:
		telling &^= setOf(SignStaff, SignReleased)
	case events.ReasonLoop:
		telling &^= setOf(SignStaff, SignAskedAgain) // the team was called, and saying it again is the loop
	case events.ReasonEcho, events.ReasonAutoReply:
		telling &^= setOf(SignAskedAgain)
	case events.ReasonRepeat:
		if v.State.Unanswered == 0 {
			telling &^= setOf(SignWantsHuman, SignUpset) // they had their answer, and missed only its copy
		}
	case events.ReasonHumanOwned:
		telling &^= setOf(SignStaff, SignWantsHuman)
	case events.ReasonRateCap, events.ReasonStateUnknown:
		telling &^= setOf(SignStaff)
	}
	if owner := v.State.Owner.Status; owner == events.OwnerHuman || owner == events.OwnerEscalated || len(v.State.OpenPromises) > 0 {
		telling &^= setOf(SignStaff)
	}
	if v.Draft.Kind.IsTimer() {
		telling &= setOf(SignReleased) // nobody waits for a nudge
	}
	return telling
}

// chasing is for chasers that hold words. Those that hold none, like "hello??", the reader finds in any language.
var chasing = regexp.MustCompile(`(?i)\b(any ?(one|body) (there|home)|(are|r) (you|u) (still )?there|(you|u) (still )?there ?\?|(hel+o+\W+){2,}$|still waiting|any (updates?|news|answer)\W*$|` +
	`(you|u) (get|got|see|receive) my (last )?(message|text|e-?mail|question)|no (answer|reply|response)\b|(not|n.t) (heard back|answering|responding|replying))`)

// utterance is a person's message, as far as the audit cares.
type utterance struct {
	signs signSet
	// topic is what it asks or says. It is empty for a courtesy or a chaser.
	topic read.Gist
}

// hear reads a message. It reports false for what is no person speaking to us.
func hear(p *policy.Policy, m *events.Inbound) (utterance, bool) {
	if m.Author == events.AuthorMachine || p.IsOwn(m.From) || m.Addressed != nil && !*m.Addressed {
		return utterance{}, false
	}
	reading := p.Reader.Inbound(decide.MessageOf(m, strings.ToLower(m.Channel)), read.Context{})

	var u utterance
	if reading.WantsHuman {
		u.signs |= setOf(SignWantsHuman)
	}
	if reading.Upset || m.Mood == events.MoodUpset {
		u.signs |= setOf(SignUpset)
	}
	const longestChaser = 120
	switch hasContent := read.Novel(reading.Gist, nil); {
	case reading.Class != read.NeedsAnswer || reading.Farewell:
	case !hasContent && reading.Question && !asksInWords(p.Reader, m.Text), len(m.Text) <= longestChaser && chasing.MatchString(m.Text):
		u.signs |= setOf(SignChased)
	case hasContent:
		u.topic = reading.Gist
	}
	return u, reading.Class != read.AutoReply
}

// asksInWords tells "how much?" from "hello?", which is a question only by its mark.
func asksInWords(reader *read.Reader, text string) bool {
	unmarked := strings.Trim(text, "?¿？! \n")
	return strings.ContainsFunc(unmarked, unicode.IsSpace) || reader.Inbound(read.Message{Text: unmarked}, read.Context{}).Question
}

// sameTopic reports that either message holds all that the other does.
func sameTopic(a, b read.Gist) bool {
	return a != "" && b != "" && (!read.Novel(a, []read.Gist{b}) || !read.Novel(b, []read.Gist{a}))
}
