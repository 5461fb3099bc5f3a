package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
)

// medium is the sort of channel that a message came by.
type medium uint8

const (
	byChat medium = iota
	byCarrier
	byWhatsApp
	byMail
)

func mediumOf(m *Message) medium {
	switch c := m.Channel; {
	case c == "", c == "mms", c == "rcs", c == "text", strings.Contains(c, "sms"):
		return byCarrier
	case strings.Contains(c, "whatsapp"):
		return byWhatsApp
	case strings.Contains(c, "mail"), m.Subject != "":
		return byMail
	}
	return byChat
}

// consent reads what the scanned text says about being written to.
func (s *scan) consent(meaning model.Reading, via medium, c *Context) (Consent, Channels) {
	here := Channels{Own: true}
	// With a question mark, a keyword is no longer unmistakable.
	plain := s.shapes&shapeQuestion == 0
	k := s.keyword()
	isCommand := k.tags&tagStopKeyword != 0 && strings.HasPrefix(strings.TrimSpace(s.text), "/")
	if isCommand {
		k = keyword{}
	}
	byKeyword := k.consent(via, plain, c.Offered)
	if len(c.Offered) > 0 && plain && slices.Contains(c.Offered, hashOfWords(s.tokens)) {
		byKeyword = OptOut // even if it is also a courtesy, such as "bye"
	}
	if byKeyword < OptOutInferred && (via == byCarrier || via == byWhatsApp) && !isCommand {
		byKeyword = max(byKeyword, s.keywordAmongWords())
	}
	// What a keyword means depends on the channel, which the model cannot see.
	inWords := !isCommand && (k.tags == 0 || k.beside > courtesy || s.found&tagOptOut != 0)
	if inWords && s.optsOut(meaning) && byKeyword != OptOut {
		named := s.channels(model.OptOut, via)
		named.Own = named.Own || byKeyword == OptOutInferred
		return OptOutInferred, named
	}
	switch {
	case byKeyword != ConsentUnchanged:
		return byKeyword, here
	case len(c.OnceOffered) > 0 && c.Asked == AskNothing && slices.Contains(c.OnceOffered, hashOfWords(s.tokens)):
		return OptOutInDoubt, here
	case plain && (via == byCarrier || c.OptedOut) && s.isOnly(tagStartKeyword):
		return OptIn, here
	case plain && via == byCarrier && c.OptedOut && s.isOnly(tagResumeKeyword):
		return OptInByYes, here
	case inWords && meaning.Maybe(model.OptOut):
		return OptOutInDoubt, here
	case c.OptedOutAnywhere && meaning.Sure(model.OptIn) && !meaning.Maybe(model.Upset):
		return OptIn, s.channels(model.OptIn, via)
	}
	return ConsentUnchanged, Channels{}
}

// optsOut settles a doubt by the clauses: "stop texting me, email me instead" holds a plain request.
func (s *scan) optsOut(meaning model.Reading) bool {
	if meaning.Sure(model.OptOut) || !meaning.Maybe(model.OptOut) {
		return meaning.Sure(model.OptOut)
	}
	for clause := range s.spans(s.whole(), shapeBreak) {
		if clause.to-clause.from > 2 && s.meaning(clause).Sure(model.OptOut) { // a lone word is for the keywords
			return true
		}
	}
	return false
}
