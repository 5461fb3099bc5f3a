package tapback

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed data/words.txt
var wordData string

var wordLists = sync.OnceValue(func() map[string][]string {
	lists := map[string][]string{}
	for line := range strings.Lines(wordData) {
		if name, words, found := strings.Cut(line, ":"); found && line[0] != '#' {
			lists[name] = append(lists[name], strings.Fields(words)...)
		}
	}
	return lists
})

// isListed looks word up in a list of data/words.txt.
func isListed(list, word string) bool {
	return slices.ContainsFunc(wordLists()[list], func(entry string) bool {
		stem, open := strings.CutSuffix(entry, "*")
		return word == stem || open && strings.HasPrefix(word, stem)
	})
}
