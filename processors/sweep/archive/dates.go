package archive

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// spelledTime is a time as a cell gave it. A date such as 03/04/2026 has two
// readings, and one such as 25/04/2026 has only the first.
type spelledTime struct {
	dayFirst, monthFirst time.Time
	hasClock             bool
	// dotted dates are day first wherever they are written.
	dotted bool
}

func certain(t time.Time, hasClock bool) spelledTime {
	return spelledTime{dayFirst: t, monthFirst: t, hasClock: hasClock}
}

var (
	errNoDate = errors.New("it is no date")

	numberShape  = regexp.MustCompile(`^\d+([.,]\d+)?([eE]\+?\d+)?$`)
	compactShape = regexp.MustCompile(`^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T_ ]?(\d\d)(\d\d)(\d\d)(Z|[+-]\d{4})?)?$`)
	clockShape   = regexp.MustCompile(`(?i)(\d{1,2})[:h](\d\d)(?::(\d\d)([.,]\d+)?)?(?:\s*([ap])\.? ?m\b\.?)?`)
	dottedClock  = regexp.MustCompile(`(\s\d{1,2})\.(\d\d)(?:\.(\d\d))?$`)
)

// parseTime reads a date in any common spelling, with or without a time and a zone.
func parseTime(text string, zone *time.Location) (spelledTime, error) {
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return plausible(certain(t, true))
	}
	if t, err := time.ParseInLocation(time.DateTime, text, zone); err == nil {
		return plausible(certain(t, true))
	}
	if t, err := time.Parse(time.RFC1123Z, text); err == nil {
		return plausible(certain(t, true))
	}
	text = strings.Join(strings.Fields(strings.TrimPrefix(text, "'")), " ")
	if p := compactShape.FindStringSubmatch(text); p != nil {
		if text = p[1] + "-" + p[2] + "-" + p[3]; p[4] != "" {
			text += " " + p[4] + ":" + p[5] + ":" + p[6] + p[7]
		}
	} else if numberShape.MatchString(text) {
		return parseNumericTime(text, zone)
	}
	return parseSpelledTime(text, zone)
}

func plausible(s spelledTime) (spelledTime, error) {
	for _, t := range []time.Time{s.dayFirst, s.monthFirst} {
		if year := t.Year(); year > 1970 && year < 2200 {
			return s, nil
		}
	}
	return s, errNoDate
}

// parseNumericTime reads a spreadsheet's count of days, or Unix time in any unit.
func parseNumericTime(text string, zone *time.Location) (spelledTime, error) {
	const firstSerial, lastSerial, firstEpoch, lastEpoch = 30_000, 80_000, 3e8, 7e9
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || roundedNumber.MatchString(text) {
		return spelledTime{}, errors.New("a spreadsheet has rounded it")
	}
	if n >= firstSerial && n <= lastSerial {
		days, part := math.Modf(n)
		return certain(time.Date(1899, 12, 30+int(days), 0, 0, int(math.Round(part*86400)), 0, zone), part != 0), nil
	}
	for range 4 {
		if n >= firstEpoch && n <= lastEpoch {
			return certain(time.UnixMilli(int64(math.Round(n*1000))), true), nil
		}
		n /= 1000
	}
	return spelledTime{}, errNoDate
}

func parseSpelledTime(text string, zone *time.Location) (spelledTime, error) {
	if p := dottedClock.FindStringSubmatch(text); p != nil && strings.ContainsAny(text[:len(text)-len(p[0])], "0123456789") {
		text = text[:len(text)-len(p[0])] + strings.TrimSuffix(p[1]+":"+p[2]+":"+p[3], ":")
	}
	date, after, sinceMidnight, hasClock := cutClock(text)
	if sinceMidnight < 0 {
		return spelledTime{}, errNoDate
	}
	named, rest := cutZone(after)
	readings := calendarDays(date + " " + rest)
	s := spelledTime{hasClock: hasClock, dotted: strings.Count(date, ".") >= 2}
	for i, reading := range []*time.Time{&s.dayFirst, &s.monthFirst} {
		if day := readings[i]; !day.IsZero() {
			var err error
			if *reading, err = inZone(day.Add(sinceMidnight), named, zone); err != nil {
				return s, err
			}
		}
	}
	return plausible(s)
}

// cutClock splits a text around its time of day, which is negative if no clock shows it.
func cutClock(text string) (before, after string, sinceMidnight time.Duration, found bool) {
	at := clockShape.FindStringSubmatchIndex(text)
	if at == nil {
		return text, "", 0, false
	}
	part := func(i int) string { return text[max(0, at[2*i]):max(0, at[2*i+1])] }
	hour, minute, second := number(part(1)), number(part(2)), number(part(3))
	switch half := strings.ToLower(part(5)); {
	case hour > 24 || minute > 59 || second > 60:
		return "", "", -1, true
	case half == "p" && hour < 12:
		hour += 12
	case half == "a" && hour == 12:
		hour = 0
	}
	fraction, _ := time.ParseDuration("0" + strings.Replace(part(4), ",", ".", 1) + "s") // the shape allows only digits
	return text[:at[0]], text[at[1]:], time.Duration(hour*3600+minute*60+second)*time.Second + fraction, true
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // none is zero
	return n
}

var monthNames = wordTable(map[time.Month]string{
	1: "jan january ene enero januar janv janvier janeiro", 2: "feb february febrero februar fevr fevrier fev fevereiro",
	3: "mar march marzo marz mrz mars marco", 4: "apr april abr abril avr avril", 5: "may mayo mai maio",
	6: "jun june junio juni juin junho", 7: "jul july julio juli juil juillet julho", 8: "aug august ago agosto aout",
	9: "sep sept september septiembre septembre set setembro", 10: "oct october octubre okt oktober octobre out outubro",
	11: "nov november noviembre novembre novembro", 12: "dec december dic diciembre dez dezember decembre dezembro",
})

var datePiece = regexp.MustCompile(`\d+|\pL+`)

// calendarDays reads a date with the day first and with the month first. A
// reading that is no date is zero.
func calendarDays(text string) (readings [2]time.Time) {
	var numbers []string
	var month time.Month
	for _, piece := range datePiece.FindAllString(text, 16) {
		if unicode.IsDigit(rune(piece[0])) {
			numbers = append(numbers, piece)
		} else if named := monthNames[plainWord(piece)]; named != 0 {
			month = named // the last, since "mar" is also a Tuesday
		}
	}
	both := func(day time.Time) [2]time.Time { return [2]time.Time{day, day} }
	switch {
	case len(numbers) == 2 && month != 0 && len(numbers[0]) == 4:
		return both(calendarDay(numbers[0], int(month), number(numbers[1])))
	case len(numbers) == 2 && month != 0:
		return both(calendarDay(numbers[1], int(month), number(numbers[0])))
	case len(numbers) != 3:
		return readings
	case len(numbers[0]) == 4:
		return both(calendarDay(numbers[0], number(numbers[1]), number(numbers[2])))
	}
	first, second := number(numbers[0]), number(numbers[1])
	return [2]time.Time{calendarDay(numbers[2], second, first), calendarDay(numbers[2], first, second)}
}

func calendarDay(yearDigits string, month, day int) time.Time {
	year := number(yearDigits)
	if len(yearDigits) == 2 {
		if year += 2000; year >= 2070 {
			year -= 100
		}
	}
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if int(t.Month()) != month || t.Day() != day {
		return time.Time{}
	}
	return t
}
