package archive

import (
	"fmt"
	"strings"
	"time"
)

// DateOrder says how to read a date such as 03/04/2026.
type DateOrder string

// The orders. With neither, each file's own dates must show it.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

func (o DateOrder) check() error {
	if o == "" || o == DayFirst || o == MonthFirst {
		return nil
	}
	return fmt.Errorf("--date-order is %q; use dmy or mdy", string(o))
}

// dateReader times one file's messages, and settles its date order at the end.
type dateReader struct {
	zone  *time.Location
	order DateOrder

	onlyDayFirst, onlyMonthFirst, either sighting
	undecided                            []monthFirstTime // their messages hold the other reading
}

type sighting struct {
	line   int
	text   string
	dotted bool
}

type monthFirstTime struct {
	message *Message
	millis  int64
}

func (d *dateReader) read(m *Message, text string) error {
	s, err := parseTime(text, d.zone)
	if err != nil {
		return err
	}
	see := func(first *sighting) {
		if first.line == 0 {
			*first = sighting{int(m.Line), strings.Clone(text), s.dotted}
		}
	}
	at := s.dayFirst
	switch {
	case s.dayFirst.Equal(s.monthFirst):
	case s.monthFirst.IsZero():
		see(&d.onlyDayFirst)
	case s.dayFirst.IsZero():
		see(&d.onlyMonthFirst)
		at = s.monthFirst
	default:
		see(&d.either)
		d.undecided = append(d.undecided, monthFirstTime{m, s.monthFirst.UnixMilli()})
	}
	m.millis, m.hasClock = at.UnixMilli(), s.hasClock
	return nil
}

func (d *dateReader) settle() error {
	day, month, order := d.onlyDayFirst, d.onlyMonthFirst, d.order
	switch {
	case order == DayFirst && month.line != 0:
		return errorAt(month.line, "%q has the month first, but --date-order is dmy", month.text)
	case order == MonthFirst && day.line != 0:
		return errorAt(day.line, "%q has the day first, but --date-order is mdy", day.text)
	case d.either.line == 0 || order != "":
	case day.line != 0 && month.line != 0:
		return errorAt(d.either.line, "%q could be either order, and the file mixes both: %q on line %d, %q on line %d; "+
			"export it again with one, as --date-order cannot fit both", d.either.text, day.text, day.line, month.text, month.line)
	case month.line != 0:
		order = MonthFirst
	case day.line == 0 && !d.either.dotted:
		return errorAt(d.either.line, "%q could have the day or the month first, and no date in the file settles it; "+
			"add --date-order dmy or --date-order mdy", d.either.text)
	}
	if order == MonthFirst {
		for _, u := range d.undecided {
			u.message.millis = u.millis
		}
	}
	return nil
}
