package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
	"github.com/tacet-gate/tacet/processors/read/internal/tapback"
)

// Inbound reads a message in the context of its thread.
func (r *Reader) Inbound(m Message, c Context) Inbound {
	text, edited := tapback.Unwrap(m.Text)
	if len(m.Media) == 0 && !edited {
		if in, ok := readReaction(m, text, c); ok {
			return in
		}
	}
	whole := text
	text = mail.NewText(text, m.HTML)
	form := mail.Message{Channel: m.Channel, From: m.From, Subject: m.Subject, Text: text, Headers: m.Headers}
	if emoji, ok := mail.Reaction(form); ok {
		return reaction(tapback.ToneOf(emoji), c.Asked)
	}
	if mail.Automatic(form) {
		return Inbound{Class: AutoReply, Certain: true, Gist: r.inboundGist(text, nil)}
	}
	if m.Subject != "" && !isReplySubject(m.Subject) && (isEmpty(whole) && m.HTML == "" || r.subjectSpeaks(m.Subject)) {
		text = m.Subject + "\n" + text
	}

	s := r.lexicon.scanInbound(text)
	defer s.release()
	var gist Gist
	if r.lexicon == r.builtin {
		gist = s.inboundGist(m.Media)
	} else {
		gist = r.inboundGist(text, m.Media)
	}
	// Our own footer or signature may have been cut from the copy.
	cut := len(c.Sends) > 0 && len(text) < len(strings.TrimSpace(whole))
	if len(m.Media) == 0 && (s.echoes(gist, c.Sends) || cut && !strings.Contains(whole, "\n>") && copies(r.inboundGist(whole, nil), c.Sends)) {
		return Inbound{Class: Echo, Certain: true, Gist: gist}
	}

	in := s.flags(m.Channel, c)
	in.Gist = gist
	in.Correction = in.Correction || edited || s.isStarred(text)
	if in.Danger || in.WantsHuman || in.Correction || in.Upset || in.Consent == OptIn || len(m.Media) > 0 {
		in.Certain = true
		return in
	}
	in.Class, in.Certain = s.classify(c)
	in.Question = in.Question && in.Class == NeedsAnswer
	in.Certain = in.Certain || in.Question || in.Declined || in.Consent != ConsentUnchanged
	in.Farewell = !in.Question && s.isFarewell(in.Class)
	in.Parting = in.Farewell || !in.Question && s.found&tagNotCloser == 0 && s.isParting()
	in.Refuses = in.Class == Closer && s.found&(tagNo|tagNothingElse) != 0
	return in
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

func (s *scan) flags(channel string, c Context) Inbound {
	return Inbound{
		Consent:    s.consent(channel, c.OptedOut),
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

func readReaction(m Message, text string, c Context) (Inbound, bool) {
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
	return reaction(parsed.Tone, c.askedBy(parsed.Target)), true
}

func (c Context) askedBy(target int) Ask {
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

// isReplySubject reports a subject that is ours, with a "Re:" before it.
func isReplySubject(subject string) bool {
	prefix, _, ok := strings.Cut(subject, ":")
	return ok && len(strings.TrimSpace(prefix)) <= len("fwd")
}

// subjectSpeaks reports a subject that is a message in itself, and no mere title.
func (r *Reader) subjectSpeaks(subject string) bool {
	s := r.builtin.scan(subject)
	defer s.release()
	in := s.flags("email", Context{})
	return in.Question || in.Danger || in.WantsHuman || in.Consent != ConsentUnchanged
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
		return len(g) >= headerBytes && g[0] == gistVersion && traits(g[1]^gist[1])&alike == 0 && g[2:headerBytes] == gist[2:headerBytes]
	})
}
