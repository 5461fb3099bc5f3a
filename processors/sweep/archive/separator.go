package archive

import (
	"bytes"
	"io"
	"regexp"
)

// Not every program escapes "From " in a body, and not every one writes an
// address and a date after it. So the lines that follow decide what it is.
var (
	fromLine = regexp.MustCompile(`^From( +[^ :]|\s*$)`)
	// fullSeparator has a sender and a whole date, as in "From a@b Wed Mar  4 15:00:00 2026".
	fullSeparator = regexp.MustCompile(`^From \S* +\w{3} +\w{3} +\d\d? +\d\d?:\d\d(:\d\d)?( +[A-Z+-]\w+)? +\d{4}( +[A-Z+-]\w+)?\s*$`)
	// shortSeparator has no more than an address, or has a date in some other form.
	shortSeparator = regexp.MustCompile(
		`^From\s*(\S*@\S*|-|<>|MAILER-DAEMON)?\s*$|^From \S* +(\w{3},? +\w+ +\w+ .*)?\d\d?:\d\d|^From \S+ +\d{4}-\d\d-\d\d`)

	addressHeader = regexp.MustCompile(`(?im)^from:|^(to|cc):.*(\n[ \t].*)*@`)
	// transportHeader is one that a mail client does not quote when it forwards.
	transportHeader = regexp.MustCompile(`(?im)^(received|return-path|delivered-to|message-id|mime-version|x-gm-thrid):`)
	enclosedMail    = regexp.MustCompile(`(?im)^content-type:\s*(message/rfc822|text/rfc822-headers).*\n(.+\n)*\n\z`)
)

// mailScanner cuts a mailbox into mails.
type mailScanner struct {
	lines *lineReader
	line  []byte // read, and not yet placed
	more  bool
}

// rawMail is a mail as the mailbox holds it.
type rawMail struct {
	line      int
	separator string // empty for a lone .eml
	text      []byte
	cut       bool // it ran past maxLineBytes
}

func (m *rawMail) add(line []byte) {
	if m.separator != "" && bytes.HasPrefix(bytes.TrimLeft(line, ">"), []byte("From ")) {
		line = bytes.TrimPrefix(line, []byte(">"))
	}
	switch {
	case len(m.text) >= maxLineBytes:
		m.cut = true
	case len(m.text)+len(line) > 0:
		m.text = append(append(m.text, line...), '\n')
	}
}

func (m *rawMail) isEmpty() bool { return len(m.text) == 0 && m.separator == "" }

func newMailScanner(text io.Reader) *mailScanner {
	s := &mailScanner{lines: newLineReader(text)}
	s.advance()
	return s
}

func (s *mailScanner) advance() { s.line, s.more = s.lines.next() }

func (s *mailScanner) atFromLine() bool {
	return s.more && bytes.HasPrefix(s.line, []byte("From")) && fromLine.Match(s.line)
}

// each calls visit with every mail, whose text is valid only during the call.
func (s *mailScanner) each(visit func(*rawMail) error) error {
	mail := &rawMail{line: 1}
	for s.more {
		if !s.atFromLine() {
			mail.add(s.line)
			s.advance()
			continue
		}
		number := s.lines.number
		from, headers := s.takeFromLine()
		if !mail.isEmpty() && !s.separates(mail.text, from, headers) {
			mail.add(from)
		} else {
			if err := visitUnlessEmpty(mail, visit); err != nil {
				return err
			}
			mail = &rawMail{line: number, separator: string(from), text: mail.text[:0]}
		}
		for line := range bytes.Lines(headers) {
			mail.add(line[:len(line)-1])
		}
	}
	if err := s.lines.err(); err != nil {
		return err
	}
	return visitUnlessEmpty(mail, visit)
}

func visitUnlessEmpty(mail *rawMail, visit func(*rawMail) error) error {
	if mail.isEmpty() {
		return nil
	}
	return visit(mail)
}

// takeFromLine returns the current line, and the headers that come right after it.
func (s *mailScanner) takeFromLine() (from, headers []byte) {
	from = bytes.Clone(s.line)
	for s.advance(); s.more && len(headers) < maxLineBytes; s.advance() {
		folded := len(headers) > 0 && len(s.line) > 0 && (s.line[0] == ' ' || s.line[0] == '\t')
		if !folded && !headerLine.Match(s.line) {
			break
		}
		headers = append(append(headers, s.line...), '\n')
	}
	return from, headers
}

// separates reports whether a From line starts a new mail, given the text before it.
func (s *mailScanner) separates(before, from, headers []byte) bool {
	const longestPartHeader = 1000
	switch {
	case endsInEnclosure(before[max(0, len(before)-longestPartHeader):]):
		return false
	case fullSeparator.Match(from):
		proseFollows := len(headers) == 0 && len(s.line) > 0 && !s.atFromLine()
		return !proseFollows
	case shortSeparator.Match(from):
		return addressHeader.Match(headers) || transportHeader.Match(headers)
	}
	introduces := bytes.HasSuffix(bytes.TrimSpace(from), []byte(":"))
	return !introduces && addressHeader.Match(headers) && transportHeader.Match(headers)
}

// endsInEnclosure reports whether an attached mail comes next, which may have kept its own separator.
func endsInEnclosure(text []byte) bool {
	return bytes.HasSuffix(text, []byte("\n\n")) && enclosedMail.Match(text)
}

// startsMailbox reports whether a file's first line is a separator.
func startsMailbox(head []byte) bool {
	s := newMailScanner(bytes.NewReader(head))
	if !s.atFromLine() {
		return false
	}
	from, headers := s.takeFromLine()
	return fullSeparator.Match(from) || s.separates(nil, from, headers)
}
