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

const (
	// A numbered page is found by reading all the newer ones, so there are only so many.
	ledgerPageSize, ledgerPages = 100, 50
	ledgerPatience              = 4 * time.Second
)

type ledger struct {
	Query   url.Values
	Reasons []events.Reason
	Classes []events.Class
	Problem string

	*oncall.LedgerPage
	Page, Pages int
	Continued   bool // it goes on from an earlier search, whose entries it does not count
	OlderURL    string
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
	before, _ := strconv.ParseUint(l.Query.Get("before"), 10, 63) // anything else is the end
	l.LedgerPage, err = c.Desk.SearchLedger(v.Context(), oncall.LedgerQuery{
		Filter: filter, Before: before, Skip: (l.Page - 1) * ledgerPageSize, Size: ledgerPageSize, Patience: ledgerPatience,
	})
	if err != nil {
		return err
	}
	l.Pages = (l.Found + ledgerPageSize - 1) / ledgerPageSize
	l.Continued = l.Query.Has("more")
	l.OlderURL = l.olderURL()
	return render(v, http.StatusOK, "ledger", page[ledger]{Title: "Ledger", Body: l})
}

// olderURL numbers the pages of a search that was counted whole. Past any other, a new search starts where this page ends.
func (l *ledger) olderURL() string {
	if l.Older == 0 {
		return ""
	}
	query := maps.Clone(l.Query)
	if l.Whole && l.Page < ledgerPages {
		query.Set("page", strconv.Itoa(l.Page+1))
		query.Set("before", strconv.FormatUint(l.Before, 10)) // or new entries would shift the pages
	} else {
		query.Del("page")
		query.Set("before", strconv.FormatUint(l.Older, 10))
		query.Set("more", "1")
	}
	return "/ledger?" + query.Encode()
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
