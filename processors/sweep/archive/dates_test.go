package archive

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestSpellingsOfOneTime(t *testing.T) {
	chicago, err := time.LoadLocation("America/Chicago")
	if err != nil {
		t.Fatal(err)
	}
	want := time.Date(2026, 3, 24, 20, 5, 0, 0, time.UTC)
	for _, text := range []string{
		"2026-03-24T20:05:00Z", "2026-03-24T20:05:00.000+0000", "2026-03-24 20:05:00+00", "2026-03-24T15:05", "2026/3/24 15:05",
		"2026-03-24 20:05:00 UTC", "2026-03-24 13:05:00 -0700 PDT", "2026-03-24 21:05 Europe/Paris", "2026-03-24 4:05 PM ET",
		"Tue, 24 Mar 2026 16:05:00 EDT", "Tue Mar 24 20:05:00 +0000 2026", "Tue Mar 24 15:05:00 2026",
		"Tue Mar 24 2026 13:05:00 GMT-0700 (Pacific Daylight Time)", "March 24th, 2026 at 3:05\u202fp.m.", "24-Mar-26 3:05pm",
		"24 de marzo de 2026 15:05", "24.03.2026 15.05", "24/03/2026 15h05", "3:05 PM 24/3/2026", "20260324T200500Z", "20260324150500",
		"1774382700", "1774382700.0", "1774382700000", "1774382700000000", "46105,628472222",
	} {
		if got, err := parseTime(text, chicago); err != nil || !got.dayFirst.Equal(want) || !got.hasClock {
			t.Errorf("%q gives %v, %v", text, got.dayFirst.UTC(), err)
		}
	}
	for _, text := range []string{"soon", "7", "2026-02-30 10:00", "2026-03-24 25:00", "15:05", "0001-01-01T00:00:00Z", "1.77438E+12", "2026-03-24 10:00 IST"} {
		if got, err := parseTime(text, chicago); err == nil {
			t.Errorf("%q gives %v, want an error", text, got.dayFirst)
		}
	}
}

func TestOpenDateOrder(t *testing.T) {
	const head = "date,thread,direction,text\n"
	expect(t, mustLoad(t, Options{DateOrder: MonthFirst}, head+"03/04/2026 10:00,a,in,hi"), "a 03-04T10:00 person hi")
	expect(t, mustLoad(t, Options{DateOrder: DayFirst}, head+"03/04/2026 10:00,a,in,hi"), "a 04-03T10:00 person hi")
	dotted := mustLoad(t, Options{}, head+"03.04.2026,a,in,hi")
	expect(t, dotted, "a 04-03T00:00 person hi")
	if dotted.Threads[0].Timed {
		t.Error("a date alone was taken for a time of day")
	}
}
