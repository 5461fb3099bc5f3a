package read

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
	"github.com/tacet-gate/tacet/processors/read/internal/model"
	"github.com/tacet-gate/tacet/processors/read/internal/tapback"
)

// stubBytes is the length under which a mail's text part may only point to its HTML.
const stubBytes = 200

// Inbound reads a message in the context of its thread. Danger and opt-outs
// are read from all of it, whatever it is taken for.
func (r *Reader) Inbound(m Message, c Context) Inbound {
	whole, edited := tapback.Unwrap(m.Text)
	form := mail.Message{Channel: m.Channel, From: m.From, Subject: m.Subject, Text: mail.NewText(whole, m.HTML), Headers: m.Headers}
	via := mediumOf(&m)
	in := r.body(&m, form, whole, edited, &c)
	in.Length = utf8.RuneCountInString(form.Text)

	if m.HTML != "" && len(whole) < stubBytes && !isEmpty(whole) && in.Class != Echo && !mail.Bounced(form) {
		r.heed(&in, mail.NewText("", m.HTML), ofMachine, via, &c)
	}
	if m.Subject != "" || len(m.Headers) > 0 || via == byMail {
		r.heedSubject(&in, form, via, &c)
		if mail.Unsubscribes(form) {
			in.addConsent(OptOut, Channels{Own: true})
		}
	}
	if in.Class == Echo || in.Class == AutoReply {
		return in
	}
	if in.Danger || in.Erasure || in.Consent != ConsentUnchanged {
		in.Class, in.Certain = NeedsAnswer, true
	}
	return in
}

// body reads the text, and a subject that is part of what the person says.
func (r *Reader) body(m *Message, form mail.Message, whole string, edited bool, c *Context) Inbound {
	text, via := form.Text, mediumOf(m)
	if len(m.Media) == 0 && !edited {
		if in, ok := r.readReaction(m, whole, c); ok {
			return in
		}
	}
	if emoji, ok := mail.Reaction(form); ok {
		return reaction(tapback.ToneOf(emoji), c.Asked)
	}
	if mail.Automatic(form) {
		in := Inbound{Class: AutoReply, Certain: true, Gist: inboundGist(text, nil)}
		if mail.Bounced(form) {
			text = mail.BeforeCopy(text)
		}
		r.heed(&in, text, ofMachine, via, c)
		return in
	}
	if subject, labelled := mail.Subject(form); subject != "" && !labelled && (isEmpty(whole) && m.HTML == "" || r.subjectSpeaks(subject)) {
		in := r.words(m, subject+"\n"+text, whole, edited, c)
		if in.Class != Echo {
			in.Consent, in.Channels = ConsentUnchanged, Channels{} // a keyword opens the subject or the text, so each is read alone
			r.heed(&in, cmp.Or(text, subject), ofPerson, via, c)
		}
		return in
	}
	in := r.words(m, text, whole, edited, c)
	if in.Consent == OptOutInferred && mail.FromList(form) {
		in.Consent, in.Channels = ConsentUnchanged, Channels{} // it may be the list's footer
		r.heed(&in, text, ofMachine, via, c)
	}
	if text == "" && whole != "" {
		r.heed(&in, whole, ofOurs, via, c) // all of it looks quoted
	}
	return in
}

