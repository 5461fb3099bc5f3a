// Package mail finds a person's new words in a message, and tells the notices
// that machines send from what people write. Everything in it is deterministic
// and linear in its input. In doubt it keeps text and says "a person": junk
// costs one needless reply, while a cut may hide a question.
package mail

import (
	"io"
	"mime"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// Message is an inbound message on any channel. Header names may be in any
// letter case, From and Subject may be only among the headers, and Text is the
// result of NewText.
type Message struct {
	Channel, From, Subject, Text string
	Headers                      map[string]string
}

// maxHeaderBytes is as much of a header as is read; what matters comes first.
const maxHeaderBytes = 1024

// header returns a header's value. Among names that differ only in case the
// least wins, so that map order cannot matter.
func (m Message) header(name string) string {
	var chosen, value string
	for key, candidate := range m.Headers {
		if strings.EqualFold(key, name) && (chosen == "" || key < chosen) {
			chosen, value = key, candidate
		}
	}
	return value
}

func (m Message) sender() string  { return m.field(m.From, "from") }
func (m Message) subject() string { return m.field(m.Subject, "subject") }

func (m Message) field(value, header string) string {
	if value == "" {
		value = m.header(header)
	}
	return strings.TrimSpace(decodeWords(clip(value, maxHeaderBytes)))
}

// decodeWords undoes RFC 2047. A charset that is not known is read as it
// stands, which still shows a prefix written in ASCII.
func decodeWords(value string) string {
	if !strings.Contains(value, "=?") {
		return value
	}
	decoder := mime.WordDecoder{CharsetReader: func(charset string, input io.Reader) (io.Reader, error) {
		if encoding, err := htmlindex.Get(charset); err == nil {
			input = encoding.NewDecoder().Reader(input)
		}
		return input, nil
	}}
	decoded, err := decoder.DecodeHeader(value)
	if err != nil {
		return value
	}
	return decoded
}

func clip(text string, limit int) string { return text[:min(len(text), limit)] }
