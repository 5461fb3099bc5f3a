// Package audit finds out whether the gate's silences were right: it counts
// them, ranks them by what happened next, and keeps people's reviews of them.
package audit

import (
	"cmp"
	"context"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// Run audits the verdicts since a time, or all of them if it is zero. It publishes nothing.
func Run(ctx context.Context, desk *oncall.Desk, since time.Time) (*Report, error) {
	return run(ctx, desk, since, 0)
}

// RunWithin is Run in bounded memory. It counts the totals, reasons, classes and days of the
// whole period. The rest takes memory for each thread, so it covers only the newest outputs.
func RunWithin(ctx context.Context, desk *oncall.Desk, since time.Time, outputs uint64) (*Report, error) {
	end, err := desk.Bus.OutputEnd(ctx)
	if err != nil {
		return nil, err
	}
	return run(ctx, desk, since, end.Last.Sequence-min(outputs, end.Last.Sequence))
}

// run only counts the verdicts up to and including a sequence.
func run(ctx context.Context, desk *oncall.Desk, since time.Time, onlyCounted uint64) (*Report, error) {
	report := &Report{Since: since, Until: time.Now()}
	timeline, err := gate.LoadTimeline(ctx, desk.Bus)
	if err != nil {
		return nil, err
	}
	reviews, err := Reviews(ctx, desk)
	if err != nil {
		return nil, err
	}

	counts, rules, receipts, after := newTally(), newRuleTally(timeline), newReceiptTally(), newAftermath(timeline.Current().Policy)
	err = scanVerdicts(ctx, desk, since, func(out *bus.Stored) {
		counts.add(out.Output)
		if out.Sequence <= onlyCounted {
			report.DetailsSince = out.Verdict.DecidedAt
			return
		}
		counts.addDetails(out.Output)
		rules.add(out.Verdict)
		receipts.expect(out.Output)
		after.addVerdict(out.Output)
	})
	if err != nil {
		return nil, err
	}
	if counts.total.Verdicts > 0 {
		scan := bus.Scan{Progress: desk.Progress}
		if start := cmp.Or(report.DetailsSince, since); !start.IsZero() {
			scan.Since = start.Add(-longWatch) // for the question that an early silence left open
		}
		err = desk.Bus.ScanInputs(ctx, scan, func(in *wire.Input) error {
			if in.Fault == nil {
				receipts.add(in)
				after.addInput(in)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}

	counts.fill(report)
	report.Rules, report.Deliveries, report.Reviewed = rules.report(), receipts.report(), reviewedSince(reviews, since)
	if report.Suspects, err = after.suspects(ctx, desk, reviews, counts.detailed.Counts); err != nil {
		return nil, err
	}
	return report, nil
}

func scanVerdicts(ctx context.Context, desk *oncall.Desk, since time.Time, visit func(*bus.Stored)) error {
	return desk.Bus.ScanOutputs(ctx, bus.Scan{Since: since, Progress: desk.Progress}, func(s *bus.Stored) error {
		if s.Verdict != nil {
			visit(s)
		}
		return nil
	})
}
