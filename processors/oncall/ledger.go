package oncall

import (
	"context"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// Filter picks entries of the ledger. A field that is empty picks all.
type Filter struct {
	Since, Until time.Time
	Thread       string
	Lanes        []string
	Reasons      []events.Reason
	Classes      []events.Class
	// Shadow adds the drafts that were delivered and would have been withheld.
	Shadow bool
}

func (f *Filter) picks(s *bus.Stored) bool {
	v := s.Verdict
	if v == nil || s.Delivers() && (!f.Shadow || v.Reason != events.ReasonShadow) || !f.Until.IsZero() && v.DecidedAt.After(f.Until) {
		return false
	}
	wouldHave := v.Would != nil && slices.Contains(f.Reasons, v.Would.Reason)
	return allows(f.Lanes, v.Draft.Source) && allows(f.Classes, v.Class) && (allows(f.Reasons, v.Reason) || wouldHave)
}

func (f *Filter) scan() bus.Scan {
	s := bus.Scan{Type: events.TypeSilence, Thread: f.Thread, Since: f.Since}
	if f.Shadow {
		s.Type = ""
	}
	return s
}

func allows[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}

// Ledger returns the newest entries that a filter picks, oldest first, and how many it picks in all.
func (d *Desk) Ledger(ctx context.Context, f Filter, limit int) (newest []Record, total int, err error) {
	scan := f.scan()
	scan.Progress = d.Progress
	err = d.Bus.ScanOutputs(ctx, scan, func(s *bus.Stored) error {
		if f.picks(s) {
			total++
			if newest = append(newest, RecordOf(s.Output)); len(newest) > limit {
				newest = newest[1:]
			}
		}
		return nil
	})
	for i := 0; err == nil && i < len(newest); i++ {
		newest[i], err = d.WithoutCodes(ctx, newest[i])
	}
	if err != nil {
		return nil, 0, err
	}
	return newest, total, nil
}

// FollowLedger visits the entries that a filter picks, old and then new, until the context ends.
func (d *Desk) FollowLedger(ctx context.Context, f Filter, visit func(Record) error) error {
	scan := f.scan()
	scan.Follow = true
	return d.Bus.ScanOutputs(ctx, scan, func(s *bus.Stored) error {
		if !f.picks(s) {
			return nil
		}
		r, err := d.WithoutCodes(ctx, RecordOf(s.Output))
		if err != nil {
			return err
		}
		return visit(r)
	})
}
