package duration

import (
	"errors"
	"time"
)

// ParseMoment reads a time that is written as one, in local time unless it has a zone, or as how long ago.
func ParseMoment(text string) (time.Time, error) {
	if ago, err := Parse(text); err == nil {
		return time.Now().Add(-ago.Abs()), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", time.DateOnly} {
		if moment, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return moment, nil
		}
	}
	return time.Time{}, errors.New("write how long ago, like 90m or 7d, or a time like 2026-09-01 16:00")
}
