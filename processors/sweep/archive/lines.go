package archive

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// lineReader reads every line as it is. textfile.Lines trims lines and drops
// blank ones, which would change a quoted cell or a mail.
type lineReader struct {
	scanner *bufio.Scanner
	number  int
}

func newLineReader(r io.Reader) *lineReader {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, sniffBytes), maxLineBytes)
	scanner.Split(splitLine)
	return &lineReader{scanner: scanner}
}

func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), bytes.TrimSuffix(data, []byte("\x1a")), nil
	case end < 0:
		return 0, nil, nil
	case data[end] == '\n':
		return end + 1, data[:end], nil
	case len(data) < end+3 && !atEOF:
		return 0, nil, nil
	}
	// A CRLF file written in text mode on Windows has two returns.
	for _, ending := range []string{"\r\r\n", "\r\n"} {
		if bytes.HasPrefix(data[end:], []byte(ending)) {
			return end + len(ending), data[:end], nil
		}
	}
	return end + 1, data[:end], nil
}

// next returns a line that is valid until the next call.
func (l *lineReader) next() ([]byte, bool) {
	if !l.scanner.Scan() {
		return nil, false
	}
	l.number++
	// Files that were joined together have a mark at the start of each.
	return bytes.TrimPrefix(l.scanner.Bytes(), []byte(byteOrderMark)), true
}

func (l *lineReader) err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return errorAt(l.number+1, "the line is over the limit of %d MiB", maxLineBytes>>20)
	}
	return l.scanner.Err()
}
