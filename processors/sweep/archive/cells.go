package archive

import (
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/textfile"
)

// cellReader splits delimited text. With encoding/csv a stray quote either
// stops the file or swallows the rows after it; here it is only a character.
type cellReader struct {
	lines     *lineReader
	delimiter byte
	ahead     []string // lines that were looked at and not yet taken
}

func (c *cellReader) peek(i int) (string, bool) {
	for len(c.ahead) <= i {
		line, ok := c.lines.next()
		if !ok {
			return "", false
		}
		c.ahead = append(c.ahead, string(textfile.ToUTF8(line)))
	}
	return c.ahead[i], true
}

// lineNumber is that of the row that comes next.
func (c *cellReader) lineNumber() int { return c.lines.number - len(c.ahead) + 1 }

func (c *cellReader) take(lines int) { c.ahead = c.ahead[lines:] }

// split appends the cells of the row that starts some lines ahead, and returns
// where the row after it starts.
func (c *cellReader) split(cells []string, at int) ([]string, int) {
	rest, _ := c.peek(at)
	for more := true; more; {
		var cell string
		closed := false
		if inside, opens := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`); opens {
			for _, specials := range []string{`"`, `"\`} {
				if text, after, last, ok := c.quoted(inside, at, specials); ok {
					cell, at, closed = text, last, true
					rest, more = strings.CutPrefix(after, string(c.delimiter))
					break
				}
			}
		}
		if !closed {
			cell, rest, more = strings.Cut(rest, string(c.delimiter))
		}
		cells = append(cells, cell)
	}
	return cells, at + 1
}

// quoted reads to a cell's closing quote, which a delimiter or the line's end
// must follow. A backslash among the specials escapes what comes after it.
func (c *cellReader) quoted(rest string, at int, specials string) (cell, after string, last int, ok bool) {
	var text strings.Builder
	for text.Len() <= 4*events.MaxEventBytes {
		i := strings.IndexAny(rest, specials)
		switch {
		case i < 0 || rest[i:] == `\`:
			text.WriteString(rest + "\n")
			at++
			if rest, ok = c.peek(at); !ok {
				return "", "", 0, false
			}
		case rest[i] == '\\' || strings.HasPrefix(rest[i:], `""`):
			text.WriteString(rest[:i])
			text.WriteByte(rest[i+1])
			rest = rest[i+2:]
		default:
			text.WriteString(rest[:i])
			after = strings.TrimLeft(rest[i+1:], " ")
			return text.String(), after, at, after == "" || after[0] == c.delimiter
		}
	}
	return "", "", 0, false
}
