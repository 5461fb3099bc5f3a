package oncall

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

const (
	// A stream is read only forwards, so a search goes back by stretches, which grow between these lengths.
	firstStretch, longestStretch = 256, 8192
	// With its page full, a search goes on counting until it has read this much.
	countedOutputs, countedBytes = 5000, 16 << 20
	// storeLag allows for the time between a verdict and its being stored.
	storeLag = time.Minute
	// excerptBytes is how much of each of an entry's texts a page keeps.
	excerptBytes = 2000
)

// LedgerQuery asks for one page of the ledger.
type LedgerQuery struct {
	Filter
	Before     uint64 // a sequence of the output; zero for its end
	Skip, Size int
	// Patience is how long to go on searching for entries.
	Patience time.Duration
}

// LedgerPage is some entries, newest first, with only the start of their texts and no state.
type LedgerPage struct {
	Records []Record
	// Found counts the entries in what was searched, which is all that was asked for if Whole is set.
	Found int
	Whole bool
	// SearchedTo is the time of the oldest output that was searched.
	SearchedTo time.Time
	// Before gives these same pages again, and Older the entries that follow this page, or zero if there are none.
	Before, Older uint64
}

// SearchLedger reads back from the newest entry, only as far as a page needs. Its memory does not grow with the ledger.
func (d *Desk) SearchLedger(ctx context.Context, q LedgerQuery) (*LedgerPage, error) {
	first, before, err := d.ledgerBounds(ctx, q)
	if err != nil {
		return nil, err
	}
	s := &ledgerSearch{desk: d, query: q, page: LedgerPage{Before: before}}
	giveUp := time.Now().Add(q.Patience)
	for length := uint64(firstStretch); before > first; length = s.nextLength(length) {
		from := before - min(length, before-first)
		if err := s.read(ctx, from, before); err != nil {
			return nil, err
		}
		before = from
		if s.hasEnough() || !time.Now().Before(giveUp) {
			break
		}
	}
	s.page.Whole = before <= first
	if s.page.Found > q.Skip+q.Size {
		s.page.Older = s.shown[len(s.shown)-1]
	} else if !s.page.Whole {
		s.page.Older = before
	}
	return &s.page, s.fetch(ctx)
}

// ledgerBounds gives the first sequence to search, and the one after the last.
func (d *Desk) ledgerBounds(ctx context.Context, q LedgerQuery) (first, before uint64, err error) {
	end, err := d.Bus.OutputEnd(ctx)
	if err != nil {
		return 0, 0, err
	}
	before = end.Last.Sequence + 1
	before = min(before, cmp.Or(q.Before, before))
	if !q.Until.IsZero() {
		later, err := d.Bus.FirstOutputSince(ctx, q.Until.Add(storeLag))
		if err != nil {
			return 0, 0, err
		}
		before = min(before, cmp.Or(later, before))
	}
	first, err = d.Bus.FirstOutputSince(ctx, q.Since)
	if q.Thread != "" && err == nil {
		var oldest, newest uint64
		oldest, newest, err = d.Bus.ThreadSpan(ctx, q.Thread)
		first, before = max(cmp.Or(first, before), oldest), min(before, newest+1)
	}
	return cmp.Or(first, before), before, err
}

type ledgerSearch struct {
	desk           *Desk
	query          LedgerQuery
	page           LedgerPage
	shown          []uint64 // the sequences of the page's entries
	outputs, bytes int      // read so far
}

func (s *ledgerSearch) nextLength(length uint64) uint64 {
	if s.query.Thread != "" && s.outputs < countedOutputs {
		return 4 * length // the server passes over other threads' outputs, which is far quicker
	}
	return min(2*length, longestStretch)
}

func (s *ledgerSearch) hasEnough() bool {
	return s.page.Found > s.query.Skip+s.query.Size && (s.outputs >= countedOutputs || s.bytes >= countedBytes)
}

// read searches one stretch. It names no type, since a filter would make the server count its matches in the whole stream.
func (s *ledgerSearch) read(ctx context.Context, from, before uint64) error {
	var found []uint64
	err := s.desk.Bus.ScanOutputs(ctx, bus.Scan{Thread: s.query.Thread, After: from - 1, Through: before - 1}, func(out *bus.Stored) error {
		s.outputs++
		s.bytes += len(out.Body)
		if s.page.SearchedTo.IsZero() || out.Time.Before(s.page.SearchedTo) {
			s.page.SearchedTo = out.Time
		}
		if s.query.picks(out) {
			found = append(found, out.Sequence)
		}
		return nil
	})
	for _, sequence := range slices.Backward(found) {
		if s.page.Found >= s.query.Skip && len(s.shown) < s.query.Size {
			s.shown = append(s.shown, sequence)
		}
		s.page.Found++
	}
	return err
}

func (s *ledgerSearch) fetch(ctx context.Context) error {
	for _, sequence := range s.shown {
		stored, err := s.desk.Bus.OutputAt(ctx, sequence)
		if err != nil {
			return err
		} else if stored == nil || stored.Verdict == nil {
			continue // it has aged out meanwhile
		}
		r, err := s.desk.WithoutOwnCode(ctx, RecordOf(stored.Output))
		if err != nil {
			return err
		}
		s.page.Records = append(s.page.Records, excerptOf(r))
	}
	return nil
}

func excerptOf(r Record) Record {
	start := func(text string) string { return strings.Clone(wire.Clip(strings.TrimSpace(text), excerptBytes)) }
	r.Verdict = &events.Verdict{
		Draft: r.Draft, Reason: r.Reason, Class: r.Class, Would: r.Would, DecidedAt: r.DecidedAt,
		Explanation: start(r.Explanation), Text: start(r.Text), Subject: start(r.Subject), HTML: start(r.HTML),
	}
	return r
}
