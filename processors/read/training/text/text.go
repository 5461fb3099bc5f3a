// Package text gives the benchmark the reader's labelled text, as wording too varied for any cache.
package text

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed train
var files embed.FS

// ByHeading returns the lines under each heading, such as "theirs thanks".
func ByHeading() (map[string][]string, error) {
	lines := map[string][]string{}
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := files.ReadFile(path)
		heading := ""
		for line := range strings.Lines(string(data)) {
			line = strings.TrimSpace(line)
			if name, ok := strings.CutPrefix(line, "## "); ok {
				heading = name
			} else if line != "" && !strings.HasPrefix(line, "# ") {
				lines[heading] = append(lines[heading], strings.ReplaceAll(line, `\n`, "\n"))
			}
		}
		return err
	})
	return lines, err
}
