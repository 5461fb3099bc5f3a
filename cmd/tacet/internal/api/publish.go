package api

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Limits on a batch.
const (
	maxBatchEvents = 1000
	maxBatchBytes  = 4 << 20
)

type accepted struct {
	Stored   int      `json:"stored"`
	Verdicts []string `json:"verdicts"`
}

// upload is the events of one request, checked and ready for the bus.
type upload struct {
	messages []wire.Message
	drafts   []*wire.Input
}

func (a *API) publish(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
	wait, p := waitOf(r)
	if p != nil {
		return p
	}
	u := &upload{}
	if p := u.read(w, r, caller); p != nil {
		return p
	} else if wait > 0 && len(u.drafts) > 1 {
		return refuse(http.StatusBadRequest, "wait", "wait needs a request with one draft, and this has %d", len(u.drafts))
	}
	if err := a.Bus.Store(r.Context(), u.messages...); err != nil {
		p := unavailable(a.Bus.ExplainFull(r.Context(), err))
		if p.Stored = string(events.CannotTell); errors.Is(err, bus.ErrNotStored) {
			p.Stored = string(events.No)
		}
		return p
	}

	result := accepted{Stored: len(u.messages)}
	for _, draft := range u.drafts {
		result.Verdicts = append(result.Verdicts, "/v1/threads/"+events.EscapeThread(draft.Thread)+"/verdicts/"+draft.Key())
	}
	if len(u.drafts) == 1 {
		w.Header().Set("Location", result.Verdicts[0])
	}
	if wait > 0 && len(u.drafts) == 1 {
		// The draft is stored, so a failure to look is still a 202.
		if out, exists, _ := a.Bus.AwaitVerdict(r.Context(), u.drafts[0].Thread, u.drafts[0].Key(), wait); exists {
			return replyVerdict(w, out)
		}
	}
	return replyJSON(w, http.StatusAccepted, result)
}

func (u *upload) read(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
	mediaType, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // the switch refuses what it cannot read
	var header http.Header
	limit := int64(events.MaxEventBytes)
	switch charset := strings.ToLower(parameters["charset"]); {
	case charset != "" && charset != "utf-8" && charset != "utf8" && charset != "us-ascii":
		return refuse(http.StatusUnsupportedMediaType, "Content-Type", "the charset is %.40q; use UTF-8", charset)
	case r.Header.Get("Content-Encoding") != "" && r.Header.Get("Content-Encoding") != "identity":
		return refuse(http.StatusUnsupportedMediaType, "Content-Encoding", "send the body uncompressed")
	case mediaType == event.ApplicationCloudEventsBatchJSON:
		limit = maxBatchBytes
	case mediaType == event.ApplicationCloudEventsJSON:
	case mediaType == event.ApplicationJSON, mediaType == "" && isBinary(r.Header):
		if isBinary(r.Header) {
			header = r.Header
		}
	default:
		return refuse(http.StatusUnsupportedMediaType, "Content-Type", "Content-Type is %.60q; use %s, %s, or %s with ce- headers",
			mediaType, event.ApplicationCloudEventsJSON, event.ApplicationCloudEventsBatchJSON, event.ApplicationJSON)
	}

	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if errors.As(err, new(*http.MaxBytesError)) {
		return refuse(http.StatusRequestEntityTooLarge, "event", "the body is over the limit of %d KiB", limit>>10)
	} else if err != nil {
		return refuse(http.StatusBadRequest, "event", "the body could not be read: %v", err)
	}
	if mediaType == event.ApplicationCloudEventsBatchJSON {
		return u.addBatch(body, caller)
	}
	return u.add("", header, body, caller)
}

func isBinary(header http.Header) bool {
	return header.Get("ce-specversion")+header.Get("ce-type")+header.Get("ce-id") != ""
}

func (u *upload) addBatch(body []byte, caller access.Caller) *problem {
	var items []jsontext.Value
	// What is wrong inside an event is for its own check to name.
	err := json.Unmarshal(bytes.TrimPrefix(body, []byte("\uFEFF")), &items, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return refuse(http.StatusBadRequest, "batch", "the batch is not valid JSON: %v near byte %d", syntax.Err, syntax.ByteOffset)
	} else if err != nil {
		return refuse(http.StatusBadRequest, "batch", "the batch must be a JSON list of events")
	} else if len(items) > maxBatchEvents {
		return refuse(http.StatusRequestEntityTooLarge, "batch", "the batch has %d events; the limit is %d", len(items), maxBatchEvents)
	}
	for i, item := range items {
		if p := u.add(fmt.Sprintf("[%d].", i), nil, item, caller); p != nil {
			return p
		}
	}
	return nil
}

func (u *upload) add(place string, header http.Header, body []byte, caller access.Caller) *problem {
	message, in := wire.Route(header, body)
	status, fault := http.StatusBadRequest, in.Fault
	if len(body) > events.MaxEventBytes {
		status = http.StatusRequestEntityTooLarge
	}
	if fault == nil {
		status, fault = http.StatusForbidden, caller.Objection(in)
	}
	if fault == nil && in.Policy != nil {
		if _, err := policy.Parse("policy", []byte(in.Policy.YAML)); err != nil {
			status, fault = http.StatusBadRequest, &wire.Fault{Field: "data.yaml", Cause: "is not a valid policy: " + err.Error()}
		}
	}
	if fault != nil {
		return refuse(status, place+fault.Field, "%s%v", place, fault)
	}
	if u.messages = append(u.messages, message); in.Type == events.TypeDraft {
		u.drafts = append(u.drafts, in)
	}
	return nil
}
