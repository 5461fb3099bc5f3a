package wire

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/events"
)

// envelope holds a CloudEvent's attributes as they were written.
type envelope struct {
	specVersion, eventType, id, source, subject attribute
	time, recordedTime, dataBase64, cut         attribute

	data []byte
	// broken is why the JSON could not be read to its end.
	broken error
}

type attribute struct {
	value   string
	problem string // why it cannot be used
}

func (a attribute) present() bool { return a.value != "" || a.problem != "" }

func (e *envelope) attribute(name string) *attribute {
	switch name {
	case "specversion":
		return &e.specVersion
	case "type":
		return &e.eventType
	case "id":
		return &e.id
	case "source":
		return &e.source
	case "subject":
		return &e.subject
	case "time":
		return &e.time
	case "recordedtime":
		return &e.recordedTime
	case "data_base64":
		return &e.dataBase64
	case "tacetcut":
		return &e.cut
	}
	return nil
}

var errNotObject = errors.New("not an object")

// scanEnvelope reads member by member, so that an event that breaks halfway
// keeps the attributes that came before the break.
func scanEnvelope(body []byte) *envelope {
	e := &envelope{}
	e.read(body)
	return e
}

// scanner is a decoder with its source, pooled because making one costs more than using it.
type scanner struct {
	source  bytes.Buffer
	decoder jsontext.Decoder
}

var scanners = sync.Pool{New: func() any { return new(scanner) }}

func (e *envelope) read(body []byte) {
	s := scanners.Get().(*scanner)
	s.source = *bytes.NewBuffer(body)
	s.decoder.Reset(&s.source, lenient)
	e.broken = e.scan(&s.decoder, body)
	scanners.Put(s)
}

func (e *envelope) scan(dec *jsontext.Decoder, body []byte) error {
	if open, err := dec.ReadToken(); err != nil {
		return err
	} else if open.Kind() != '{' {
		return errNotObject
	}
	for dec.PeekKind() != '}' {
		token, err := dec.ReadToken()
		if err != nil {
			return err
		}
		name := token.String()
		isData, attr := name == "data", e.attribute(name)
		value, err := dec.ReadValue()
		if err != nil {
			return err
		}
		if isData {
			end := int(dec.InputOffset())
			e.data = body[end-len(value) : end]
		} else if attr != nil {
			*attr = attributeOf(value)
		}
	}
	if _, err := dec.ReadToken(); err != nil {
		return err
	}
	if _, err := dec.ReadToken(); !errors.Is(err, io.EOF) {
		return errors.New("more follows the closing brace")
	}
	return nil
}

func attributeOf(value jsontext.Value) attribute {
	switch {
	case value.Kind() == 'n':
		return attribute{}
	case value.Kind() != '"':
		return attribute{problem: "must be a string, not " + kindName(value.Kind())}
	case !utf8.Valid(value):
		return attribute{problem: notUTF8}
	case bytes.IndexByte(value, '\\') < 0:
		return attribute{value: string(value[1 : len(value)-1])}
	}
	// The scan checked the syntax; half a surrogate pair becomes U+FFFD.
	text, _ := jsontext.AppendUnquote(nil, value)
	return attribute{value: string(text)}
}

// looksStructured tells a CloudEvent from bare data, also when it lacks the
// one attribute that should say so.
func (e *envelope) looksStructured() bool {
	return e.specVersion.present() || strings.HasPrefix(e.eventType.value, "tacet.")
}

// name returns an attribute that identifies the event, or "" after a fault.
func (in *Input) name(field string, a attribute) string {
	switch {
	case a.problem != "":
		in.fail(field, a.problem)
	case a.value == "":
		in.fail(field, isRequired)
	case len(a.value) > events.MaxNameBytes:
		in.fail(field, tooLong(len(a.value), events.MaxNameBytes))
	default:
		return a.value
	}
	return ""
}

func (in *Input) moment(field string, a attribute) time.Time {
	if a.problem != "" {
		in.fail(field, a.problem)
	}
	if a.value == "" {
		return time.Time{}
	}
	t, err := time.Parse(time.RFC3339Nano, strings.ToUpper(a.value))
	if err != nil {
		in.fail(field, fmt.Sprintf("is %s; %s", quote(a.value), useRFC3339))
	}
	return tame(t)
}

// readAttributes takes what every CloudEvent has. It leaves the thread to the caller.
func (in *Input) readAttributes(e *envelope) {
	if version := in.name("specversion", e.specVersion); version != "" && version != events.SpecVersion {
		in.fail("specversion", fmt.Sprintf("is %s; use %q", quote(version), events.SpecVersion))
	}
	in.Type = events.Type(in.name("type", e.eventType))
	in.ID = in.name("id", e.id)
	in.Source = in.name("source", e.source)
	in.Time = in.moment("time", e.time)
	if in.Type == events.TypeInbound && e.cut.value != "" {
		in.Cut = Clip(e.cut.value, events.MaxNameBytes)
		in.fail(in.Cut, "was too long and has been cut, so read the original message")
	}
	if e.data == nil && e.dataBase64.value != "" {
		var err error
		if e.data, err = base64.StdEncoding.DecodeString(e.dataBase64.value); err != nil {
			in.fail("data_base64", "is not base64")
		}
	}
}

// tame brings a time into the years that every format here can hold, so that
// "9999-12-31" in any zone still means never.
func tame(t time.Time) time.Time {
	const earliest, latest = 1, 253370764800 // 1970 and 9999, in Unix seconds
	switch {
	case t.IsZero():
		return time.Time{}
	case t.Unix() < earliest:
		return time.Unix(earliest, 0).UTC()
	case t.Unix() > latest:
		return time.Unix(latest, 0).UTC()
	}
	return t.UTC()
}
