package read

import (
	"slices"
	"strings"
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
func (s *scan) consent(text string, via medium, c *Context) (Consent, Channels) {
	here := Channels{Own: true}
	// With a question mark, a keyword is no longer unmistakable.
	plain := s.shapes&shapeQuestion == 0
	k := s.keyword()
	isCommand := k.tags&tagStopKeyword != 0 && strings.HasPrefix(strings.TrimSpace(text), "/")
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
	if named, found := s.requests(tagOptOut, tagNotOptOut, via, c.Quotable); found && byKeyword != OptOut {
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
	}
	if named, found := s.requests(tagOptIn, tagException|tagNotOptIn, via, nil); found && c.OptedOutAnywhere {
		return OptIn, named
	}
	return ConsentUnchanged, Channels{}
}
