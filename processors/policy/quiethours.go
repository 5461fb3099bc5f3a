package policy

import (
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a small image has no zone files

	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// window is the allowed part of a day, in minutes. It may span midnight.
type window struct {
	from, until int
	zone        *time.Location
}

func (p *Policy) compileWindow(d *yamlfile.Decoder) {
	q := p.QuietHours
	zone := findZone(q.Timezone)
	if q.Timezone != "" && zone == nil {
		d.Fail("quiet_hours.timezone", "quiet_hours.timezone is %q; use a name such as America/Chicago", q.Timezone)
		return
	}
	if q.Allow == "" {
		return
	}
	const at = "quiet_hours.allow"
	first, last, _ := strings.Cut(strings.NewReplacer("–", "-", " ", "", "24:00", "00:00").Replace(q.Allow), "-")
	from, fromErr := time.Parse("15:04", first)
	until, untilErr := time.Parse("15:04", last)
	switch {
	case fromErr != nil || untilErr != nil || from.Equal(until):
		d.Fail(at, "quiet_hours.allow is %q; write two different times like \"08:00-21:00\"", q.Allow)
	case zone == nil:
		d.Fail(at, "quiet_hours has a window and no timezone; add one such as America/Chicago")
	}
	p.window = &window{from: minuteOfDay(from), until: minuteOfDay(until), zone: zone}
}

func minuteOfDay(t time.Time) int { return t.Hour()*60 + t.Minute() }

// QuietUntil returns when the window next opens, in the zone that it went by,
// or the zero time if it is open now. An unknown zone yields to the policy's.
func (p *Policy) QuietUntil(now time.Time, timezone string) time.Time {
	w := p.window
	if w == nil {
		return time.Time{}
	}
	zone := findZone(timezone)
	if zone == nil {
		zone = w.zone
	}
	local := now.In(zone)
	const minutesInDay = 24 * 60
	minute := minuteOfDay(local)
	if (minute-w.from+minutesInDay)%minutesInDay < (w.until-w.from+minutesInDay)%minutesInDay {
		return time.Time{}
	}
	year, month, date := local.Date()
	if minute >= w.from {
		date++
	}
	opens := time.Date(year, month, date, 0, w.from, 0, 0, zone)
	// A change of the clocks can skip or repeat the opening time.
	if minuteOfDay(opens) < w.from || !opens.After(now) {
		opens = opens.Add(time.Hour)
	}
	return opens
}

var zones = struct {
	sync.Mutex
	byName map[string]*time.Location
}{byName: map[string]*time.Location{}}

// findZone returns nil for a name that is no zone. "Local" is none: a verdict
// must not depend on the machine.
func findZone(name string) *time.Location {
	const mostCached = 1024
	if name == "" || name == "Local" {
		return nil
	}
	zones.Lock()
	defer zones.Unlock()
	zone := zones.byName[name]
	if zone == nil {
		if zone, _ = time.LoadLocation(name); zone != nil && len(zones.byName) < mostCached {
			zones.byName[name] = zone
		}
	}
	return zone
}
