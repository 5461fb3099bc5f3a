// Package textfile reads text however it was saved: gzipped, with a byte-order
// mark, in UTF-16, or with any of the three line endings.
package textfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open returns the text as UTF-8. Bytes that claim no other encoding pass as they are.
func Open(r io.Reader) (*bufio.Reader, error) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	head, _ := buffered.Peek(2) // a short read is the caller's to meet
	if string(head) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, fmt.Errorf("damaged gzip file: %w", err)
		}
		buffered = bufio.NewReaderSize(unzipped, 64<<10)
		head, _ = buffered.Peek(2)
	}
	if len(head) < 2 {
		return buffered, nil
	}
	order := unicode.LittleEndian
	switch {
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	default:
		return buffered, nil
	}
	return bufio.NewReader(transform.NewReader(buffered, unicode.UTF16(order, unicode.UseBOM).NewDecoder())), nil
}

// ReadAll reads a whole text of at most limit bytes, with its lines ending in
// a line feed.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	text, err := Open(r)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(text, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("the file is over the limit of %d KiB", limit>>10)
	}
	data = ToUTF8(bytes.TrimPrefix(data, byteOrderMark))
	return bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), nil
}

// ToUTF8 takes text that is not UTF-8 as Windows-1252.
func ToUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	converted, _ := charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a meaning
	return converted
}

var byteOrderMark = []byte("\uFEFF")

// Lines reads the lines of a text that are not blank.
type Lines struct {
	text   *bufio.Reader
	limit  int
	line   []byte
	number int
	// afterReturn is set when a line feed would only finish the last line's ending.
	afterReturn bool
}

// NewLines reads lines from text. Of a line longer than limit it keeps
// limit+1 bytes, so that the caller can see the excess without holding it.
func NewLines(text *bufio.Reader, limit int) *Lines { return &Lines{text: text, limit: limit} }

// Next returns a line, trimmed and valid until the next call, and its number.
// At the end it returns io.EOF.
func (l *Lines) Next() ([]byte, int, error) {
	for {
		err := l.read()
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, l.number, err
		}
		if len(l.line) > l.limit {
			return l.line, l.number, nil
		}
		// Files that were joined together have a mark at the start of each.
		if line := bytes.Trim(bytes.TrimPrefix(l.line, byteOrderMark), " \t\x1a"); len(line) > 0 {
			return line, l.number, nil
		}
		if err != nil {
			return nil, l.number, err
		}
	}
}

// Buffered reports whether more input can be read without waiting.
func (l *Lines) Buffered() bool { return l.text.Buffered() > 1 }

func (l *Lines) read() error {
	l.line = l.line[:0]
	l.number++
	for {
		if _, err := l.text.Peek(1); err != nil {
			return err
		}
		chunk, _ := l.text.Peek(l.text.Buffered())
		if l.afterReturn && chunk[0] == '\n' {
			l.afterReturn = false
			_, _ = l.text.Discard(1) // buffered bytes cannot fail to go
			continue
		}
		end := bytes.IndexAny(chunk, "\r\n")
		l.afterReturn = end >= 0 && chunk[end] == '\r'
		used := len(chunk)
		if end >= 0 {
			chunk, used = chunk[:end], end+1
		}
		l.line = append(l.line, chunk[:min(len(chunk), l.limit+1-len(l.line))]...)
		_, _ = l.text.Discard(used)
		if end >= 0 {
			return nil
		}
	}
}
