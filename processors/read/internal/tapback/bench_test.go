package tapback

import (
	"strings"
	"testing"
	"time"
)

func BenchmarkParseOrdinary(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		Parse("Looks good, can I come by on Friday at 3?", ours)
	}
}

// BenchmarkLinearity reports the cost of a byte at 256 KiB over its cost at
// 16 KiB: about 1 if linear, and 16 if quadratic.
func BenchmarkLinearity(b *testing.B) {
	for _, unit := range []string{"“a” ", " ", "👍", "\xff", "word "} {
		small := "Liked “" + strings.Repeat(unit, 16<<10/len(unit)) + "”"
		large := "Liked “" + strings.Repeat(unit, 256<<10/len(unit)) + "”"
		b.Run(unit, func(b *testing.B) {
			var smallTime, largeTime time.Duration
			for b.Loop() {
				start := time.Now()
				for range 16 {
					Parse(small, ours)
				}
				middle := time.Now()
				Parse(large, ours)
				smallTime, largeTime = smallTime+middle.Sub(start), largeTime+time.Since(middle)
			}
			b.ReportMetric(float64(largeTime)/float64(smallTime), "ratio")
		})
	}
}
