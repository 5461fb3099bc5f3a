package wire

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/events"
)

const (
	isRequired = "is required"
	notUTF8    = "is not valid UTF-8"
	useRFC3339 = "use a time such as 2026-09-01T16:00:00Z"
)

// lenient lets through the half surrogate pair that a clipped emoji leaves in
// valid JSON. Bytes that are not UTF-8 are refused before decoding.
var lenient = jsontext.AllowInvalidUTF8(true)

func tooLong(size, limit int) string {
	return fmt.Sprintf("is %d bytes long; the limit is %d", size, limit)
}

func quote(value string) string { return strconv.Quote(Clip(value, 60)) }

func kindName(k jsontext.Kind) string {
	switch k {
	case '"':
		return "a string"
	case '0':
		return "a number"
	case '[':
		return "a list"
	case '{':
		return "an object"
	case 'n':
		return "null"
	default:
		return "true or false"
	}
}

func typeName(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[time.Time]():
		return "a time such as 2026-09-01T16:00:00Z"
	case kind == reflect.String:
		return "a string"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Int:
		return "a whole number"
	case kind == reflect.Slice:
		return "a list of strings"
	default:
		return "an object"
	}
}

// fieldAt names the member that a JSON pointer leads to, below root.
func fieldAt(root string, pointer jsontext.Pointer) string {
	const levels = 3
	var path []string
	if root != "" {
		path = append(path, root)
	}
	for token := range pointer.Tokens() {
		if len(path) == levels {
			break
		}
		path = append(path, cmp.Or(token, `""`))
	}
	if len(path) == 0 {
		return wholeEvent
	}
	return strings.Join(path, ".")
}

// failJSON turns a decoder's error into a fault that names the field.
func (in *Input) failJSON(root string, err error) {
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok && semantic.GoType != nil {
		cause := "must be " + typeName(semantic.GoType)
		if semantic.JSONKind != 0 && semantic.JSONKind != '"' && semantic.Err == nil {
			cause += ", not " + kindName(semantic.JSONKind)
		}
		in.fail(fieldAt(root, semantic.JSONPointer), cause)
		return
	}
	field, detail := fieldAt(root, ""), err.Error()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		field = fieldAt(root, syntax.JSONPointer)
		detail = fmt.Sprintf("%v near byte %d", syntax.Err, syntax.ByteOffset)
	}
	switch {
	case errors.Is(err, errNotObject):
		in.fail(field, "must be a JSON object")
	case errors.Is(err, jsontext.ErrDuplicateName):
		in.fail(field, "is given twice")
	case errors.Is(err, io.EOF):
		in.fail(field, "is empty; it must be a JSON object")
	default:
		in.fail(field, "is not valid JSON: "+strings.ToValidUTF8(detail, "\uFFFD"))
	}
}

// checkBytes enforces the limits on size, encoding and depth. Ordinary events
// pass on two quick scans; only a suspect is walked to find the field.
func (in *Input) checkBytes(root string, body []byte) {
	if len(body) > events.MaxEventBytes {
		in.fail(wholeEvent, tooLong(len(body), events.MaxEventBytes)+" (256 KiB)")
		return
	}
	opens := bytes.Count(body, []byte("[")) + bytes.Count(body, []byte("{"))
	if opens <= events.MaxDepth && utf8.Valid(body) {
		return
	}
	dec := jsontext.NewDecoder(bytes.NewBuffer(body), lenient)
	for {
		start := dec.InputOffset()
		if _, err := dec.ReadToken(); err != nil {
			return // the decoder proper reports broken JSON
		}
		if dec.StackDepth() > events.MaxDepth {
			field := fieldAt(root, dec.StackPointer())
			in.fail(field, fmt.Sprintf("is nested more than %d levels deep", events.MaxDepth))
			return
		}
		if !utf8.Valid(body[start:dec.InputOffset()]) {
			in.fail(fieldAt(root, dec.StackPointer()), notUTF8)
			return
		}
	}
}
