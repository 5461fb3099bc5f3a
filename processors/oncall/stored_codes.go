package oncall

import (
	"context"
	"errors"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// WithoutOwnCode hides a verdict's message, if it is a code. The verdict's state
// may still quote an earlier one, so what shows the state needs a CodeHider.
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

// CodeHider takes codes out of the verdicts of one read. Those that earlier versions
// stored hold their own code, and the codes among their thread's last sends.
type CodeHider struct {
	desk   *Desk
	isCode map[string]bool // by the verdict's id, for the sends that were looked up
}

// CodeHider returns a hider for one goroutine.
func (d *Desk) CodeHider() *CodeHider { return &CodeHider{desk: d, isCode: map[string]bool{}} }

// Hide returns the record with no code in it. If it had none, its Verdict is the same pointer.
func (h *CodeHider) Hide(ctx context.Context, r Record) (Record, error) {
	own, err := h.desk.ownCode(ctx, r)
	if err != nil {
		return Record{}, err
	}
	var earlier codes
	for _, send := range r.State.LastSends {
		isCode, err := h.sentCode(ctx, r.Thread, send)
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

func (h *CodeHider) sentCode(ctx context.Context, thread string, send events.LastSend) (bool, error) {
	const mostRemembered = 10_000
	if send.Kind == "" || send.Text == "" || send.Text == events.HiddenCode {
		return false, nil
	}
	key := events.Key(thread, send.Source, send.ID)
	if isCode, known := h.isCode[key]; known {
		return isCode, nil
	}
	out, exists, err := h.desk.Bus.Verdict(ctx, thread, key)
	if err != nil && !errors.Is(err, bus.ErrForeign) {
		return false, err
	}
	if len(h.isCode) >= mostRemembered {
		clear(h.isCode)
	}
	h.isCode[key] = exists && out.Verdict.Draft.Essential == events.EssentialCode
	return h.isCode[key], nil
}
