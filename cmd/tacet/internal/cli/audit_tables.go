package cli

import (
	"slices"
	"strconv"

	"github.com/tacet-gate/tacet/processors/audit"
)

// breakdown prints where the silences fall.
func (t auditText) breakdown(r *audit.Report) {
	all := r.Totals.Silences
	// The columns for would-be silences appear only if there are any.
	columns := func(withheld, shadow, observed string) []string {
		cells := []string{withheld}
		if all.Shadow > 0 {
			cells = append(cells, shadow)
		}
		if all.Observed > 0 {
			cells = append(cells, observed)
		}
		return cells
	}
	headings := columns("withheld", "would (shadow)", "would (observed)")
	cells := func(s audit.Silences) []string {
		return columns(strconv.Itoa(s.Withheld), strconv.Itoa(s.Shadow), strconv.Itoa(s.Observed))
	}
	groups := func(title, name string, groups []audit.Row) {
		var rows [][]string
		for _, g := range groups {
			rows = append(rows, slices.Concat([]string{g.Name, strconv.Itoa(g.Verdicts), strconv.Itoa(g.Delivered)}, cells(g.Silences), []string{string(g.TopReason)}))
		}
		t.titled(title, slices.Concat([]string{name, "drafts", "delivered"}, headings, []string{"top reason"}), rows)
	}

	var reasons, classes [][]string
	for _, row := range r.ByReason {
		reasons = append(reasons, append([]string{string(row.Reason)}, cells(row.Silences)...))
	}
	for _, row := range r.ByClass {
		classes = append(classes, []string{string(row.Class), strconv.Itoa(row.Withheld)})
	}
	t.titled("By reason", append([]string{"reason"}, headings...), reasons)
	t.titled("By class", []string{"class", "withheld"}, classes)
	groups("By lane", "lane", r.ByLane)
	groups("By day", "day", r.ByDay)
	groups("Threads where silences concentrate", "thread", r.Threads)
}

func (t auditText) titled(title string, headings []string, rows [][]string) {
	if len(rows) > 0 {
		t.section(title)
		t.Table(headings, rows)
	}
}
