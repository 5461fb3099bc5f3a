package api

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Limits on a batch, once its inbound messages have been cut to fit.
const (
	maxBatchEvents = 1000
	maxBatchBytes  = 4 << 20
)

// upload is the events of one request, checked and ready for the bus.
type upload struct {
	caller access.Caller
	batch  bool
	binary http.Header // nil unless the attributes are in the headers
	// latin1 is the refusal of any event in that charset but a person's message or consent.
	latin1 *problem

	messages []wire.Message
	size     int
	drafts   []*wire.Input
	warnings []warning
}

// warning tells of an event that was stored although it was too large or has a fault.
type warning struct {
	Field  string `json:"field"`
	Detail string `json:"detail"`
}

// newUpload finds the request's mode.
func newUpload(r *http.Request, caller access.Caller) (*upload, *problem) {
	u := &upload{caller: caller}
	mediaType, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // the switch refuses what it cannot read
	if charset := strings.ToLower(parameters["charset"]); !slices.Contains([]string{"", "utf-8", "utf8", "us-ascii"}, charset) {
		u.latin1 = refuse(http.StatusUnsupportedMediaType, "Content-Type", "the charset is %.40q; use UTF-8", charset)
		if !slices.Contains([]string{"iso-8859-1", "iso-8859-15", "latin1", "windows-1252"}, charset) {
			return nil, u.latin1
		}
	}
	switch {
	case r.Header.Get("Content-Encoding") != "" && r.Header.Get("Content-Encoding") != "identity":
		return nil, refuse(http.StatusUnsupportedMediaType, "Content-Encoding", "send the body uncompressed")
	case mediaType == event.ApplicationCloudEventsBatchJSON:
		u.batch = true
	case mediaType == event.ApplicationCloudEventsJSON:
	case mediaType == event.ApplicationJSON, mediaType == "" && isBinary(r.Header):
		if isBinary(r.Header) {
			u.binary = r.Header
		}
	default:
		return nil, refuse(http.StatusUnsupportedMediaType, "Content-Type", "Content-Type is %.60q; use %s, %s, or %s with ce- headers",
			mediaType, event.ApplicationCloudEventsJSON, event.ApplicationCloudEventsBatchJSON, event.ApplicationJSON)
	}
	return u, nil
}

func isBinary(header http.Header) bool {
	return header.Get("ce-specversion")+header.Get("ce-type")+header.Get("ce-id") != ""
}

func (u *upload) parse(body []byte) *problem {
	if !u.batch {
		return u.add("", body)
	}
	items, p := splitBatch(bytes.TrimPrefix(body, []byte("\uFEFF")))
	if p != nil {
		return p
	}
	for i, item := range items {
		if p := u.add(fmt.Sprintf("[%d].", i), item); p != nil {
			return p
		} else if u.size > maxBatchBytes {
			return refuse(http.StatusRequestEntityTooLarge, "batch", "the batch is over the limit of %d MiB; split it", maxBatchBytes>>20)
		}
	}
	return nil
}

// splitBatch returns parts of the body, not copies. What is wrong inside an event is for its own check to name.
func splitBatch(body []byte) (items [][]byte, p *problem) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(body), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	if open, err := dec.ReadToken(); err != nil || open.Kind() != '[' {
		return nil, badBatch(err)
	}
	for dec.PeekKind() != ']' {
		item, err := dec.ReadValue()
		if err != nil {
			return nil, badBatch(err)
		} else if len(items) == maxBatchEvents {
			return nil, refuse(http.StatusRequestEntityTooLarge, "batch", "the batch has over %d events; split it", maxBatchEvents)
		}
		end := int(dec.InputOffset())
		items = append(items, body[end-len(item):end])
	}
	_, _ = dec.ReadToken() // the bracket that was just seen
	if _, err := dec.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, badBatch(err)
	}
	return items, nil
}

func badBatch(err error) *problem {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return refuse(http.StatusBadRequest, "batch", "the batch is not valid JSON: %v near byte %d", syntax.Err, syntax.ByteOffset)
	}
	return refuse(http.StatusBadRequest, "batch", "the batch must be one JSON list of events")
}

func (u *upload) add(place string, body []byte) *problem {
	message, in := wire.Route(u.binary, body)
	if u.latin1 != nil && in.Inbound == nil && in.Consent == nil {
		return u.latin1
	}
	if status, fault := u.objection(in, len(message.Body)); fault != nil {
		return refuse(status, place+fault.Field, "%s%v", place, fault)
	}
	if len(body) > events.MaxEventBytes {
		u.warnings = append(u.warnings, warning{place + "event", fmt.Sprintf("%sevent is %d bytes long, and was cut to %d", place, len(body), len(message.Body))})
	}
	if in.Fault != nil {
		u.warnings = append(u.warnings, warning{place + in.Fault.Field, place + in.Fault.Error()})
	}
	if in.Type == events.TypeDraft {
		u.drafts = append(u.drafts, in)
	}
	u.messages, u.size = append(u.messages, message), u.size+len(message.Body)
	return nil
}

func (u *upload) objection(in *wire.Input, size int) (status int, fault *wire.Fault) {
	forbidden := u.caller.Objection(in)
	switch {
	case size > events.MaxEventBytes:
		return http.StatusRequestEntityTooLarge, in.Fault
	case in.Refusal() != nil:
		return http.StatusBadRequest, in.Fault
	case forbidden != nil:
		return http.StatusForbidden, forbidden
	case in.Policy != nil:
		if _, err := policy.Parse("policy", []byte(in.Policy.YAML)); err != nil {
			return http.StatusBadRequest, &wire.Fault{Field: "data.yaml", Cause: "is not a valid policy: " + err.Error()}
		}
	}
	return 0, nil
}
