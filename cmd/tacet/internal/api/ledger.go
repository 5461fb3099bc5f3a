package api

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/gate"
)

type ledgerPage struct {
	Silences []jsontext.Value `json:"silences"`
	Next     uint64           `json:"next"`
}

func (a *API) ledger(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
	const pageSize = 100
	if !caller.Operator {
		return refuse(http.StatusForbidden, "Authorization", "the ledger needs an operator's token")
	}
	after, err := strconv.ParseUint(cmp.Or(r.URL.Query().Get("after"), "0"), 10, 63)
	if err != nil {
		return refuse(http.StatusBadRequest, "after", "after must be the `next` of an earlier page")
	}
	thread := r.URL.Query().Get("thread")
	if err := gate.CheckThread(thread); thread != "" && err != nil {
		return refuse(http.StatusBadRequest, "thread", "%v", err)
	}
	page := ledgerPage{Next: after}
	for len(page.Silences) < pageSize {
		stored, err := a.Bus.NextOutput(r.Context(), events.TypeSilence, thread, page.Next)
		if err != nil {
			return unavailable(err)
		} else if stored == nil {
			break
		}
		page.Silences, page.Next = append(page.Silences, stored.Body), stored.Sequence
	}
	return replyJSON(w, http.StatusOK, page)
}
