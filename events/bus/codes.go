package bus

import (
	"context"
	"errors"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// QuotesCode reports whether one of a verdict's last sends gives the text of a code.
func (b *Bus) QuotesCode(ctx context.Context, thread string, v *events.Verdict, send events.LastSend) (bool, error) {
	// Only the first release, whose revisions start so, stored such verdicts.
	if !strings.HasPrefix(v.Policy, "r1-") || send.Kind == "" || send.Text == "" {
		return false, nil
	}
	out, exists, err := b.Verdict(ctx, thread, events.Key(thread, send.Source, send.ID))
	if errors.Is(err, ErrForeign) {
		err = nil
	}
	return exists && out.Verdict.Draft.Essential == events.EssentialCode, err
}

func (b *Bus) hideEarlierCodes(ctx context.Context, out wire.Output) error {
	sends := out.Verdict.State.LastSends
	for i := range sends {
		isCode, err := b.QuotesCode(ctx, out.Thread, out.Verdict, sends[i])
		if err != nil {
			return err
		} else if isCode {
			sends[i].Text = events.HiddenCode
		}
	}
	return nil
}
