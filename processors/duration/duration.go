// Package duration reads and writes durations as people do, with days.
package duration

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Pattern is Go's spelling of a duration, with days in front.
const Pattern = `^(-?)(?:(\d{1,5})d)?((?:\d+(?:\.\d+)?(?:h|m|s|ms))*)$`

const day = 24 * time.Hour

var durationParts = regexp.MustCompile(Pattern)

// Parse reads a duration such as 90s, 2h30m or 14d.
func Parse(text string) (time.Duration, error) {
	const longest = 36500 * day
	malformed := fmt.Errorf("%q is not a duration; write one like 90s, 2h30m or 14d", text)
	parts := durationParts.FindStringSubmatch(strings.ReplaceAll(text, " ", ""))
	if parts == nil || parts[2]+parts[3] == "" {
		return 0, malformed
	}
	days, _ := strconv.Atoi(parts[2]) // the pattern allows only digits, or none
	rest, err := time.ParseDuration("0s" + parts[3])
	if err != nil || rest > longest || time.Duration(days)*day > longest {
		return 0, malformed
	}
	total := time.Duration(days)*day + rest
	if parts[1] == "-" {
		total = -total
	}
	return total, nil
}

// Format writes a duration as Parse reads it, with no zero parts.
func Format(d time.Duration) string {
	if d < 0 {
		return "-" + Format(-d)
	}
	if d < time.Millisecond {
		return "0s"
	}
	var text strings.Builder
	units := []time.Duration{day, time.Hour, time.Minute, time.Second, time.Millisecond}
	for i, name := range []string{"d", "h", "m", "s", "ms"} {
		// 24h reads better than 1d, and 36h than 1d12h.
		if d >= units[i] && (units[i] != day || d >= 2*day) {
			fmt.Fprintf(&text, "%d%s", d/units[i], name)
			d %= units[i]
		}
	}
	return text.String()
}
