package api

import (
	"errors"
	"net/http"
	"time"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// turnPatience is how long a large upload waits for those ahead of it.
const turnPatience = 3 * time.Second

type accepted struct {
	Stored   int       `json:"stored"`
	Verdicts []string  `json:"verdicts"`
	Warnings []warning `json:"warnings,omitzero"`

	thread, key string // of the last draft
}

func (a *API) publish(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
	wait, p := waitOf(r)
	if p != nil {
		return p
	}
	result, p := a.store(w, r, caller, wait)
	if p != nil {
		return p
	} else if len(result.Verdicts) != 1 {
		return replyJSON(w, http.StatusAccepted, result)
	}
	w.Header().Set("Location", result.Verdicts[0])
	if wait == 0 {
		return replyJSON(w, http.StatusAccepted, result)
	}
	// The draft is stored, so no room to wait, or a failure to look, is still a 202.
	if give, ok := a.limits.waits.take(caller.Name, 1); ok {
		defer give()
		if out, exists, _ := a.Bus.AwaitVerdict(r.Context(), result.thread, result.key, wait); exists {
			return replyVerdict(w, out)
		}
	}
	return replyJSON(w, http.StatusAccepted, result)
}

// store holds an upload's slot and memory only until the bus has its events.
func (a *API) store(w http.ResponseWriter, r *http.Request, caller access.Caller, wait time.Duration) (*accepted, *problem) {
	u, p := newUpload(r, caller)
	if p != nil {
		return nil, p
	}
	give, ok := a.limits.uploads.take(caller.Name, 1)
	if !ok {
		return nil, tooMany("uploads")
	}
	defer give()
	var b body
	defer b.release()
	if p := a.limits.readBody(w, r, caller.Name, &b); p != nil {
		return nil, p
	}
	if len(b.bytes) > events.MaxEventBytes {
		select {
		case a.limits.largeTurns <- struct{}{}:
			defer func() { <-a.limits.largeTurns }()
		case <-time.After(turnPatience):
			return nil, tooMany("large uploads")
		case <-r.Context().Done():
			return nil, tooMany("large uploads")
		}
	}
	if p := u.parse(b.bytes); p != nil {
		return nil, p
	} else if wait > 0 && len(u.drafts) > 1 {
		return nil, refuse(http.StatusBadRequest, "wait", "wait needs a request with one draft, and this has %d", len(u.drafts))
	}

	result := &accepted{Stored: len(u.messages), Warnings: u.warnings}
	for _, draft := range u.drafts {
		draft, err := a.Bus.AsJudged(r.Context(), draft)
		if err != nil {
			return nil, notStored(err, events.No)
		}
		result.thread, result.key = draft.Thread, draft.Key()
		result.Verdicts = append(result.Verdicts, "/v1/threads/"+events.EscapeThread(result.thread)+"/verdicts/"+result.key)
	}
	if err := a.Bus.Store(r.Context(), u.messages...); errors.Is(err, bus.ErrNotStored) {
		return nil, notStored(a.Bus.ExplainFull(r.Context(), err), events.No)
	} else if err != nil {
		return nil, notStored(a.Bus.ExplainFull(r.Context(), err), events.CannotTell)
	}
	return result, nil
}

func notStored(err error, stored events.Answer) *problem {
	p := unavailable(err)
	p.Stored = string(stored)
	return p
}
