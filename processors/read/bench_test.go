package read

import (
	"strings"
	"testing"
	"time"
)

func BenchmarkInbound(b *testing.B) {
	c := after("Your tour is Friday at 3pm.")
	for name, text := range map[string]string{
		"closer":   "ok thanks so much!",
		"weighed":  "ok thanks, that clears things up for me",
		"question": "Hi, do you have a two bedroom available in October?",
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				sms(text, c)
			}
		})
	}
}

func BenchmarkDraft(b *testing.B) {
	for name, text := range map[string]string{
		"courtesy": "You're welcome! Is there anything else I can help you with?",
		"weighed":  "Always glad to lend a hand! Have a smashing time.",
		"answer":   "Yes, we have one from $1,450. Would you like to tour it Friday at 3pm?",
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				draft(text)
			}
		})
	}
}

func BenchmarkCompare(b *testing.B) {
	d, said := draft("Your tour is Friday at 4pm."), []Gist{draft("Your tour is Friday at 3pm.").Gist}
	b.ReportAllocs()
	for b.Loop() {
		d.News(said, said)
		d.Repeats(said[0])
		Novel(d.Gist, said)
	}
}

func BenchmarkNew(b *testing.B) {
	options := Options{Languages: map[string]Language{"it": {Thanks: []string{"grazie"}}}}
	for b.Loop() {
		if _, err := New(options); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLinearity reports the time for a byte of 256 KiB over that for a byte
// of 16 KiB: near 1 if reading is linear, and near 16 if it is quadratic.
func BenchmarkLinearity(b *testing.B) {
	const small, factor = 16 << 10, 16
	for name, unit := range map[string]string{
		"phrases": "thanks for the ", "wildcards": "wishing you joy ", "one word": "a", "digits": "1,", "dots": "a.(",
		"tags": "<think>", "tokens": "[SILENT] ", "emoji": "👍", "lines": "Thanks\nPat\n", "days": "see you 3 ", "marks": "a\u200b'",
	} {
		b.Run(name, func(b *testing.B) {
			c := after("See you at 3.")
			read := func(text string) time.Duration {
				start := time.Now()
				sms(text, c)
				draft(text).News(nil, nil)
				return time.Since(start)
			}
			short := strings.Repeat(unit, small/len(unit))
			long := strings.Repeat(short, factor)
			var shortTime, longTime time.Duration
			for b.Loop() {
				for range factor {
					shortTime += read(short)
				}
				longTime += read(long)
			}
			b.ReportMetric(float64(longTime)/float64(shortTime), "ratio")
		})
	}
}
