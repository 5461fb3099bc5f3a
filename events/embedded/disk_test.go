package embedded

import "testing"

func TestTheStreamsGetNineTenthsOfTheirRoom(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct{ used, free, want int64 }{
		{0, 1000 * mb, 900 * mb}, {950 * mb, 50 * mb, 900 * mb}, {10 * mb, 30 * mb, 32 * mb}, {mb, 0, 0},
	} {
		if got := limitFor(c.used, c.free); got != c.want {
			t.Errorf("with %d used and %d free, the limit is %d, want %d", c.used, c.free, got, c.want)
		}
	}
}
