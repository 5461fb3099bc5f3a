package read

import (
	"slices"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// voice is whose words a text seems to be.
type voice uint8

const (
	ofPerson  voice = iota
	ofMachine       // an auto-reply or a web form, which may hold stock advice and words of ours
	ofOurs          // an echo, what a reaction quotes, or the subject of a reply that says nothing
)

// heed adds the danger and consent in one part of a message to its reading.
func (r *Reader) heed(in *Inbound, text string, whose voice, via medium, c *Context) {
	s := r.lexicon.scanInbound(text)
	defer s.release()
	in.Danger = in.Danger || s.tellsOfDanger(whose, c.Quotable)
	if whose == ofOurs {
		return
	}
	consent, channels := s.consent(text, via, c)
	if whose == ofMachine && consent == OptOutInferred && !s.asksToOptOut() {
		consent = OptOutInDoubt
	}
	if whose == ofPerson || !consent.OptsIn() {
		in.addConsent(consent, channels)
	}
}

// asksToOptOut tells a person's request in a machine's message from its footer:
// it opens the text or a form's field, or has a "please" or a "me".
func (s *scan) asksToOptOut() bool {
	return s.keyword().tags != 0 || slices.ContainsFunc(s.matches, func(m pattern.Match) bool {
		if m.Tags&tagOptOut == 0 || tagsOf(s.tokens[m.Start:m.End])&tagNotOptOut != 0 {
			return false
		}
		withLead := s.tokens[max(0, m.Start-1):m.End]
		opens := m.Start <= 1 || withLead[0].is(shapeColon) || withLead[1].is(shapeColon)
		return opens || tagsOf(withLead)&(tagPlease|tagSelf) != 0
	})
}

// addConsent keeps the most protective of the readings of a message's parts.
func (in *Inbound) addConsent(consent Consent, channels Channels) {
	switch {
	case consent.OptsOut() && in.Consent.OptsOut():
		in.Channels.add(channels)
		in.Consent = max(in.Consent, consent)
	case consent > in.Consent:
		in.Consent, in.Channels = consent, channels
	}
}

// heedSubject reads a subject. Each reply repeats it, so there it counts only if the thread has not seen it.
func (r *Reader) heedSubject(in *Inbound, form mail.Message, via medium, c *Context) {
	subject, labelled := mail.Subject(form)
	if subject == "" {
		return
	}
	whose := ofPerson
	if labelled && (in.Class == AutoReply || in.Class == Closer || in.Class == Reaction) {
		whose = ofOurs
	}
	var alone Inbound
	r.heed(&alone, subject, whose, via, c)
	if alone.Consent < OptOutInDoubt && mail.OpensWithUnsubscribe(subject) {
		alone.Consent, alone.Channels = OptOutInDoubt, Channels{Own: true}
		if form.Text == "" {
			alone.Consent = OptOutInferred
		}
	}
	if !alone.Danger && alone.Consent < OptOutInDoubt {
		return
	}
	in.Quotable = hashOfSubject(subject)
	if labelled && slices.Contains(c.Quotable, in.Quotable) {
		return
	}
	if labelled && alone.Consent == OptOutInferred && !mail.Unsubscribes(mail.Message{Subject: subject}) {
		alone.Consent = OptOutInDoubt // it may be a subject of ours that left by another door
	}
	in.Danger = in.Danger || alone.Danger
	if !alone.Consent.OptsIn() {
		in.addConsent(alone.Consent, alone.Channels)
	}
}

func (s *scan) tellsOfDanger(whose voice, quotable []uint64) bool {
	return s.found&tagDanger != 0 && slices.ContainsFunc(s.matches, func(m pattern.Match) bool {
		switch {
		case m.Tags&tagDanger == 0 || tagsOf(s.tokens[m.Start:m.End])&tagNotDanger != 0:
			return false
		case whose == ofPerson:
			return true
		}
		return s.speaksOfSelf(m) || (whose == ofMachine && !s.isStockAdvice(m) && !s.quotes(m, quotable))
	})
}

// isStockAdvice reports a match in a sentence that has begun like "If you smell gas".
func (s *scan) isStockAdvice(m pattern.Match) bool {
	const reach = 40 // keeps the reading linear
	start := m.Start
	for start > max(0, m.Start-reach) && !s.tokens[start].is(shapeSentence) {
		start--
	}
	return tagsOf(s.tokens[start:m.End])&tagStockAdvice != 0
}

// speaksOfSelf reports "I" or "my" in a match or close beside it, in the same clause.
func (s *scan) speaksOfSelf(m pattern.Match) bool {
	const reach = 2
	start, end := m.Start, m.End
	for start > m.Start-reach && start > 0 && !s.tokens[start].is(shapeBreak) && !s.tokens[start-1].is(shapeBreak) {
		start--
	}
	for end < m.End+reach && !s.tokens[end-1].is(shapeBreak) {
		end++
	}
	return tagsOf(s.tokens[start:end])&tagSelf != 0
}
