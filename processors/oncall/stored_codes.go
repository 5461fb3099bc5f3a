package oncall

import (
	"context"
	"strings"

	"github.com/tacet-gate/tacet/events"
)

// WithoutOwnCode hides a verdict's message, if it is a code. The verdict's state
// may still quote an earlier one, so what shows the state needs WithoutCodes.
func (d *Desk) WithoutOwnCode(ctx context.Context, r Record) (Record, error) {
	own, err := d.ownCode(ctx, r)
	if own == nil {
		return r, err
	}
	return *own.hideInRecord(&r, own), nil
}

func (d *Desk) ownCode(ctx context.Context, r Record) (codes, error) {
	if r.Draft.Essential == events.EssentialCode {
		return codes{r.Verdict}, nil
	} else if r.Reason != events.ReasonInvalid || r.Text == "" || r.Input.Sequence == 0 {
		return nil, nil
	}
	// An invalid draft's verdict may not say that it was a code.
	in, err := d.Bus.Input(ctx, r.Input.Sequence)
	if in == nil || in.Draft == nil || !strings.EqualFold(strings.TrimSpace(string(in.Draft.Essential)), string(events.EssentialCode)) {
		return nil, err
	}
	code := *r.Verdict
	code.Draft.Essential = events.EssentialCode
	return codes{&code}, nil
}

// WithoutCodes returns the record with no code in it, its own or among its thread's
// last sends. If it had none, its Verdict is the same pointer.
func (d *Desk) WithoutCodes(ctx context.Context, r Record) (Record, error) {
	own, err := d.ownCode(ctx, r)
	if err != nil {
		return Record{}, err
	}
	var earlier codes
	for _, send := range r.State.LastSends {
		isCode, err := d.Bus.QuotesCode(ctx, r.Thread, r.Verdict, send)
		if err != nil {
			return Record{}, err
		} else if isCode {
			earlier = append(earlier, &events.Verdict{Draft: events.DraftRef{ID: send.ID, Source: send.Source}})
		}
	}
	if own == nil && earlier == nil {
		return r, nil
	}
	return *earlier.hideInRecord(&r, own), nil
}
