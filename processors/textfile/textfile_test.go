package textfile

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

const clean = "café\n\nthird\n"

func savedForms(t *testing.T) map[string]string {
	t.Helper()
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, err := unicode.UTF16(order, mark).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	fmt.Fprint(w, utf16(unicode.LittleEndian, unicode.UseBOM))
	w.Close()
	return map[string]string{
		"clean": clean, "mark": "\uFEFF" + clean, "gzip": zipped.String(),
		"crlf": strings.ReplaceAll(clean, "\n", "\r\n"), "cr": strings.ReplaceAll(clean, "\n", "\r"),
		"utf-16be": utf16(unicode.BigEndian, unicode.UseBOM), "utf-16le unmarked": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
	}
}

func TestReadAll(t *testing.T) {
	forms := savedForms(t)
	forms["windows-1252"] = "caf\xe9\n\nthird\n"
	for name, saved := range forms {
		if got, err := ReadAll(strings.NewReader(saved), 100); string(got) != clean {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	if _, err := ReadAll(strings.NewReader(strings.Repeat("a", 1025)), 1024); err == nil {
		t.Error("a file past the limit was read")
	}
}

func numbered(t *testing.T, saved string, limit int) string {
	t.Helper()
	text, err := Open(iotest.OneByteReader(strings.NewReader(saved)))
	if err != nil {
		t.Fatal(err)
	}
	var got string
	for lines := NewLines(text, limit); ; {
		line, number, err := lines.Next()
		if err != nil {
			return got + err.Error()
		}
		got += fmt.Sprintf("%d:%s ", number, line)
	}
}

func TestLines(t *testing.T) {
	for name, saved := range savedForms(t) {
		if got := numbered(t, saved, 100); got != "1:café 3:third EOF" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := numbered(t, "far too long\nok", 4); got != "1:far t 2:ok EOF" {
		t.Errorf("past the limit: got %q", got)
	}
}
