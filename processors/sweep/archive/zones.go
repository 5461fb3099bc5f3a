package archive

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
)

var (
	offsetShape = regexp.MustCompile(`(?i)^(?:GMT|UTC)? ?([+\-−])(\d{1,2})(?::?(\d\d))?\b`)
	zoneShape   = regexp.MustCompile(`^\(?([A-Z][a-z]+/[\w/]+|[A-Z]{1,5})\b\)?`)

	// Minutes east of UTC. time.Parse would give zero for any that it does not know.
	zoneOffsets = wordTable(map[int]string{
		0: "Z UT UTC GMT WET", 60: "BST CET WEST MEZ WAT", 120: "CEST EET MESZ SAST", 180: "EEST MSK EAT",
		480: "SGT HKT AWST", 540: "JST KST", 570: "ACST", 600: "AEST", 630: "ACDT", 660: "AEDT", 720: "NZST", 780: "NZDT",
		-150: "NDT", -180: "ADT BRT ART", -210: "NST", -240: "EDT", -300: "EST CDT", -360: "CST MDT",
		-420: "MST PDT", -480: "PST AKDT", -540: "AKST", -600: "HST",
	})
	zonePlaces = map[string]string{
		"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver", "PT": "America/Los_Angeles",
	}
	loadedZones sync.Map
)

// cutZone splits what follows a clock into its zone and the rest, such as a year.
func cutZone(text string) (zone, rest string) {
	text = strings.TrimSpace(text)
	if offset := offsetShape.FindString(text); offset != "" {
		rest, _, _ = strings.Cut(text[len(offset):], "(")
		return offset, rest
	}
	if p := zoneShape.FindStringSubmatch(text); p != nil {
		return p[1], text[len(p[0]):]
	}
	if strings.EqualFold(text, "z") || strings.EqualFold(text, "utc") {
		return "UTC", ""
	}
	return "", text
}

// inZone places a wall-clock time in the zone that its cell named, or else in the given one.
func inZone(wall time.Time, named string, given *time.Location) (time.Time, error) {
	in := func(zone *time.Location) time.Time {
		return time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), wall.Nanosecond(), zone)
	}
	// The given zone comes first, since CST is also China's and IST three countries'.
	if abbreviation, _ := in(given).Zone(); named == "" || named == abbreviation {
		return in(given), nil
	}
	if minutes, known := zoneOffsets[named]; known {
		return wall.Add(-time.Duration(minutes) * time.Minute), nil
	}
	if p := offsetShape.FindStringSubmatch(named); p != nil {
		offset := time.Duration(number(p[2])*60+number(p[3])) * time.Minute
		if p[1] == "+" {
			offset = -offset
		}
		return wall.Add(offset), nil
	}
	if place := loadZone(named); place != nil {
		return in(place), nil
	}
	return time.Time{}, fmt.Errorf("the zone %s is unknown or has several meanings; give its place with --timezone, such as Asia/Kolkata", named)
}

func loadZone(name string) *time.Location {
	if place, known := zonePlaces[name]; known {
		name = place
	}
	if zone, loaded := loadedZones.Load(name); loaded {
		return zone.(*time.Location)
	}
	var zone *time.Location
	if strings.Contains(name, "/") {
		zone, _ = time.LoadLocation(name) // nil is the answer for an unknown one
		loadedZones.Store(strings.Clone(name), zone)
	}
	return zone
}

func isMidnight(m *Message, zone *time.Location) bool {
	hour, minute, second := m.Time().In(zone).Clock()
	return hour+minute+second == 0
}
