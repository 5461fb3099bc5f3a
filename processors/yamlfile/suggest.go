package yamlfile

import (
	"fmt"
	"strings"
)

// Suggest gives the remedy for a word that is not among the known ones: the
// nearest if it looks like a slip, else all of them.
func Suggest(word string, known []string) string {
	const longestSlip = 40
	nearest, least := "", 3
	if len(word) <= longestSlip {
		for _, candidate := range known {
			if d := distance(strings.ToLower(word), candidate); d < least && d < len(candidate) {
				nearest, least = candidate, d
			}
		}
	}
	if nearest != "" {
		return fmt.Sprintf("did you mean %s?", nearest)
	}
	return "use one of " + strings.Join(known, ", ")
}

func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
