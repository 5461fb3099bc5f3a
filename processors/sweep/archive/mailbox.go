package archive

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message"
	_ "github.com/emersion/go-message/charset" // mail comes in every character set
	"github.com/emersion/go-message/mail"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/textfile"
)

func (f *file) readMailbox(text io.Reader) error {
	if err := newMailScanner(text).each(f.addMail); err != nil {
		return err
	}
	if len(f.partlyRead) > 0 {
		f.source.warn(fmt.Sprintf("Only the start of a mail's text was read, since it is damaged or over 256 KiB, "+
			"or lies past the mail's first %d MiB. Mails affected: %d, the first on line %d.", maxLineBytes>>20, len(f.partlyRead), f.partlyRead[0]))
	}
	return nil
}

func (f *file) addMail(raw *rawMail) error {
	line := raw.line
	entity, err := message.Read(bytes.NewReader(append(raw.text, '\n')))
	if entity == nil {
		f.source.unreadable(line, "its headers cannot be read", wire.Clip(err.Error(), 100))
		return nil
	}
	h := mail.Header{Header: entity.Header}
	m := &Message{Line: int32(line), channel: label("email"), id: hashID(h.Get("Message-Id")), Mail: &Mail{
		From: headerText(h, "From"), Subject: headerText(h, "Subject"), Headers: tellingHeaders(h),
		inReplyTo: hashID(h.Get("In-Reply-To")),
	}}
	labels := strings.Split(h.Get("X-Gmail-Labels"), ",")
	m.from, m.to = f.firstOutsider(h, "From"), cmp.Or(f.firstOutsider(h, "To"), f.firstOutsider(h, "Cc"))
	switch {
	case m.from == nil:
		f.source.unreadable(line, "it has no sender", "")
		return nil
	case slices.Contains(labels, "Drafts"), slices.Contains(labels, "Draft"), slices.Contains(labels, "Spam"):
		f.source.skip(line, "labelled as a draft or as spam")
		return nil
	case f.staff.has(m.from):
		m.Role = Staff
	case f.us.has(m.from), slices.Contains(labels, "Sent"):
		m.Role = ours
	}
	_, stamp, _ := strings.Cut(strings.TrimPrefix(raw.separator, "From "), " ")
	if date, err := h.Date(); err == nil && date.Unix() > 0 && !endsInZoneName.MatchString(h.Get("Date")) {
		m.millis, m.hasClock = date.UnixMilli(), true
	} else if f.dates.read(m, h.Get("Date")) != nil && f.dates.read(m, stamp) != nil && h.Has("Date") {
		f.source.unreadable(line, "its time cannot be read", quote(h.Get("Date")))
		return nil
	}
	whole := readBody(m, entity)
	if wordless := m.Text == "" && m.Mail.HTML == ""; !whole || (raw.cut && wordless) {
		f.partlyRead = append(f.partlyRead, line)
	}
	return f.keep(m)
}

// endsInZoneName finds the dates that net/mail would take for UTC.
var endsInZoneName = regexp.MustCompile(`\d:\d\d +[A-Z]+$`)

func headerText(h mail.Header, name string) string {
	text, _ := h.Text(name) // in an unknown character set it comes back as written
	return wire.Clip(string(textfile.ToUTF8([]byte(text))), 1000)
}

var looseAddress = regexp.MustCompile(`[^\s<>,;"():]+@[^\s<>,;"()]+`)

// firstOutsider returns a header's first address that is not ours, or else its first.
func (f *file) firstOutsider(h mail.Header, name string) (first *party) {
	var addresses []string
	list, err := h.AddressList(name)
	for _, entry := range list {
		addresses = append(addresses, entry.Address)
	}
	if err != nil {
		if addresses = looseAddress.FindAllString(h.Get(name), -1); addresses == nil && name == "From" {
			addresses = []string{headerText(h, name)} // such as MAILER-DAEMON
		}
	}
	for _, address := range addresses {
		p := f.parties.find(address)
		if !f.us.has(p) {
			return p
		}
		first = cmp.Or(first, p)
	}
	return first
}

// tellingPrefixes start the headers by which the reader knows a machine's mail.
var tellingPrefixes = []string{
	"auto-submitted", "x-auto", "precedence", "x-precedence", "return-path", "feedback-type", "x-failed-recipients",
	"x-apple-action", "x-ms-exchange-inbox-rules-loop", "x-ms-exchange-message-is-ndr",
}

func tellingHeaders(h mail.Header) (kept []Header) {
	for fields := h.Fields(); fields.Next(); {
		name := strings.ToLower(fields.Key())
		isReport := name == "content-type" && strings.Contains(strings.ToLower(fields.Value()), "report")
		if isReport || slices.ContainsFunc(tellingPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			kept = append(kept, Header{name, wire.Clip(fields.Value(), 200)})
		}
	}
	return kept
}

// readBody takes the first text, or failing that the first HTML. Of a damaged
// mail it keeps what came before the damage. It reports whether that text is whole.
func readBody(m *Message, entity *message.Entity) (whole bool) {
	const deepest = 16
	wholeText, wholeHTML := true, true
	err := entity.Walk(func(path []int, part *message.Entity, _ error) error {
		mediaType, _, _ := strings.Cut(strings.ToLower(part.Header.Get("Content-Type")), ";")
		mediaType = strings.TrimSpace(mediaType)
		attached := strings.HasPrefix(strings.ToLower(part.Header.Get("Content-Disposition")), "attachment")
		switch {
		case len(path) > deepest:
			return errors.ErrUnsupported
		case strings.HasPrefix(mediaType, "multipart/"), strings.Contains(mediaType, "signature"):
		case attached:
			m.HasMedia = true
		case (mediaType == "text/plain" || mediaType == "") && m.Text == "":
			m.Text, wholeText = partText(part)
		case mediaType == "text/html" && m.Mail.HTML == "":
			m.Mail.HTML, wholeHTML = partText(part)
		case strings.HasPrefix(mediaType, "image/") && part.Header.Get("Content-Id") == "":
			m.HasMedia = true // a logo in a signature has an id
		}
		return nil
	})
	if m.Text != "" {
		m.Mail.HTML = ""
		return wholeText
	}
	return wholeText && wholeHTML && (err == nil || m.Mail.HTML != "")
}

func partText(part *message.Entity) (text string, whole bool) {
	body, err := io.ReadAll(io.LimitReader(part.Body, events.MaxEventBytes))
	long := len(body) == events.MaxEventBytes
	if long {
		body = body[:max(0, bytes.LastIndexAny(body, " \n>"))] // not in the middle of a character
	}
	return string(bytes.TrimSpace(textfile.ToUTF8(body))), err == nil && !long
}
