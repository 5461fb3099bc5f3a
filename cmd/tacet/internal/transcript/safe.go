package transcript

import (
	"fmt"
	"strings"
	"unicode"
)

// Safe writes out the characters by which text could drive a terminal, start a
// line of its own or reverse what follows it.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		switch {
		case r == '\n':
			safe.WriteString(" ⏎ ")
		case r == '\t':
			safe.WriteByte(' ')
		case r == '\r':
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			fmt.Fprintf(&safe, `\u%04x`, r)
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
