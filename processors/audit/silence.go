package audit

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
)

const (
	longestText  = 1000
	longestQuote = 120
)

// lookUp reads a silence from the bus, with what was said at each finding. It gives nil for one that has aged out.
func lookUp(ctx context.Context, desk *oncall.Desk, id string, findings []finding) (*Silence, map[int64]string, error) {
	stored, err := desk.Bus.Output(ctx, id)
	if stored == nil || stored.Verdict == nil {
		return nil, nil, err
	}
	hidden, err := desk.WithoutOwnCode(ctx, oncall.RecordOf(stored.Output))
	if err != nil {
		return nil, nil, err
	}
	v, ruled := hidden.Verdict, rulingOf(stored.Output)
	s := &Silence{
		ID: id, Thread: stored.Thread, Lane: v.Draft.Source, Time: v.DecidedAt, Reason: ruled.reason, Would: ruled.would,
		Explanation: v.Explanation, Text: excerpt(wording(v.Text, v.HTML, v.Media), longestText),
	}
	if i := slices.IndexFunc(v.Trace, func(t events.RuleTrace) bool { return t.Rule == string(ruled.reason) }); i >= 0 && ruled.would {
		s.Explanation = v.Trace[i].Detail
	}
	said := map[int64]string{}
	for _, f := range findings {
		if in, err := desk.Bus.Input(ctx, f.sequence); err != nil {
			return nil, nil, err
		} else if in != nil && in.Position.StoredAt.UnixNano() == f.at {
			said[f.at] = excerpt(textOf(in), longestQuote)
		}
	}
	scan := bus.Scan{Type: events.TypeInbound, Thread: stored.Thread, Through: v.Input.Sequence}
	err = desk.Bus.ScanInputs(ctx, scan, func(in *wire.Input) error {
		if in.Inbound != nil && v.Input.After(in.Position) {
			s.After = excerpt(textOf(in), longestText)
		}
		return nil
	})
	return s, said, err
}

func textOf(in *wire.Input) string {
	switch m := in.Inbound; {
	case m != nil && m.Reaction != nil:
		return cmp.Or(m.Text, m.Reaction.Emoji)
	case m != nil:
		return cmp.Or(wording(m.Text, m.HTML, m.Media), m.Subject)
	case in.Sent != nil:
		return in.Sent.Text
	}
	return ""
}

func wording(text, html string, media []string) string {
	return cmp.Or(strings.TrimSpace(text), html, strings.Join(media, " "))
}

func excerpt(text string, limit int) string {
	if len(text) > limit {
		return wire.Clip(text, limit) + "…"
	}
	return text
}
