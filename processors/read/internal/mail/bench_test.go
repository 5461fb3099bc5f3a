package mail

import (
	"strconv"
	"strings"
	"testing"
	"time"
)

func BenchmarkOrdinarySMS(b *testing.B) {
	m := Message{Channel: "sms", From: "+15550100199", Text: "Looks good, can I come by on Friday at 3?"}
	b.ReportAllocs()
	for b.Loop() {
		Automatic(m)
	}
}

// BenchmarkLinearity reports the cost of a byte at 256 KiB over its cost at
// 16 KiB: about 1 if linear, and 16 if quadratic.
func BenchmarkLinearity(b *testing.B) {
	asText := func(text string) { Automatic(Message{Text: text}); NewText(text+"\n.", "") }
	asHTML := func(html string) { HTMLText(html); HTMLHasImage(html); NewText("", html) }
	for _, test := range []struct {
		name, prefix, unit string
		read               func(string)
	}{
		{"nesting", "", "<div><blockquote><b>x", asHTML},
		{"links", "", "<a href=x>y", asHTML},
		{"attributes", "<img ", "a#=b ", asHTML},
		{"brackets", "", "<", asHTML},
		{"one line", "", "this is an ", asText},
		{"short lines", "", "a\n", asText},
		{"names", "", "Best,\nPat Lee\nAcme Widgets\n", asText},
		{"headers", "", "From: a@example.com\n", asText},
		{"attributions", "", "On 1 May 2026 10:00 <\n", asText},
		{"disclaimers", "", "This email is plain\n", asText},
	} {
		build := func(size int) string {
			var text strings.Builder
			for text.WriteString(test.prefix); text.Len() < size; {
				text.WriteString(strings.ReplaceAll(test.unit, "#", strconv.Itoa(text.Len())))
			}
			return text.String() + ">"
		}
		small, large := build(16<<10), build(256<<10)
		b.Run(test.name, func(b *testing.B) {
			var smallTime, largeTime time.Duration
			for b.Loop() {
				start := time.Now()
				for range 16 {
					test.read(small)
				}
				middle := time.Now()
				test.read(large)
				smallTime, largeTime = smallTime+middle.Sub(start), largeTime+time.Since(middle)
			}
			b.ReportMetric(float64(largeTime)/float64(smallTime), "ratio")
		})
	}
}
