package wire

import (
	"bytes"
	"cmp"
	"fmt"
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

// misrouted goes before the source of a draft that came on another type's subject.
const misrouted = "misrouted:"

// FromBus reads a structured CloudEvent, a binary-mode one, or bare data. The
// subject has the last word on the thread, since it chose the partition.
func FromBus(m Message) *Input {
	h := readHeaders(m.Header, false)
	in := m.read(h)
	if in.Type != events.TypeDraft {
		return in
	}
	onOwnSubject := m.Verb == Verb(events.TypeDraft)
	if h.quoted || !onOwnSubject {
		in.Literal = m.read(readHeaders(m.Header, true))
	}
	if !onOwnSubject {
		// NATS checks only subjects. A login that may not draft must not use up the key of one that may.
		in.Source = Clip(misrouted+in.Source, events.MaxNameBytes)
	}
	return in
}

func (m Message) read(h headers) *Input {
	in := &Input{Position: m.Position}
	in.readThreadToken(m.ThreadToken)
	body := bytes.TrimPrefix(m.Body, byteOrderMark)

	e, root, data := h.binary, "data", body
	isBinary := e != nil && !h.structured
	if isBinary {
		e.data = body
	} else if e = scanEnvelope(body); h.structured || e.looksStructured() {
		root = ""
	} else {
		e = nil
	}
	in.checkBytes(root, body)

	bySubject := events.Type("tacet." + m.Verb + ".v1")
	if e == nil {
		in.Type = bySubject
		if h.messageID.present() {
			in.ID = in.name("Nats-Msg-Id", h.messageID)
		}
	} else {
		if e.broken != nil {
			in.failJSON("", e.broken)
		}
		in.readAttributes(e)
		in.matchSubject(e, bySubject)
		data = e.data
	}
	in.checkScope(m.ThreadToken != "")
	in.readData(data)

	if in.Fault != nil && speaksForPerson(in.Type) {
		if loose := scanLoosely(body); !isBinary && (h.structured || loose.looksStructured()) {
			in.salvageEvent(loose)
		} else {
			in.salvageData(body)
		}
	}
	in.Source = cmp.Or(in.Source, bareSource)
	if in.ID == "" {
		in.ID = fmt.Sprintf("seq-%d-%d", m.Position.Sequence, m.Position.StoredAt.UnixNano())
	}
	return in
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
	if in.Thread != "" && named != "" && !namesThread(named, in.Thread) {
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
