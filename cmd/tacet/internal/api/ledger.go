package api

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/slots"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// A page ends at ledgerPageSize silences, or with the one that takes it past ledgerPageBytes.
const ledgerPageSize, ledgerPageBytes = 100, 1 << 20

var ledgerSlots = slots.New(4)

type ledgerPage struct {
	Silences []jsontext.Value `json:"silences"`
	Next     uint64           `json:"next"`
}

func (a *API) ledger(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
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
	release, err := ledgerSlots.Take(w, r)
	if err != nil {
		return unavailable(err)
	}
	defer release()
	page, err := a.readLedger(r.Context(), thread, after)
	if err != nil {
		return unavailable(err)
	}
	return replyJSON(w, http.StatusOK, page)
}

func (a *API) readLedger(ctx context.Context, thread string, after uint64) (ledgerPage, error) {
	page, size := ledgerPage{Next: after}, 0
	desk := &oncall.Desk{Bus: a.Bus}
	for len(page.Silences) < ledgerPageSize && size < ledgerPageBytes {
		stored, err := a.Bus.NextOutput(ctx, events.TypeSilence, thread, page.Next)
		if stored == nil {
			return page, err
		}
		page.Next = stored.Sequence
		if stored.Verdict == nil {
			continue
		}
		body := stored.Body
		hidden, err := desk.WithoutCodes(ctx, oncall.RecordOf(stored.Output))
		if err == nil && hidden.Verdict != stored.Verdict {
			body, err = hidden.Output().Encode()
		}
		if err != nil {
			return page, err
		}
		page.Silences = append(page.Silences, body)
		size += len(body)
	}
	return page, nil
}
