package audit

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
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
	v, ruled := stored.Verdict, rulingOf(stored.Output)
	s := &Silence{
		ID: id, Thread: stored.Thread, Lane: v.Draft.Source, Time: v.DecidedAt, Reason: ruled.reason, Would: ruled.would,
		Explanation: v.Explanation, Text: excerpt(wording(v.Text, v.HTML, v.Media), longestText),
	}
	if i := slices.IndexFunc(v.Trace, func(t events.RuleTrace) bool { return t.Rule == string(ruled.reason) }); i >= 0 && ruled.would {
		s.Explanation = v.Trace[i].Detail
	}
	said := map[int64]string{}
	err = desk.Bus.ReadThread(ctx, stored.Thread, 0, math.MaxUint64, func(m wire.Message) error {
		in, at := wire.FromBus(m), m.Position.StoredAt.UnixNano()
		if in.Inbound != nil && v.Input.After(in.Position) {
			s.After = excerpt(textOf(in), longestText)
		} else if slices.ContainsFunc(findings, func(f finding) bool { return f.at == at }) {
			said[at] = excerpt(textOf(in), longestQuote)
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
