package read

import (
	"slices"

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
	consent, channels := s.consent(meaning, via, c)
	if whose == ofMachine && consent == OptOutInferred && !s.asksToStop() {
		consent = OptOutInDoubt // it may be a footer
	}
	if whose == ofPerson || !consent.OptsIn() {
		in.addConsent(consent, channels)
	}
}

// message reads the whole text. In a long one the rest could drown an alarm, so each sentence is also read alone.
func (s *scan) message() model.Reading {
	const longWords = 25
	whole := s.whole()
	meaning := s.meaning(whole)
	if s.words < longWords {
		return meaning
	}
	for part := range s.spans(whole, shapeSentence) {
		// "Unsubscribe" beside a link is a footer.
		if part != whole && !slices.ContainsFunc(s.tokensOf(part), func(t token) bool { return t.is(shapeLink) }) {
			meaning = meaning.Or(s.meaning(part), model.Set(model.Danger, model.OptOut, model.Human, model.Erasure))
		}
	}
	return meaning
}

// asksToStop tells a person's own request, in a machine's message, from the machine's words.
func (s *scan) asksToStop() bool {
	if s.keyword().tags != 0 || s.found&tagCarrierKeyword != 0 && s.shapes&shapeLink == 0 {
		return true
	}
	for part := range s.spans(s.whole(), shapeSentence) {
		if slices.ContainsFunc(s.tokensOf(part), func(t token) bool { return t.has(roleSelf) }) && s.meaning(part).Sure(model.OptOut) {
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
