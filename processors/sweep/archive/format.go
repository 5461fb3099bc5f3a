package archive

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
)

// Format is a kind of export.
type Format string

// The formats.
const (
	CSV    Format = "csv"
	TSV    Format = "tsv"
	Twilio Format = "twilio"
	Chat   Format = "chat"
	Mbox   Format = "mbox"
	Events Format = "events"

	// someJSON stands until a record shows which of the three it is.
	someJSON Format = "json"
)

const byteOrderMark = "\uFEFF"

func (f Format) check() error {
	switch f {
	case "", CSV, TSV, Twilio, Chat, Mbox, Events:
		return nil
	}
	return fmt.Errorf("--format is %q; use csv, tsv, twilio, chat, mbox or events", string(f))
}

var (
	jsonOpening = regexp.MustCompile(`^(\{\s*["}]|\[\s*[\[{\]])`)
	// remarks are the comments and Markdown fences that come with pasted JSON.
	remarks    = regexp.MustCompile("^((//|#|```)[^\r\n]*\\s*)+")
	headerLine = regexp.MustCompile(`^[A-Za-z][\w-]*:`)
	fromHeader = regexp.MustCompile(`(?i)(^|[\r\n])from:[^\r\n]*@`)
)

func sniff(head []byte) Format {
	switch {
	case jsonOpening.Match(head):
		return someJSON
	case startsMailbox(head), headerLine.Match(head) && fromHeader.Match(firstParagraph(head)):
		return Mbox
	}
	return CSV
}

func firstParagraph(text []byte) []byte {
	text, _, _ = bytes.Cut(text, []byte("\n\n"))
	text, _, _ = bytes.Cut(text, []byte("\r\n\r\n"))
	return text
}

func refuseNonText(head []byte) error {
	switch {
	case len(head) == 0:
		return errors.New("the file is empty")
	case bytes.HasPrefix(head, []byte("PK\x03\x04")), bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("this is a workbook or a zip archive; save the sheet as CSV, or unpack the archive")
	case bytes.HasPrefix(head, []byte("%PDF")), bytes.IndexByte(head[:min(len(head), 64)], 0) >= 0:
		return errors.New("this is not text; export the messages as CSV, JSON or mbox")
	}
	return nil
}