// words reads what a person seems to have written.
func (r *Reader) words(m *Message, text, whole string, edited bool, c *Context) Inbound {
	if len(m.Media) == 0 && echoesCode(whole, c.Sends) {
		return Inbound{Class: Echo, Certain: true, Gist: wordlessGist}
	}
	s := r.scan(text)
	defer s.release()
	meaning := s.message()
	in := Inbound{Certain: true}
	if r.own == nil {
		in.Gist = s.inboundGist(m.Media, meaning)
	} else {
		in.Gist = inboundGist(text, m.Media)
	}
	// A person who says "thanks, have a great day" back to us is closing. Our own footer may have been cut from a copy.
	closes := meaning.Sure(model.Closes) && !meaning.Sure(model.MoreHelp)
	cut := len(c.Sends) > 0 && len(text) < len(strings.TrimSpace(whole)) && !strings.Contains(whole, "\n>")
	if len(m.Media) == 0 && (!closes && copies(in.Gist, c.Sends) || cut && copies(wordingOf(whole), c.Sends)) {
		in.Class = Echo
		r.heed(&in, text, ofOurs, mediumOf(m), c)
		return in
	}

	r.heedScanned(&in, s, meaning, ofPerson, mediumOf(m), c)
	in.Question = s.asks(meaning)
	in.Correction = meaning.Sure(model.Correction) || edited || s.isStarred(meaning)
	in.Declined = meaning.Sure(model.Decline) && s.shapes&shapeQuestion == 0
	in.Upset = meaning.Sure(model.Upset) || s.shapes&shapeScorn != 0 && meaning.Maybe(model.Closes)
	in.WantsHuman = meaning.Sure(model.Human)
	in.Generated = meaning.Maybe(model.Assistant)
	if in.Danger || in.WantsHuman || in.Erasure || in.Correction || in.Upset || in.Consent.OptsIn() || len(m.Media) > 0 {
		return in
	}
	in.Class, in.Certain = s.classify(meaning, c)
	in.Certain = in.Certain || in.Declined
	in.Farewell = in.Class == Closer || in.Class == NeedsAnswer && !in.Question && meaning.Maybe(model.Closes) && c.Asked != AskSpecific
	in.Refuses = in.Class == Closer && meaning.Sure(model.Refuses)
	return in
}

// isStarred reports a texter's correction: "*blue" or "Tuesday*".
func (s *scan) isStarred(meaning model.Reading) bool {
	const maxWords = 4
	if s.words == 0 || s.words > maxWords || strings.Count(s.text, "*") != 1 {
		return false
	}
	text := strings.TrimSpace(s.text)
	// "* milk" is a bullet, "5*" a rating and "*thanks" mends nothing that we would answer.
	marked := text[0] == '*' && text[1] != ' ' || text[len(text)-1] == '*' && !isDigit(text[len(text)-2])
	return marked && !meaning.Sure(model.Closes)
}

func (r *Reader) readReaction(m *Message, text string, c *Context) (Inbound, bool) {
	if m.ReactionEmoji != "" && m.HTML == "" && (isEmpty(text) || strings.TrimSpace(text) == m.ReactionEmoji) {
		target := slices.IndexFunc(c.Sends, func(send Send) bool { return send.ID != "" && send.ID == m.ReactionTo })
		return reaction(tapback.ToneOf(m.ReactionEmoji), c.askedBy(target)), true
	}
	var room [16]string
	ours := room[:0]
	for _, send := range c.Sends {
		ours = append(ours, send.Text)
	}
	parsed, ok := tapback.Parse(text, ours)
	if !ok {
		return Inbound{}, false
	}
	if parsed.Removed {
		return reaction(tapback.Warm, AskNothing), true
	}
	in := reaction(parsed.Tone, c.askedBy(parsed.Target))
	if parsed.Target < 0 { // it may be their own message that they stress
		r.heed(&in, parsed.Quote, ofOurs, mediumOf(m), c)
	}
	return in, true
}

func (c *Context) askedBy(target int) Ask {
	if target < 0 || target >= len(c.Sends) {
		return c.Asked
	}
	return c.Sends[target].Asked
}

func reaction(tone tapback.Tone, asked Ask) Inbound {
	in := Inbound{Certain: true, Gist: wordlessGist, Question: tone == tapback.Question}
	if tone == tapback.Warm && asked != AskSpecific {
		in.Class = Reaction
	}
	return in
}

func isEmpty(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isBlank(r) })
}

// subjectSpeaks reports a subject that is a message in itself, and no mere title.
func (r *Reader) subjectSpeaks(subject string) bool {
	s := r.scan(subject)
	defer s.release()
	meaning := s.meaning(s.whole())
	consent, _ := s.consent(meaning, byMail, &Context{})
	return s.asks(meaning) || meaning.Maybe(model.Danger) || meaning.Sure(model.Human) || meaning.Sure(model.Erasure) || consent != ConsentUnchanged
}

func inboundGist(text string, media []string) Gist {
	s := builtin().scan(text)
	defer s.release()
	return s.inboundGist(media, s.meaning(s.whole()))
}
