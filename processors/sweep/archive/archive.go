// Package archive reads exports of past conversations, in the formats and
// spellings that people have them in, and sorts their messages into threads.
// Every row is kept, or counted with the reason why not.
package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/tacet-gate/tacet/processors/textfile"
)

// Limits on what one sweep holds in memory.
const (
	maxMessages  = 5_000_000
	maxHeldBytes = 1 << 30
	maxLineBytes = 16 << 20 // also one JSON object, and the part of a mail that is read
	sniffBytes   = 64 << 10
)

// Options settle what the files leave open.
type Options struct {
	Format    Format            // empty: tell from the content
	Columns   map[string]string // a field's name to its column's heading
	DateOrder DateOrder
	Zone      *time.Location // of times that name none; default UTC
	// Us and Staff hold numbers, addresses, @domains, names or values of the
	// direction column. Staff are among us, and wrote by hand.
	Us, Staff []string
}

// Archive gathers messages from any number of files.
type Archive struct {
	options   Options
	columns   columnNames
	us, staff roster
	parties   directory
	sources   []*Source
	messages  []*Message
	pages     []page
	heldBytes int
	// conversations counts those that came as a list, to name the ones with no id.
	conversations int
}

// New checks the options and returns an empty archive.
func New(options Options) (*Archive, error) {
	options.Zone = cmp.Or(options.Zone, time.UTC)
	columns, err := newColumnNames(options.Columns)
	if err = errors.Join(err, options.Format.check(), options.DateOrder.check()); err != nil {
		return nil, err
	}
	return &Archive{
		options: options, columns: columns, parties: newDirectory(),
		us: newRoster(options.Us, options.Staff), staff: newRoster(options.Staff),
	}, nil
}

// Read adds a file's messages. The name is for the report and for errors.
func (a *Archive) Read(name string, r io.Reader) error {
	f := &file{Archive: a, source: &Source{Name: name}, dates: dateReader{zone: a.options.Zone, order: a.options.DateOrder}}
	err := f.read(r)
	if err == nil {
		err = f.finish()
	}
	if err != nil {
		return f.source.locate(err)
	}
	a.sources, a.messages = append(a.sources, f.source), append(a.messages, f.kept...)
	return nil
}

func (f *file) read(r io.Reader) error {
	text, err := textfile.Open(r)
	if err != nil {
		return err
	}
	text = bufio.NewReaderSize(text, sniffBytes)
	if mark, _ := text.Peek(len(byteOrderMark)); string(mark) == byteOrderMark {
		_, _ = text.Discard(len(mark)) // it was just peeked
	}
	head, err := text.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	head = bytes.TrimLeft(head, " \t\r\n")
	if err := refuseNonText(head); err != nil {
		return err
	}
	head = head[len(remarks.Find(head)):]
	switch f.source.Format = cmp.Or(f.options.Format, sniff(head)); f.source.Format {
	case CSV, TSV:
		return f.readTable(text)
	case Mbox:
		return f.readMailbox(text)
	default:
		return f.readJSON(text, head)
	}
}

// lineError is a fault at one line of a file.
type lineError struct {
	line  int
	cause string
}

func (e *lineError) Error() string { return e.cause }

func errorAt(line int, format string, args ...any) error {
	return &lineError{line, fmt.Sprintf(format, args...)}
}
