package oncall

import (
	"slices"

	"github.com/tacet-gate/tacet/events"
)

// codes is the messages of a thread's `essential: code` drafts.
type codes []*events.Verdict

// hideCodes takes the codes out of a replay that has been decided again, wherever they may be quoted.
// What the person wrote stays as it is.
func (r *Replay) hideCodes() {
	var all codes
	for _, e := range r.Entries {
		if code := codeOf(e); code != nil {
			all = append(all, code)
		}
	}
	if len(all) == 0 {
		return
	}
	for i := range r.Entries {
		all.hideIn(&r.Entries[i])
	}
	for i := range r.Waiting {
		if w := &r.Waiting[i]; w.Verdict != "" {
			w.Why = all.without(w.Why)
		}
	}
}

// codeOf gives the entry's message in the shape of a verdict, or nil if it is no code.
func codeOf(e Entry) *events.Verdict {
	if d, isDraft := e.Data.(events.Draft); isDraft && d.Essential == events.EssentialCode {
		return &events.Verdict{
			Draft: events.DraftRef{ID: e.ID, Source: e.Source, Essential: d.Essential},
			Text:  d.Text, Subject: d.Subject, HTML: d.HTML, Media: d.Media, Metadata: d.Metadata,
		}
	} else if e.Verdict != nil && e.Verdict.Draft.Essential == events.EssentialCode {
		return e.Verdict.Verdict
	}
	return nil
}

func (c codes) without(text string) string {
	for _, code := range c {
		text = code.HideCodeIn(text)
	}
	return text
}

// named is those of one draft. With no lane given, any lane's will do.
func (c codes) named(lane, id string) (found codes) {
	for _, code := range c {
		if code.Draft.ID == id && (lane == "" || code.Draft.Source == lane) {
			found = append(found, code)
		}
	}
	return found
}

func (c codes) hideIn(e *Entry) {
	var own codes
	if code := codeOf(*e); code != nil {
		own = codes{code}
		e.Fault = own.without(e.Fault)
		hideDraft(e, own)
	}
	e.Verdict, e.Again, e.Instead = c.hideInRecord(e.Verdict, own), c.hideInRecord(e.Again, own), c.hideInRecord(e.Instead, own)
	if e.Receipt != nil {
		e.Receipt.Detail = own.without(e.Receipt.Detail)
	}
	if receipt, isReceipt := e.Data.(events.Receipt); isReceipt {
		receipt.Detail = c.named(receipt.Source, receipt.Draft).without(receipt.Detail)
		e.Data, e.Input.Receipt = receipt, &receipt
	}
	quotesOurs := []events.AttentionKind{
		events.AttentionSendFailed, events.AttentionSendUnknown, events.AttentionLaneFailed, events.AttentionPromiseUnbacked, events.AttentionPromiseOverdue,
	}
	if e.Attention != nil && slices.Contains(quotesOurs, e.Attention.Kind) {
		e.Attention.Explanation = c.without(e.Attention.Explanation)
	}
}

func hideDraft(e *Entry, own codes) {
	draft, _ := e.Data.(events.Draft)
	if e.Verdict == nil || e.Verdict.Reason != events.ReasonEmpty { // a case must still find that one empty
		draft.Text = events.HiddenCode
	}
	draft.Subject, draft.HTML, draft.Media, draft.Metadata, draft.Note = "", "", nil, nil, own.without(draft.Note)
	e.Data = draft
	if e.Input != nil {
		e.Input.Draft = &draft
	}
}

// hideInRecord returns a copy without the verdict's own code, if it has one, or an earlier one among its last sends.
func (c codes) hideInRecord(r *Record, own codes) *Record {
	if r == nil {
		return nil
	}
	v := *r.Verdict
	if own != nil {
		v.Draft.Essential = events.EssentialCode // an invalid draft's verdict may not say so
		v = *v.WithoutCode()
		v.Explanation, v.Edits, v.Trace = own.without(v.Explanation), slices.Clone(v.Edits), slices.Clone(v.Trace)
		for i := range v.Edits {
			v.Edits[i] = own.without(v.Edits[i])
		}
		for i := range v.Trace {
			v.Trace[i].Detail = own.without(v.Trace[i].Detail)
		}
	}
	v.State.LastSends = slices.Clone(v.State.LastSends)
	for i := range v.State.LastSends {
		if send := &v.State.LastSends[i]; send.Kind != "" && c.named(send.Source, send.ID) != nil {
			send.Text = events.HiddenCode
		}
	}
	hidden := *r
	hidden.Verdict = &v
	return &hidden
}
