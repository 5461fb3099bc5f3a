package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
	"github.com/tacet-gate/tacet/processors/read/internal/model"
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
	s := r.scan(text)
	defer s.release()
	r.heedScanned(in, s, s.message(), whose, via, c)
}

func (r *Reader) heedScanned(in *Inbound, s *scan, meaning model.Reading, whose voice, via medium, c *Context) {
	if len(c.Quotable) > 0 && isAlarming(meaning) && (whose != ofOurs || !s.speaksOfSelf()) {
		if own, dropped := s.withoutOurs(c.Quotable); dropped {
			s = r.scan(own)
			defer s.release()
			meaning = s.message()
		}
	}
	in.Danger = in.Danger || meaning.Maybe(model.Danger) && (whose != ofOurs || s.speaksOfSelf())
	if whose == ofOurs {
		return
	}
	in.Erasure = in.Erasure || whose == ofPerson && meaning.Sure(model.Erasure)
	consent, channels := s.consent(meaning, via, c)
	if whose == ofMachine && consent == OptOutInferred && !s.asksToStop() {
		consent = OptOutInDoubt // it may be a footer
	}
	if whose == ofPerson || !consent.OptsIn() {
		in.addConsent(consent, channels)
	}
}

var mention = lazily(`<[@#!][^<>]*>`)

// message reads the whole text. In a long one the rest could drown an alarm, so each sentence is also read alone.
func (s *scan) message() model.Reading {
	const longWords = 25
	whole := s.whole()
	meaning := s.meaning(whole)
	alarms := model.Set(model.Danger, model.Human, model.Erasure)
	if strings.ContainsAny(s.text, "<[{") { // markup makes a text look like a machine's
		meaning = meaning.Or(model.Read(wordsOf(mention().ReplaceAllString(s.text, " ")), nil), alarms)
	}
	if s.words < longWords {
		return meaning
	}
	for sentence := range s.spans(whole, shapeSentence) {
		tokens, until, heads := s.tokensOf(sentence), shapeSentence, alarms
		switch isFooter := !hasSelf(tokens) && slices.ContainsFunc(tokens, func(t token) bool { return t.is(shapeLink) }); {
		case len(tokens) > longWords:
			until, heads = shapeBreak, model.Set(model.Danger) // a clause out of its sentence is too little to opt out on
		case !isFooter:
			heads |= model.Set(model.OptOut)
		}
		for part := range s.spans(sentence, until) {
			if part != whole {
				meaning = meaning.Or(s.amend(part, model.Read(s.withoutLinks(part), nil)), heads)
			}
		}
	}
	return meaning
}

func (s *scan) withoutLinks(part span) string {
	return strings.ReplaceAll(s.withoutStamps(part), anyLink, " ")
}

func hasSelf(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.has(roleSelf) })
}

// asksToStop tells a person's own request, in a machine's message, from the machine's words.
func (s *scan) asksToStop() bool {
	if s.keyword().tags != 0 || s.found&tagCarrierKeyword != 0 && s.shapes&shapeLink == 0 {
		return true
	}
	for part := range s.spans(s.whole(), shapeSentence) {
		if hasSelf(s.tokensOf(part)) && s.meaning(part).Maybe(model.OptOut) {
			return true
		}
	}
	return false
}

func (s *scan) speaksOfSelf() bool { return s.roles&roleSelf != 0 }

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
	if !alone.Danger && !alone.Erasure && alone.Consent < OptOutInDoubt {
		return
	}
	in.Quotable = hashOfSubject(subject)
	if labelled && slices.Contains(c.Quotable, in.Quotable) {
		return
	}
	if labelled && alone.Consent == OptOutInferred && !mail.Unsubscribes(mail.Message{Subject: subject}) {
		alone.Consent = OptOutInDoubt // it may be a subject of ours that left by another door
	}
	in.Danger, in.Erasure = in.Danger || alone.Danger, in.Erasure || alone.Erasure
	if !alone.Consent.OptsIn() {
		in.addConsent(alone.Consent, alone.Channels)
	}
}
