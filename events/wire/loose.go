package wire

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// This file reads what a JSON decoder stops at: a key given twice, a raw line
// break in a string, any depth, a body that ends halfway. It copies nothing but
// the strings that it is asked for.

const jsonSpace = " \t\r\n"

// looseMembers yields an object's names and raw values, and nothing for another value.
func looseMembers(object []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		rest, isObject := bytes.CutPrefix(bytes.TrimLeft(object, jsonSpace), []byte("{"))
		for isObject {
			var name, value []byte
			if name, rest = nextValue(rest); len(name) == 0 {
				return
			}
			if value, rest = nextValue(rest); !yield(looseText(name), value) {
				return
			}
		}
	}
}

// looseItems yields a list's raw values. Any other value but null is a list of one.
func looseItems(list []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		rest, isList := bytes.CutPrefix(list, []byte("["))
		if !isList {
			if len(list) > 0 && string(list) != "null" {
				yield(list)
			}
			return
		}
		for {
			var item []byte
			if item, rest = nextValue(rest); len(item) == 0 || !yield(item) {
				return
			}
		}
	}
}

// nextValue passes over separators and cuts off one value, which is empty at a closing bracket.
func nextValue(text []byte) (value, rest []byte) {
	text = bytes.TrimLeft(text, jsonSpace+",:")
	depth, inString := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case inString && c == '\\':
			i++
			continue
		case c == '"':
			inString = !inString
		case inString:
			continue
		case c == '{' || c == '[':
			depth++
		case depth > 0 && (c == '}' || c == ']'):
			depth--
		case depth == 0 && (c == '}' || c == ']' || c == ',' || c == ':'):
			return bytes.TrimRight(text[:i], jsonSpace), text[i:]
		default:
			continue
		}
		if depth == 0 && !inString {
			return text[:i+1], text[i+1:]
		}
	}
	return text, nil
}

// looseText is a string's text, or a number or a word as it was written. A list, an object and null have none.
func looseText(value []byte) string { return string(looseBytes(value)) }

func looseBytes(value []byte) []byte {
	if len(value) == 0 || value[0] == '{' || value[0] == '[' || string(value) == "null" {
		return nil
	}
	text := make([]byte, 0, len(value))
	if value[0] != '"' {
		return appendUTF8(text, value)
	}
	for rest := value[1:]; ; {
		end := bytes.IndexAny(rest, `"\`)
		if end < 0 {
			return appendUTF8(text, rest)
		}
		if text = appendUTF8(text, rest[:end]); rest[end] == '"' {
			return text
		}
		text, rest = appendEscape(text, rest[end:])
	}
}

// appendEscape reads the escape at the start of text. An unknown one loses its backslash.
func appendEscape(to, text []byte) (appended, rest []byte) {
	const letters, meanings = `"\/bfnrt`, "\"\\/\b\f\n\r\t"
	if first, rest, ok := cutCodeUnit(text); ok {
		second, after, _ := cutCodeUnit(rest)
		if pair := utf16.DecodeRune(first, second); pair != utf8.RuneError {
			return utf8.AppendRune(to, pair), after
		}
		return utf8.AppendRune(to, first), rest
	}
	if len(text) > 1 {
		if i := strings.IndexByte(letters, text[1]); i >= 0 {
			return append(to, meanings[i]), text[2:]
		}
	}
	return to, text[1:]
}

func cutCodeUnit(text []byte) (unit rune, rest []byte, ok bool) {
	const size = len(`\u0000`)
	if len(text) < size || text[0] != '\\' || text[1] != 'u' {
		return 0, text, false
	}
	number, err := strconv.ParseUint(string(text[2:size]), 16, 16)
	return rune(number), text[size:], err == nil
}

// appendUTF8 takes each byte that is not UTF-8 as Windows-1252, which covers Latin-1.
func appendUTF8(to, text []byte) []byte {
	if utf8.Valid(text) {
		return append(to, text...)
	}
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
		}
		to, text = utf8.AppendRune(to, r), text[size:]
	}
	return to
}

// scanLoosely is scanEnvelope for an event that has a fault. Of two members with one name, the first counts.
func scanLoosely(body []byte) *envelope {
	e := &envelope{}
	for name, value := range looseMembers(body) {
		if attr := e.attribute(name); attr != nil && !attr.present() {
			attr.value = looseText(value)
		} else if name == "data" && e.data == nil && string(value) != "null" {
			e.data = value
		}
	}
	return e
}
