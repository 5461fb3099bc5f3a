package audit

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/processors/oncall"
)

func TestABoundedAuditCountsAllAndFollowsTheNewestThreads(t *testing.T) {
	r := start(t)
	for i := range 5 {
		r.closer(fmt.Sprint("t", i)) // two verdicts
	}
	for outputs, threads := range map[uint64]int{4: 2, 10: 5, 1000: 5} {
		report, err := RunWithin(t.Context(), r.desk, time.Time{}, outputs)
		r.must(err)
		if got := report.Totals; got.Verdicts != 10 || got.Withheld != 5 || report.ByReason[0].Withheld != 5 {
			t.Errorf("within %d: the totals are %+v", outputs, got)
		}
		if report.Totals.Threads != threads || report.Deliveries.Total != threads || report.DetailsSince.IsZero() != (threads == 5) {
			t.Errorf("within %d: %d threads and %d deliveries since %s, want %d", outputs, report.Totals.Threads, report.Deliveries.Total, report.DetailsSince, threads)
		}
	}
}

func TestANewerReviewIsNotOverwritten(t *testing.T) {
	r := start(t)
	id := r.closer("t")
	const newer = `{"version":2}`
	r.must(r.desk.Bus.SaveNote(reviewTopic, id, []byte(newer)))
	_, err := Record(t.Context(), r.desk, id, true, "dana", "")
	if kept, _ := r.desk.Bus.Note(t.Context(), reviewTopic, id); !errors.Is(err, oncall.ErrRefused) || string(kept) != newer {
		t.Errorf("got %v, and %s is stored", err, kept)
	}
}
