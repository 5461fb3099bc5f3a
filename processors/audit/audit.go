// Package audit finds out whether the gate's silences were right: it counts
// them, ranks them by what happened next, and keeps people's reviews of them.
package audit

import (
	"context"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// Run audits the verdicts since a time, or all of them if it is zero. It publishes nothing.
func Run(ctx context.Context, desk *oncall.Desk, since time.Time) (*Report, error) {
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
	err = scanVerdicts(ctx, desk, since, func(out wire.Output) {
		counts.add(out)
		rules.add(out.Verdict)
		receipts.expect(out)
		after.addVerdict(out)
	})
	if err != nil {
		return nil, err
	}
	if counts.total.Verdicts > 0 {
		scan := bus.Scan{Progress: desk.Progress}
		if !since.IsZero() {
			scan.Since = since.Add(-longWatch) // for the question that an early silence left open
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
	if report.Suspects, err = after.suspects(ctx, desk, reviews, report.Totals.Counts); err != nil {
		return nil, err
	}
	return report, nil
}

func scanVerdicts(ctx context.Context, desk *oncall.Desk, since time.Time, visit func(wire.Output)) error {
	return desk.Bus.ScanOutputs(ctx, bus.Scan{Since: since, Progress: desk.Progress}, func(s *bus.Stored) error {
		if s.Verdict != nil {
			visit(s.Output)
		}
		return nil
	})
}
