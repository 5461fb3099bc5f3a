package wire

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/events"
)

// bareSource is the lane of an event that came with no CloudEvents attributes.
const bareSource = "bare"

var byteOrderMark = []byte("\uFEFF")

// Message is an input event as the bus stored it.
type Message struct {
	// Verb and ThreadToken come from the subject. A control subject has no thread.
	Verb        string
	ThreadToken string
	Header      map[string][]string
	Body        []byte
	Position    events.Position
}

// FromBus reads a structured CloudEvent, a binary-mode one, or bare data. The
// subject has the last word on the thread, since it chose the partition.
func FromBus(m Message) *Input {
	in := &Input{Position: m.Position}
	in.readThreadToken(m.ThreadToken)
	body := bytes.TrimPrefix(m.Body, byteOrderMark)

	e, structured, messageID := readHeader(m.Header)
	root := "data"
	if e != nil && !structured {
		e.data = body
	} else if e = scanEnvelope(body); structured || e.looksStructured() {
		root = ""
	} else {
		e = nil
	}
	in.checkBytes(root, body)

	bySubject := events.Type("tacet." + m.Verb + ".v1")
	if e == nil {
		in.Type, in.Source = bySubject, bareSource
		if messageID.present() {
			in.ID = in.name("Nats-Msg-Id", messageID)
		}
	} else {
		if e.broken != nil {
			in.failJSON("", e.broken)
		}
		in.readAttributes(e)
		in.matchSubject(e, bySubject)
		body = e.data
	}
	in.checkScope(m.ThreadToken != "")
	in.readData(body)

	in.Source = cmp.Or(in.Source, bareSource)
	if in.ID == "" {
		in.ID = fmt.Sprintf("seq-%d-%d", m.Position.Sequence, m.Position.StoredAt.UnixNano())
	}
	return in
}

// readHeader returns the attributes of a binary-mode event, or nil.
func readHeader(header map[string][]string) (binary *envelope, structured bool, messageID attribute) {
	for name, values := range header {
		if len(values) == 0 {
			continue
		}
		switch {
		case strings.EqualFold(name, ContentType):
			structured = strings.HasPrefix(strings.ToLower(values[0]), "application/cloudevents")
		case strings.EqualFold(name, "nats-msg-id"):
			messageID = headerAttribute(values[0])
		case strings.HasPrefix(strings.ToLower(name), "ce-"):
			if binary == nil {
				binary = &envelope{}
			}
			if attr := binary.attribute(strings.ToLower(name)[len("ce-"):]); attr != nil {
				*attr = headerAttribute(values[0])
			}
		}
	}
	if binary != nil {
		binary.id, binary.source = percentDecoded(binary.id), percentDecoded(binary.source)
		binary.time = percentDecoded(binary.time)
	}
	return binary, structured, messageID
}

func headerAttribute(value string) attribute {
	if !utf8.ValidString(value) {
		return attribute{problem: notUTF8}
	}
	return attribute{value: value}
}

// percentDecoded undoes the encoding that the NATS binding asks for, and lets
// be a value from an SDK that does not apply it.
func percentDecoded(a attribute) attribute {
	if text, err := url.PathUnescape(a.value); err == nil && utf8.ValidString(text) {
		a.value = text
	}
	return a
}

// readThreadToken insists on the one spelling of a thread, because another
// would be hashed to another partition and split the thread's state.
func (in *Input) readThreadToken(token string) {
	thread, err := events.UnescapeThread(token)
	if err != nil || !utf8.ValidString(thread) {
		thread = strings.ToValidUTF8(token, "\uFFFD")
	}
	in.Thread = Clip(thread, events.MaxNameBytes)
	if len(thread) > events.MaxNameBytes {
		in.fail("subject", tooLong(len(thread), events.MaxNameBytes))
	} else if proper := events.EscapeThread(thread); proper != token {
		in.fail("subject", fmt.Sprintf("is spelt %s in the NATS subject; write it as %s", quote(token), Clip(proper, 200)))
	}
}

func (in *Input) matchSubject(e *envelope, bySubject events.Type) {
	if in.Type != bySubject {
		in.fail("type", fmt.Sprintf("is %s, but the NATS subject is for %s", quote(string(in.Type)), quote(string(bySubject))))
		// Whatever may have been meant as a draft gets a verdict.
		if in.Type != events.TypeDraft || in.Thread == "" {
			in.Type = bySubject
		}
	}
	if e.subject.problem != "" {
		in.fail("subject", e.subject.problem)
	}
	named := e.subject.value
	if in.Thread != "" && named != "" && named != in.Thread && percentDecoded(e.subject).value != in.Thread {
		in.fail("subject", fmt.Sprintf("is %s, but the NATS subject is for the thread %s", quote(named), quote(in.Thread)))
	}
}

// checkScope keeps a lane's subjects from carrying an operator's events, and the reverse.
func (in *Input) checkScope(onThread bool) {
	if onThread && in.IsControl() {
		in.fail("type", fmt.Sprintf("is %s, which belongs on the control subject", in.Type))
		in.Type = ""
	} else if !onThread && !in.IsControl() {
		in.fail("type", fmt.Sprintf("is %s, which does not belong on the control subject", quote(string(in.Type))))
	}
}
