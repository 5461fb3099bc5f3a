package archive

import (
	"bytes"
	"cmp"
	"errors"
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

// mailSeparator wants a time, since not every program escapes "From " in a body.
var mailSeparator = regexp.MustCompile(`^From \S* +(?:\w{3},? +\w+ +\w+ .*)?\d\d?:\d\d|^From \S+ +\d{4}-\d\d-\d\d`)

func (f *file) readMailbox(text io.Reader) error {
	lines := newLineReader(text)
	var raw []byte
	start, separator := 1, ""
	for {
		line, more := lines.next()
		if more && (!bytes.HasPrefix(line, []byte("From ")) || !mailSeparator.Match(line)) {
			if bytes.HasPrefix(bytes.TrimLeft(line, ">"), []byte("From ")) {
				line = bytes.TrimPrefix(line, []byte(">"))
			}
			// What lies past the limit is attachments.
			if len(raw) < maxLineBytes && len(raw)+len(line) > 0 {
				raw = append(append(raw, line...), '\n')
			}
			continue
		}
		if len(raw) > 0 || separator != "" {
			if err := f.addMail(start, separator, append(raw, '\n')); err != nil {
				return err
			}
		}
		if !more {
			return lines.err()
		}
		raw, start, separator = raw[:0], lines.number, string(line)
	}
}

func (f *file) addMail(line int, separator string, raw []byte) error {
	entity, err := message.Read(bytes.NewReader(raw))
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
	_, stamp, _ := strings.Cut(strings.TrimPrefix(separator, "From "), " ")
	if date, err := h.Date(); err == nil && date.Unix() > 0 && !endsInZoneName.MatchString(h.Get("Date")) {
		m.millis, m.hasClock = date.UnixMilli(), true
	} else if f.dates.read(m, h.Get("Date")) != nil && f.dates.read(m, stamp) != nil && h.Has("Date") {
		f.source.unreadable(line, "its time cannot be read", quote(h.Get("Date")))
		return nil
	}
	readBody(m, entity)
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
// mail it keeps what came before the damage.
func readBody(m *Message, entity *message.Entity) {
	const deepest = 16
	_ = entity.Walk(func(path []int, part *message.Entity, _ error) error {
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
			m.Text = partText(part)
		case mediaType == "text/html" && m.Mail.HTML == "":
			m.Mail.HTML = partText(part)
		case strings.HasPrefix(mediaType, "image/") && part.Header.Get("Content-Id") == "":
			m.HasMedia = true // a logo in a signature has an id
		}
		return nil
	})
	if m.Text != "" {
		m.Mail.HTML = ""
	}
}

func partText(part *message.Entity) string {
	body, _ := io.ReadAll(io.LimitReader(part.Body, events.MaxEventBytes))
	if len(body) == events.MaxEventBytes {
		body = body[:max(0, bytes.LastIndexAny(body, " \n>"))] // not in the middle of a character
	}
	return string(bytes.TrimSpace(textfile.ToUTF8(body)))
}
