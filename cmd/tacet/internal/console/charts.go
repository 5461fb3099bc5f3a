package console

import (
	"fmt"
	"time"

	"github.com/tacet-gate/tacet/processors/audit"
)

// length is a share of a chart's side. Charts have no viewBox, so their text keeps its size on a phone.
type length float64

func (l length) String() string { return fmt.Sprintf("%.2f%%", 100*l) }

type dayChart struct {
	Width, Base length
	Columns     []dayColumn
}

type dayColumn struct {
	audit.Row
	Label, Total            string
	Left, Middle            length
	Top, Split              length // of the column, and of its lower part
	SentHeight, QuietHeight length
}

func dayChartOf(r *audit.Report) dayChart {
	const base, tallest, mostLabels, fewestSlots, roomyTotal = 0.88, 0.78, 5, 7, 10000
	most := 1
	for _, day := range r.ByDay {
		most = max(most, day.Verdicts)
	}
	days := len(r.ByDay)
	slots := max(days, fewestSlots)
	slot := 1 / length(slots)
	chart := dayChart{Width: 0.7 * slot, Base: base}
	for i, day := range r.ByDay {
		c := dayColumn{Row: day, Middle: (length(i) + 0.5 + length(slots-days)/2) * slot}
		c.SentHeight = tallest * length(day.Delivered+day.AlreadySent) / length(most)
		c.QuietHeight = tallest * length(day.Withheld) / length(most)
		c.Left, c.Split = c.Middle-chart.Width/2, base-c.SentHeight
		c.Top = c.Split - c.QuietHeight
		// Labels stay off the edges, which would cut them.
		every := (days + mostLabels - 1) / mostLabels
		if date, err := time.Parse(time.DateOnly, day.Name); err == nil && i%every == every/2 && (every < 3 || i < days-1) {
			c.Label = date.Format("Jan 2")
		}
		if day.Verdicts == most || days <= fewestSlots+1 && most < roomyTotal {
			c.Total = count(day.Verdicts)
		}
		chart.Columns = append(chart.Columns, c)
	}
	return chart
}

type reasonBar struct {
	audit.ReasonRow
	Real, Would length
}

func reasonBarsOf(rows []audit.ReasonRow) (bars []reasonBar) {
	most := 1
	for _, row := range rows {
		most = max(most, row.All())
	}
	for _, row := range rows {
		bars = append(bars, reasonBar{row, length(row.Withheld) / length(most), length(row.Shadow+row.Observed) / length(most)})
	}
	return bars
}

// WouldBe counts the drafts that went out although this rule stood against them.
func (b reasonBar) WouldBe() int { return b.Shadow + b.Observed }
