package archive

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// headerWithin is how many lines of titles and remarks may come before the headings.
const headerWithin = 30

// header is a table's headings, and the place of each field among them.
type header struct {
	cells     []string
	delimiter byte
	start     int // lines above it
	end       int
	place     [fieldCount]int // counted from one
	known     int
}

func (f *file) readTable(text io.Reader) error {
	c := &cellReader{lines: newLineReader(text)}
	h := f.findHeader(c)
	if err := c.lines.err(); err != nil {
		return err
	}
	if err := f.checkHeader(h); err != nil {
		return err
	}
	for i := range h.start {
		f.source.skip(i+1, "above the headings")
	}
	c.take(h.end)
	if c.delimiter = h.delimiter; h.delimiter == '\t' {
		f.source.Format = TSV
	}
	f.noteColumns(h)

	var cells []string
	for {
		if _, more := c.peek(0); !more {
			return c.lines.err()
		}
		line, lines := c.lineNumber(), 0
		cells, lines = c.split(cells[:0], 0)
		c.take(lines)
		if err := f.addCells(line, h, cells); err != nil {
			return err
		}
	}
}

// findHeader returns the line and delimiter that give the most known headings.
func (f *file) findHeader(c *cellReader) *header {
	delimiters := ",;\t|"
	if f.options.Format == TSV {
		delimiters = "\t"
	}
	best := &header{}
	for at := 0; at < headerWithin && (best.place[fieldText] == 0 || best.known < 3); at++ {
		line, ok := c.peek(at)
		if !ok {
			break
		}
		if named, ok := strings.CutPrefix(strings.ToLower(strings.Trim(line, `"`)), "sep="); ok && named != "" {
			delimiters = named[:1]
			continue
		}
		for _, c.delimiter = range []byte(delimiters) {
			h := &header{delimiter: c.delimiter, start: at}
			h.cells, h.end = c.split(nil, at)
			f.placeFields(h)
			if h.known > best.known || best.known == 0 && len(h.cells) > len(best.cells) {
				best = h
			}
		}
	}
	return best
}

func (f *file) placeFields(h *header) {
	var ranks [fieldCount]int
	for i, heading := range h.cells {
		found, ok := f.columns.find(heading)
		if !ok {
			continue
		}
		if h.place[found.field] == 0 {
			h.known++
		} else if found.rank >= ranks[found.field] {
			continue
		}
		h.place[found.field], ranks[found.field] = i+1, found.rank
	}
}

func (f *file) checkHeader(h *header) error {
	has := func(fields ...field) bool {
		return slices.ContainsFunc(fields, func(one field) bool { return h.place[one] != 0 })
	}
	fail := func(problem string) error {
		shown := make([]string, min(len(h.cells), 20))
		for i := range shown {
			shown[i] = quote(h.cells[i])
		}
		return errorAt(h.start+1, "%s. The headings are %s", problem, strings.Join(shown, ", "))
	}
	for one := range fieldCount {
		if heading, chosen := f.columns.chosen[one]; chosen && (!has(one) || plainWord(h.cells[h.place[one]-1]) != plainWord(heading)) {
			return fail(fmt.Sprintf("--column %s: no column is headed %q", one, heading))
		}
	}
	switch {
	case len(h.cells) < 2:
		return errorAt(h.start+1, "this is not a table with headings, JSON or mbox; see `tacet sweep --help` for the formats")
	case !has(fieldText):
		return fail("no column seems to hold the text; name it with --column text=HEADING")
	case !has(fieldThread) && (!has(fieldFrom) || !has(fieldTo)):
		return fail("no column seems to say whose conversation a row is; name it with --column thread=HEADING")
	case !has(fieldDirection, fieldAuthor, fieldFrom, fieldType, fieldIsInbound, fieldIsOutbound):
		return fail("no column seems to say who wrote a row; name it with --column direction=HEADING")
	}
	return nil
}

func (f *file) noteColumns(h *header) {
	var used, unused []string
	for i, heading := range h.cells {
		heading = strings.TrimSpace(heading)
		switch one := slices.Index(h.place[:], i+1); {
		case one >= 0 && plainWord(heading) != field(one).String():
			used = append(used, fmt.Sprintf("%s as %s", quote(heading), field(one)))
		case one < 0 && heading != "" && len(unused) < 20:
			unused = append(unused, quote(heading))
		}
	}
	if len(used) > 0 {
		f.source.note("Columns read: " + strings.Join(used, ", ") + ".")
	}
	if len(unused) > 0 {
		f.source.note("Columns not used: " + strings.Join(unused, ", ") + ".")
	}
}

func (f *file) addCells(line int, h *header, cells []string) error {
	if slices.Equal(cells, h.cells) {
		f.source.skip(line, "the headings again")
		return nil
	}
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	switch width := len(h.cells); {
	case len(cells) == 0:
		f.source.skip(line, "blank")
		return nil
	case len(cells) == 1:
		f.source.unreadable(line, "a line with one cell", quote(cells[0]))
		return nil
	case len(cells) > width && h.place[fieldText] == width:
		cells[width-1] = strings.Join(cells[width-1:], string(h.delimiter))
	case len(cells) > width:
		f.source.unreadable(line, "more cells than headings", "a text that holds the delimiter needs quotes")
		return nil
	}
	var r row
	for one, place := range h.place {
		if place > 0 && place <= len(cells) {
			r[one] = withoutFormula(cells[place-1])
		}
	}
	return f.addRow(line, &r, nil)
}

// withoutFormula undoes ="+15125550100", by which an export keeps a number as text.
func withoutFormula(cell string) string {
	if inside, ok := strings.CutPrefix(cell, `="`); ok && strings.HasSuffix(inside, `"`) {
		return inside[:len(inside)-1]
	}
	return cell
}
