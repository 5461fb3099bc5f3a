package wire

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
)

// The header that marks a structured CloudEvent.
const (
	ContentType    = "Content-Type"
	StructuredJSON = "application/cloudevents+json"
)

// Verb is the subject token of a type: "draft" for "tacet.draft.v1".
func Verb(t events.Type) string {
	return strings.TrimSuffix(strings.TrimPrefix(string(t), "tacet."), ".v1")
}

// binaryAttributes are the headers that a binary-mode event keeps on the bus.
var binaryAttributes = []string{"ce-specversion", "ce-type", "ce-id", "ce-source", "ce-subject", "ce-time"}

// Route prepares for the bus a CloudEvent that came with no subject to go by:
// in binary mode if it has a header, else structured. It also returns the event
// as the gate will read it, so that a fault can be refused at the door.
func Route(header map[string][]string, body []byte) (Message, *Input) {
	m := Message{Header: map[string][]string{}, Body: body}
	var e *envelope
	if header == nil {
		m.Header[ContentType] = []string{StructuredJSON}
		e = scanEnvelope(bytes.TrimPrefix(body, byteOrderMark))
	} else {
		for name, values := range header {
			if name = strings.ToLower(name); slices.Contains(binaryAttributes, name) {
				m.Header[name] = values
			}
		}
		if e, _, _ = readHeader(m.Header); e == nil {
			e = &envelope{}
		}
		e.subject = percentDecoded(e.subject)
	}

	in := &Input{}
	if header == nil {
		in.checkBytes("", body)
	}
	if e.broken != nil {
		in.failJSON("", e.broken)
	}
	if in.readAttributes(e); !in.IsControl() {
		m.ThreadToken = events.EscapeThread(in.name("subject", e.subject))
	}
	if m.Verb = Verb(in.Type); in.Type != events.Type("tacet."+m.Verb+".v1") {
		in.readData(nil) // names the unknown type
	}
	if in.Fault != nil {
		return m, in
	}
	return m, FromBus(m)
}
