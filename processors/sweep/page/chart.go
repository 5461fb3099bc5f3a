package page

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/processors/sweep"
)

// The chart is as wide as the page, so x is in percent and y in pixels. Its
// text then keeps its size on a phone.
const (
	mostColumns  = 12
	baseline     = 170.0
	tallest      = 145.0
	widestColumn = 12.0
	monthLayout  = "2006-01"
)

type chart struct {
	Columns []column
	Clipped bool // earlier months are only in the table
}

type column struct {
	sweep.Tally
	Month, Year         string
	Left, Middle, Width float64
	Top, Height         float64
	WithheldTop         float64
	WithheldHeight      float64
}

// monthChart draws the latest months, with a gap for one that had no messages.
func monthChart(months []sweep.Group) chart {
	months = slices.DeleteFunc(slices.Clone(months), func(g sweep.Group) bool { return g.Name == "" })
	if len(months) == 0 {
		return chart{}
	}
	first, _ := time.Parse(monthLayout, months[0].Name) // the sweep wrote it in this layout
	last, _ := time.Parse(monthLayout, months[len(months)-1].Name)
	var c chart
	if earliest := last.AddDate(0, 1-mostColumns, 0); first.Before(earliest) {
		first, c.Clipped = earliest, true
	}
	busiest := 1
	for month := first; !month.After(last); month = month.AddDate(0, 1, 0) {
		col := column{Month: month.Format("Jan")}
		if month.Equal(first) || month.Month() == time.January {
			col.Year = month.Format("2006")
		}
		if i := slices.IndexFunc(months, func(g sweep.Group) bool { return g.Name == month.Format(monthLayout) }); i >= 0 {
			col.Tally = months[i].Tally
		}
		c.Columns, busiest = append(c.Columns, col), max(busiest, col.Automated)
	}
	slot := 100 / float64(len(c.Columns))
	for i := range c.Columns {
		col := &c.Columns[i]
		col.Middle, col.Width = slot*(float64(i)+0.5), min(slot*0.66, widestColumn)
		col.Height = tallest * float64(col.Automated) / float64(busiest)
		col.WithheldHeight = tallest * float64(col.Withheld) / float64(busiest)
		col.Left, col.Top, col.WithheldTop = col.Middle-col.Width/2, baseline-col.Height, baseline-col.WithheldHeight
	}
	return c
}
