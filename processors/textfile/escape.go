package textfile

import (
	"fmt"
	"strconv"
	"strings"
)

// EscapeControls rewrites, in one line of JSON, the characters that JSON leaves
// raw and YAML or a terminal would act on.
func EscapeControls(encoded string) string {
	var safe strings.Builder
	for _, r := range encoded {
		if r <= 0xFFFF && !strconv.IsPrint(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
