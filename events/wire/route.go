package wire

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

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
// as the gate will read it, so that its Refusal can be given at the door. A
// person's message or an opt-out that is over the size limit is cut to fit.
func Route(header map[string][]string, body []byte) (Message, *Input) {
	m := Message{Header: map[string][]string{}, Body: body}
	var binary *envelope
	if header == nil {
		m.Header[ContentType] = []string{StructuredJSON}
	} else {
		for name, values := range header {
			if name = strings.ToLower(name); slices.Contains(binaryAttributes, name) {
				m.Header[name] = values
			}
		}
		if binary = readHeaders(m.Header, false).binary; binary == nil {
			binary = &envelope{}
		}
		binary.subject.value = percentDecoded(unquoted(binary.subject.value))
	}
	in := m.address(binary)
	if in.Fault == nil {
		in = FromBus(m)
	}
	if in.Refusal() != nil {
		if rescued, salvaged := m.rescue(binary); salvaged != nil {
			return rescued, salvaged
		}
	}
	return m, in
}

// address sets the verb and the thread, or finds why it cannot.
func (m *Message) address(e *envelope) *Input {
	in := &Input{}
	if len(m.Body) > events.MaxEventBytes || e == nil {
		in.checkBytes("", m.Body)
	}
	if in.Fault != nil {
		return in
	}
	if e == nil {
		e = scanEnvelope(bytes.TrimPrefix(m.Body, byteOrderMark))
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
	return in
}

// rescue routes an event that has a fault, if it names its thread and the gate would heed it. Otherwise it gives nil.
func (m Message) rescue(e *envelope) (Message, *Input) {
	body := bytes.TrimPrefix(m.Body, byteOrderMark)
	if e == nil {
		e = scanLoosely(body)
	} else {
		e.data = body
	}
	found := &Input{Type: events.Type(e.eventType.value)}
	if found.Thread = found.name("subject", e.subject); found.Thread == "" || !speaksForPerson(found.Type) {
		return m, nil
	}
	m.Verb, m.ThreadToken = Verb(found.Type), events.EscapeThread(found.Thread)
	if len(m.Body) > events.MaxEventBytes {
		if found.salvageData(e.looseData()); !found.Salvaged {
			return m, nil
		}
		m.Header, m.Body = map[string][]string{ContentType: {StructuredJSON}}, found.encodeToFit(e)
	}
	if in := FromBus(m); in.Refusal() == nil {
		return m, in
	}
	return m, nil
}

// fitted is an event that was cut. Its attributes are as they came, so that the gate reports any other fault.
type fitted struct {
	SpecVersion string      `json:"specversion,omitzero"`
	Type        events.Type `json:"type"`
	ID          string      `json:"id,omitzero"`
	Source      string      `json:"source,omitzero"`
	Subject     string      `json:"subject"`
	Time        string      `json:"time,omitzero"`
	Cut         string      `json:"tacetcut,omitzero"`
	Data        events.Data `json:"data"`
}

func (in *Input) encodeToFit(e *envelope) []byte {
	short := func(a attribute) string { return Clip(a.value, 2*events.MaxNameBytes) }
	event := fitted{
		SpecVersion: short(e.specVersion), Type: in.Type, ID: short(e.id), Source: short(e.source), Subject: in.Thread, Time: short(e.time),
	}
	// Escapes can make text six times as long, so only encoding it shows whether it fits.
	for size := events.MaxEventBytes; ; size = size * 3 / 4 {
		if m := in.Inbound; m != nil {
			in.cutWords(m, size)
			if size < events.MaxEventBytes/16 { // it is not the words that are too long
				m.Headers, m.Media, m.From = nil, m.Media[:min(len(m.Media), 1)], ""
			}
		}
		event.Cut, event.Data = in.Cut, in.Data()
		body, _ := json.Marshal(&event, json.Deterministic(true), lenient) // it holds only text
		if len(body) <= events.MaxEventBytes {
			return body
		}
	}
}
