package lab

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/tacet-gate/tacet/processors/textfile"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// MaxBytes is the size of the largest YAML file, and of one line of JSON Lines.
const MaxBytes = 4 << 20

// Read yields the cases of a file: a YAML list or JSON Lines, gzipped or not.
// It stops at the first mistake, which names the file and the line.
func Read(file string, r io.Reader) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		more := true
		visit := func(n *yamlfile.Node) bool {
			c, err := readCase(file, n)
			more = yield(c, err) && err == nil
			return more
		}
		text, err := textfile.Open(r)
		if err == nil && isJSONLines(text) {
			err = readLines(file, text, visit)
		} else if err == nil {
			err = readYAML(file, text, visit)
		}
		if _, located := errors.AsType[*yamlfile.Error](err); err != nil && !located {
			err = fmt.Errorf("%s: %w", file, err)
		}
		if err != nil && more {
			yield(nil, err)
		}
	}
}

// isJSONLines looks for an object that opens and goes on in the first line.
func isJSONLines(text *bufio.Reader) bool {
	head, _ := text.Peek(1024)
	rest, opens := bytes.CutPrefix(bytes.TrimLeft(head, "\uFEFF \t\r\n"), []byte("{"))
	return opens && bytes.HasPrefix(bytes.TrimLeft(rest, " "), []byte(`"`))
}

func readYAML(file string, text io.Reader, visit func(*yamlfile.Node) bool) error {
	source, err := textfile.ReadAll(text, MaxBytes)
	if err != nil {
		return err
	}
	documents, err := yamlfile.Parse(file, source)
	if err != nil {
		return err
	}
	for _, document := range documents {
		for _, n := range document.AsList() {
			if !visit(n) {
				return nil
			}
		}
	}
	return nil
}

func readLines(file string, text *bufio.Reader, visit func(*yamlfile.Node) bool) error {
	lines := textfile.NewLines(text, MaxBytes)
	for {
		line, number, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if len(line) > MaxBytes {
			return &yamlfile.Error{File: file, Line: number, Message: fmt.Sprintf("the line is over the limit of %d KiB", MaxBytes>>10)}
		}
		n, err := yamlfile.ParseJSON(file, number, textfile.ToUTF8(line))
		if err != nil || !visit(n) {
			return err
		}
	}
}
