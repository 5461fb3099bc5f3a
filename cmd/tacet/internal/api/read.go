package api

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/gate"
)

func waitOf(r *http.Request) (time.Duration, *problem) {
	wait, err := duration.Parse(cmp.Or(r.URL.Query().Get("wait"), "0s"))
	if err != nil || wait < 0 || wait > bus.MaxWait {
		return 0, refuse(http.StatusBadRequest, "wait", "wait must be a duration such as 5s, of at most %s", duration.Format(bus.MaxWait))
	}
	return wait, nil
}

func threadOf(r *http.Request) (string, *problem) {
	thread := r.PathValue("thread")
	if err := gate.CheckThread(thread); err != nil {
		return "", refuse(http.StatusBadRequest, "thread", "%v", err)
	}
	return thread, nil
}

func (a *API) advise(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
	thread, p := threadOf(r)
	if p != nil {
		return p
	} else if !a.Bus.Conn().IsConnected() {
		return refuse(http.StatusServiceUnavailable, "", "NATS is not connected")
	}
	query := r.URL.Query()
	request := events.AdviceRequest{Lane: query.Get("lane"), Channel: query.Get("channel"), To: query.Get("to")}
	if !caller.Operator {
		request.Lane = cmp.Or(request.Lane, caller.Name)
	}
	return replyJSON(w, http.StatusOK, a.Gate.Advise(r.Context(), thread, request))
}

func (a *API) verdict(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
	thread, threadProblem := threadOf(r)
	wait, waitProblem := waitOf(r)
	if p := cmp.Or(threadProblem, waitProblem); p != nil {
		return p
	} else if err := gate.CheckKey(r.PathValue("key")); err != nil {
		return refuse(http.StatusBadRequest, "key", "%v", err)
	}
	slots, what := &a.limits.reads, "reads"
	if wait > 0 {
		slots, what = &a.limits.waits, "waits for a verdict"
	}
	give, ok := slots.take(caller.Name, 1)
	if !ok {
		return tooMany(what)
	}
	defer give()
	out, exists, err := a.Bus.AwaitVerdict(r.Context(), thread, r.PathValue("key"), wait)
	switch {
	case err != nil:
		return unavailable(err)
	case !exists:
		return refuse(http.StatusNotFound, "key", "no draft with this key has a verdict yet")
	case !caller.Operator && out.Verdict.Draft.Source != caller.Name:
		return refuse(http.StatusForbidden, "Authorization", "another lane's verdict needs an operator's token")
	}
	return replyVerdict(w, out)
}

func replyVerdict(w http.ResponseWriter, out wire.Output) *problem {
	body, err := out.Encode()
	if err != nil {
		return refuse(http.StatusInternalServerError, "", "%v", err)
	}
	reply(w, http.StatusOK, wire.StructuredJSON, body)
	return nil
}

func replyJSON[T any](w http.ResponseWriter, status int, value T) *problem {
	body, err := json.Marshal(value, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return refuse(http.StatusInternalServerError, "", "%v", err)
	}
	reply(w, status, "application/json", body)
	return nil
}
