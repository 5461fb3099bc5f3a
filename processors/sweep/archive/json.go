package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/processors/textfile"
)

var lenient = []jsontext.Options{jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)}

func (f *file) readJSON(text io.Reader, head []byte) error {
	j := &jsonFile{file: f, members: map[string]member{}, copies: map[string]int{}}
	if hasRecordPerLine(head) {
		return j.readLines(text)
	}
	return j.readDocument(text)
}

// hasRecordPerLine reports JSON Lines, where a damaged record need not end the file.
func hasRecordPerLine(head []byte) bool {
	end := bytes.IndexAny(head, "\r\n")
	if end < 0 || head[0] != '{' {
		return false
	}
	return jsontext.Value(head[:end]).IsValid(lenient...) || bytes.HasPrefix(bytes.TrimLeft(head[end:], "\r\n"), []byte(`{"`))
}

func (j *jsonFile) readLines(text io.Reader) error {
	lines := newLineReader(text)
	for line, ok := lines.next(); ok; line, ok = lines.next() {
		if line = bytes.Trim(line, " \t,"); len(line) == 0 {
			continue
		}
		if line[0] != '{' && remarks.Match(line) {
			j.source.skip(lines.number, "a comment")
		} else if err := j.addRecord(lines.number, textfile.ToUTF8(line), nil); err != nil {
			return err
		}
	}
	return lines.err()
}

// readDocument streams an array, however long, and takes any other value whole.
func (j *jsonFile) readDocument(text io.Reader) error {
	meter := &meteredReader{text: text}
	dec := jsontext.NewDecoder(meter, lenient...)
	var array *conversation
	for {
		var err error
		var value jsontext.Value
		switch kind := dec.PeekKind(); {
		case kind == '[' && dec.StackDepth() == 0:
			array = &conversation{key: fmt.Sprint(len(j.sources), " ", dec.InputOffset()), bare: true}
			_, err = dec.ReadToken()
		case kind == ']':
			array = nil
			_, err = dec.ReadToken()
		default:
			value, err = dec.ReadValue()
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return documentError(err, meter, dec.InputOffset())
		}
		if line := meter.lineAt(dec.InputOffset() - int64(len(value))); value != nil {
			if err := j.addRecord(line, textfile.ToUTF8(value), array); err != nil {
				return err
			}
		}
	}
}

var errLongRecord = fmt.Errorf("one JSON object is over the limit of %d MiB; write the messages as an array, or one to a line", maxLineBytes>>20)

func documentError(err error, meter *meteredReader, offset int64) error {
	var syntax *jsontext.SyntacticError
	switch {
	case errors.Is(err, errLongRecord):
		return errorAt(meter.lineAt(offset), "%v", errLongRecord)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errorAt(meter.lineAt(meter.read), "the file ends in the middle of its JSON; download it again")
	case errors.As(err, &syntax):
		return errorAt(meter.lineAt(syntax.ByteOffset), "this is not valid JSON: %v", syntax.Err)
	}
	return err
}

// meteredReader knows the line of an offset, and stops a record that has no end.
type meteredReader struct {
	text        io.Reader
	read, asked int64
	breaks      []int64 // line feeds after the offset last asked about
	linesBefore int
}

func (m *meteredReader) Read(p []byte) (int, error) {
	if m.read-m.asked > maxLineBytes+2*sniffBytes {
		return 0, errLongRecord
	}
	n, err := m.text.Read(p[:min(len(p), sniffBytes)])
	for i, b := range p[:n] {
		if b == '\n' {
			m.breaks = append(m.breaks, m.read+int64(i))
		}
	}
	m.read += int64(n)
	return n, err
}

// lineAt takes offsets in rising order.
func (m *meteredReader) lineAt(offset int64) int {
	for m.asked = offset; len(m.breaks) > 0 && m.breaks[0] < offset; m.linesBefore++ {
		m.breaks = m.breaks[1:]
	}
	return m.linesBefore + 1
}
