package read

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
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
	if in.Danger || in.Consent != ConsentUnchanged {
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
		in := Inbound{Class: AutoReply, Certain: true, Gist: r.inboundGist(text, nil)}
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
	s := r.lexicon.scanInbound(text)
	defer s.release()
	var gist Gist
	if r.lexicon == r.builtin {
		gist = s.inboundGist(m.Media)
	} else {
		gist = r.inboundGist(text, m.Media)
	}
	if len(m.Media) == 0 && r.echoesCode(whole, c.Sends) {
		return Inbound{Class: Echo, Certain: true, Gist: wordlessGist}
	}
	// Our own footer or signature may have been cut from the copy.
	cut := len(c.Sends) > 0 && len(text) < len(strings.TrimSpace(whole))
	if len(m.Media) == 0 && (s.echoes(gist, c.Sends) || cut && !strings.Contains(whole, "\n>") && copies(r.inboundGist(whole, nil), c.Sends)) {
		return Inbound{Class: Echo, Certain: true, Gist: gist, Danger: s.tellsOfDanger(ofOurs, nil)}
	}

	in := s.flags()
	in.Gist = gist
	in.Consent, in.Channels = s.consent(text, mediumOf(m), c)
	in.Correction = in.Correction || edited || s.isStarred(text)
	if in.Danger || in.WantsHuman || in.Correction || in.Upset || in.Consent.OptsIn() || len(m.Media) > 0 {
		in.Certain = true
		return in
	}
	in.Class, in.Certain = s.classify(*c)
	in.Question = in.Question && in.Class == NeedsAnswer
	in.Certain = in.Certain || in.Question || in.Declined
	in.Farewell = !in.Question && s.isFarewell(in.Class)
	in.Parting = in.Farewell || !in.Question && s.found&tagNotCloser == 0 && s.isParting()
	in.Refuses = in.Class == Closer && s.found&(tagNo|tagNothingElse) != 0
	return in
}

// echoesCode reports a copy of a message of ours that held a code.
func (r *Reader) echoesCode(text string, sends []Send) bool {
	if !slices.ContainsFunc(sends, func(send Send) bool { return send.Masked }) {
		return false
	}
	s := r.builtin.scan(text)
	defer s.release()
	gist := s.maskedGist()
	return gist != "" && s.words >= minEchoWords && traits(gist[1])&traitEchoable != 0 &&
		slices.ContainsFunc(sends, func(send Send) bool { return send.Masked && send.Gist == gist })
}

// isStarred reports a texter's correction: "*blue" or "Tuesday*".
func (s *scan) isStarred(text string) bool {
	const maxWords = 4
	if s.words == 0 || s.words > maxWords || strings.Count(text, "*") != 1 {
		return false
	}
	text = strings.TrimSpace(text)
	// "* milk" is a bullet, "5*" a rating and "*thanks" mends nothing that we would answer.
	marked := text[0] == '*' && text[1] != ' ' || text[len(text)-1] == '*' && !isDigit(text[len(text)-2])
	tags, explained := s.closerTags()
	return marked && (!explained || tags&(tagYes|tagNo|tagMeeting) != 0)
}

func (s *scan) flags() Inbound {
	return Inbound{
		Question:   s.shapes&shapeQuestion != 0 || s.hasQuestionWords(),
		Correction: s.says(tagCorrection, tagException|tagNothingElse|tagThanks),
		Declined:   s.says(tagDecline, tagException) && s.shapes&shapeQuestion == 0,
		Upset:      s.says(tagUpset, tagException) || s.shapes&shapeScorn != 0 && s.found&(tagThanks|tagAck) != 0,
		Danger:     s.says(tagDanger, tagNotDanger),
		WantsHuman: s.says(tagHuman, tagException),
	}
}

// hasQuestionWords reports a question by its wording alone.
func (s *scan) hasQuestionWords() bool {
	if s.found&tagQuestion == 0 {
		return false
	}
	for _, m := range s.matches {
		if m.Tags&tagQuestion == 0 {
			continue
		}
		at := m.Start
		if s.tokens[at].is(shapeBreak) {
			at++
		}
		// "What a relief" and "how kind" start like questions.
		first := &s.tokens[at]
		opensCourtesy := first.in(courtesyTags) && s.tokens[at+1].in(tagInPhrase) || first.in(tagCompliment)
		if !first.in(tagInPhrase) && !opensCourtesy {
			return true
		}
	}
	return false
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

var wordlessGist = encodeGist(0, 0, nil)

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
	s := r.builtin.scan(subject)
	defer s.release()
	in := s.flags()
	consent, _ := s.consent(subject, byMail, &Context{})
	return in.Question || in.Danger || in.WantsHuman || consent != ConsentUnchanged
}

func (lex *lexicon) scanInbound(text string) *scan {
	s := lex.scan(text)
	s.markNames(tagThanks | tagGoodbye | tagMeeting | tagCourtesy | tagGreeting)
	return s
}

func (r *Reader) inboundGist(text string, media []string) Gist {
	s := r.builtin.scanInbound(text)
	defer s.release()
	return s.inboundGist(media)
}

func (s *scan) inboundGist(media []string) Gist {
	s.addMedia(media)
	if tags, explained := s.closerTags(); !explained || tags&tagMeeting != 0 || tags&^(tagYes|tagNo) == 0 {
		s.addHeardTerms()
	}
	return s.gist(0)
}

// echoes reports a copy of a send of ours. A person who says "thanks, have a
// great day" back to us is closing, and is read as that.
func (s *scan) echoes(gist Gist, sends []Send) bool {
	if !copies(gist, sends) {
		return false
	}
	tags, explained := s.closerTags()
	return !explained || tags&(tagHelpOffer|tagCourtesy) != 0
}

func copies(gist Gist, sends []Send) bool {
	const alike = traitEchoable | traitQuestion
	if traits(gist[1])&traitEchoable == 0 {
		return false
	}
	return slices.ContainsFunc(sends, func(send Send) bool {
		g := send.Gist
		return !send.Masked && len(g) >= headerBytes && g[0] == gistVersion && traits(g[1]^gist[1])&alike == 0 && g[2:headerBytes] == gist[2:headerBytes]
	})
}
