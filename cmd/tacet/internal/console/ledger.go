package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/policy"
)

// A page holds all newer ones in memory, so there are only so many.
const ledgerPageSize, ledgerPages = 100, 50

type ledger struct {
	Query   url.Values
	Reasons []events.Reason
	Classes []events.Class
	Problem string

	Records            []oncall.Record // newest first
	Total, Page, Pages int
	Older              string
}

func (c *Console) showLedger(v *visit) error {
	l := ledger{Query: v.URL.Query(), Reasons: policy.SilenceReasons(), Classes: events.Classes()}
	if !l.Query.Has("since") && l.Query.Get("thread") == "" {
		l.Query.Set("since", "24h")
	}
	filter, err := c.filterOf(v.Context(), l.Query)
	if errors.Is(err, oncall.ErrRefused) || errors.Is(err, oncall.ErrNotFound) {
		l.Problem = causeOf(err)
		return render(v, http.StatusBadRequest, "ledger", page[ledger]{Title: "Ledger", Body: l})
	} else if err != nil {
		return err
	}
	l.Page, _ = strconv.Atoi(l.Query.Get("page")) // anything else is the first
	l.Page = min(max(l.Page, 1), ledgerPages)
	newest, total, err := c.Desk.Ledger(v.Context(), filter, l.Page*ledgerPageSize)
	if err != nil {
		return err
	}
	l.Total, l.Pages = total, (total+ledgerPageSize-1)/ledgerPageSize
	l.Records = newest[:max(len(newest)-(l.Page-1)*ledgerPageSize, 0)]
	if l.Page < min(l.Pages, ledgerPages) {
		older := maps.Clone(l.Query)
		older.Set("page", strconv.Itoa(l.Page+1))
		// A fixed end keeps new entries from shifting the pages.
		older.Set("until", cmp.Or(filter.Until, time.Now()).Format("2006-01-02T15:04:05.000Z07:00"))
		l.Older = "/ledger?" + older.Encode()
	}
	slices.Reverse(l.Records)
	return render(v, http.StatusOK, "ledger", page[ledger]{Title: "Ledger", Body: l})
}

// filterOf refuses what it cannot read, since a slip would otherwise look like an empty ledger.
func (c *Console) filterOf(ctx context.Context, query url.Values) (f oncall.Filter, err error) {
	var problems [4]error
	f.Since, problems[0] = momentOf(query, "since")
	f.Until, problems[1] = momentOf(query, "until")
	f.Reasons, problems[2] = choiceOf(query, "reason", policy.SilenceReasons())
	f.Classes, problems[3] = choiceOf(query, "class", events.Classes())
	if err := cmp.Or(problems[:]...); err != nil {
		return f, fmt.Errorf("%w: %w", oncall.ErrRefused, err)
	}
	if lane := strings.TrimSpace(query.Get("lane")); lane != "" {
		f.Lanes = []string{lane}
	}
	if f.Shadow = query.Get("shadow") != ""; query.Get("thread") != "" {
		f.Thread, err = c.findThread(ctx, query.Get("thread"))
	}
	return f, err
}

func momentOf(query url.Values, field string) (time.Time, error) {
	text := strings.TrimSpace(query.Get(field))
	if text == "" {
		return time.Time{}, nil
	}
	moment, err := duration.ParseMoment(text)
	if err != nil {
		return moment, fmt.Errorf("%s is %q; %w", field, text, err)
	}
	return moment, nil
}

func choiceOf[T ~string](query url.Values, field string, known []T) ([]T, error) {
	chosen := T(query.Get(field))
	if chosen == "" {
		return nil, nil
	} else if !slices.Contains(known, chosen) {
		return nil, fmt.Errorf("%s is %q; choose one from the list", field, chosen)
	}
	return []T{chosen}, nil
}
