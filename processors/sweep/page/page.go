// Package page writes a sweep's report as one HTML file that needs no network and no script.
package page

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"
	"unicode"

	"github.com/tacet-gate/tacet/processors/sweep"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	styles string
)

// Of a list of questions, the first few are in view and the rest fold away.
// A browser cannot hold an endless one.
const (
	questionsInView = 5
	mostQuestions   = 5000
)

var parsed = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"styles":    func() template.CSS { return template.CSS(styles) },
		"number":    sweep.Number,
		"plural":    sweep.Plural,
		"join":      strings.Join,
		"visible":   visible,
		"percent":   percent,
		"questions": splitQuestions,
		"months":    monthChart,
		"share":     func(part, whole int) sweep.Share { return sweep.Share{Part: part, Whole: whole} },
		"table":     func(heading string, groups []sweep.Group) table { return table{heading, groups} },
	}).Parse(markup))
})

// Write writes the page.
func Write(w io.Writer, report *sweep.Report) error { return parsed().Execute(w, report) }

type table struct {
	Heading string
	Groups  []sweep.Group
}

type questionList struct {
	InView, Folded []sweep.Question
	LeftOut        int
}

func splitQuestions(all []sweep.Question) questionList {
	inView, kept := min(len(all), questionsInView), min(len(all), mostQuestions)
	return questionList{InView: all[:inView], Folded: all[inView:kept], LeftOut: len(all) - kept}
}

func percent(value float64) string { return fmt.Sprintf("%.2f%%", value) }

// visible writes out the characters that would hide or reverse a person's text.
func visible(text string) string {
	var shown strings.Builder
	for _, r := range text {
		switch {
		case r == '\r':
		case r != '\n' && r != '\t' && unicode.Is(unicode.Cc, r), r == '\u202d', r == '\u202e':
			fmt.Fprintf(&shown, `\u%04x`, r)
		default:
			shown.WriteRune(r)
		}
	}
	return shown.String()
}
