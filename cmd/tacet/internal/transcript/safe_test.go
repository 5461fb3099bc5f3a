package transcript

import "testing"

func TestSafe(t *testing.T) {
	for text, want := range map[string]string{
		"¿Qué? 👩‍👧":             "¿Qué? 👩‍👧",
		"\x1b[2J\u009b1m":       `\u001b[2J\u009b1m`,
		"one\r\n  ✓ delivered":  "one ⏎   ✓ delivered",
		"pay \u202egnp.exe\x07": `pay \u202egnp.exe\u0007`,
	} {
		if got := Safe(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
