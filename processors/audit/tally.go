package audit

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

const (
	mostThreads = 10
	// severalSilences is the fewest that make a thread worth naming; one closer is how most threads end.
	severalSilences = 2
	// longestGap bounds the empty days filled in, so that one wild clock cannot make a huge report.
	longestGap = 366
)

// tally counts verdicts by everything that the report groups them by.
type tally struct {
	total, detailed      group
	classes              map[events.Class]int
	lanes, days, threads groups
}

type groups map[string]*group

// group keeps its reasons in a list, which for a thread is far smaller than a map.
type group struct {
	Counts
	reasons []ReasonRow
}

func newTally() *tally {
	return &tally{classes: map[events.Class]int{}, lanes: groups{}, days: groups{}, threads: groups{}}
}

func (t *tally) add(out wire.Output) {
	v := out.Verdict
	t.total.add(out)
	t.days.named(v.DecidedAt.Local().Format(time.DateOnly)).add(out)
	if ruled := rulingOf(out); ruled.silences() && !ruled.would {
		t.classes[v.Class]++
	}
}

// addDetails counts a verdict in the groups whose number has no bound.
func (t *tally) addDetails(out wire.Output) {
	t.detailed.add(out)
	t.lanes.named(out.Verdict.Draft.Source).add(out)
	t.threads.named(out.Thread).add(out)
}

func (all groups) named(name string) *group {
	if all[name] == nil {
		all[name] = &group{}
	}
	return all[name]
}

func (g *group) add(out wire.Output) {
	g.Verdicts++
	if out.Delivers() {
		g.Delivered++
	} else if out.Verdict.Reason == events.ReasonObserved {
		g.AlreadySent++
	}
	ruled := rulingOf(out)
	if !ruled.silences() {
		return
	}
	i := slices.IndexFunc(g.reasons, func(r ReasonRow) bool { return r.Reason == ruled.reason })
	if i < 0 {
		i, g.reasons = len(g.reasons), append(g.reasons, ReasonRow{Reason: ruled.reason})
	}
	for _, s := range []*Silences{&g.Silences, &g.reasons[i].Silences} {
		switch {
		case !ruled.would:
			s.Withheld++
		case out.Delivers():
			s.Shadow++
		default:
			s.Observed++
		}
	}
}

func (t *tally) fill(r *Report) {
	total := t.total.Counts
	r.Totals = Totals{Counts: total, Threads: len(t.threads), WithheldShare: share(total.Withheld, total.Withheld+total.Delivered)}
	r.ByReason = append([]ReasonRow{}, t.total.sortedReasons()...)
	r.ByClass = []ClassRow{}
	for _, class := range slices.Sorted(maps.Keys(t.classes)) {
		r.ByClass = append(r.ByClass, ClassRow{class, t.classes[class]})
	}
	slices.SortStableFunc(r.ByClass, func(a, b ClassRow) int { return b.Withheld - a.Withheld })
	r.ByLane, r.Threads, r.ByDay = t.lanes.most(len(t.lanes), 0), t.threads.most(mostThreads, severalSilences), t.days.calendar()
}

func (g *group) sortedReasons() []ReasonRow {
	slices.SortFunc(g.reasons, func(a, b ReasonRow) int { return cmp.Or(b.All()-a.All(), cmp.Compare(a.Reason, b.Reason)) })
	return g.reasons
}

func (all groups) row(name string) Row {
	g := all.named(name)
	row := Row{Name: name, Counts: g.Counts}
	if reasons := g.sortedReasons(); len(reasons) > 0 {
		row.TopReason = reasons[0].Reason
	}
	return row
}

// most lists the groups with the most silences.
func (all groups) most(limit, fewestSilences int) []Row {
	var names []string
	for name, g := range all {
		if g.All() >= fewestSilences {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(all[b].All()-all[a].All(), cmp.Compare(a, b)) })
	rows := []Row{}
	for _, name := range names[:min(limit, len(names))] {
		rows = append(rows, all.row(name))
	}
	return rows
}

// calendar lists days in order, with the empty ones in between, so that a chart's axis is even.
func (all groups) calendar() []Row {
	rows, names := []Row{}, slices.Sorted(maps.Keys(all))
	for i, name := range names {
		rows = append(rows, all.row(name))
		day, err := time.Parse(time.DateOnly, name)
		for n := 1; err == nil && i+1 < len(names) && n <= longestGap; n++ {
			next := day.AddDate(0, 0, n).Format(time.DateOnly)
			if next >= names[i+1] {
				break
			}
			rows = append(rows, Row{Name: next})
		}
	}
	return rows
}
