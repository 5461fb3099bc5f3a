package console

import (
	"bufio"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"ago": ago, "when": when, "clock": clock, "count": count, "plural": plural, "excerpt": excerpt,
		"threadURL": threadURL, "verdictURL": verdictURL, "look": lookOf, "answer": answerOf,
	}).ParseFS(files, "pages/*.html"))
})

// page is what the layout shows, around the body of one template.
type page[T any] struct {
	Title   string
	Refresh string
	Body    T

	// render fills these in.
	Section, Operator string
	Allowed           bool
}

func render[T any](v *visit, status int, name string, p page[T]) error {
	p.Section, p.Operator, p.Allowed = name, v.operator, v.allowed
	// Most pages fit the buffer, so a fault can still be answered. A large one is never held whole.
	answer := &htmlAnswer{w: v.w, status: status}
	buffer := bufio.NewWriterSize(answer, 256<<10)
	err := templates().ExecuteTemplate(safeLines{buffer}, name+".html", p)
	if err != nil && !answer.begun {
		return fmt.Errorf("cannot draw the page: %w", err)
	} else if err != nil {
		panic(http.ErrAbortHandler) // a page that is cut short must not look whole
	}
	_ = buffer.Flush() // the browser has gone
	return nil
}

// htmlAnswer sends its status with the first bytes.
type htmlAnswer struct {
	w      http.ResponseWriter
	status int
	begun  bool
}

func (a *htmlAnswer) Write(html []byte) (int, error) {
	if !a.begun {
		a.begun = true
		a.w.Header().Set("Content-Type", "text/html; charset=utf-8")
		a.w.WriteHeader(a.status)
	}
	return a.w.Write(html)
}

// safeLines spells out control and direction characters over the whole page, so
// that no field can be missed. A template writes each value whole.
type safeLines struct{ w io.Writer }

func (s safeLines) Write(html []byte) (int, error) {
	for line := range strings.Lines(string(html)) {
		text := strings.TrimSuffix(line, "\n")
		if _, err := io.WriteString(s.w, transcript.Safe(text)+line[len(text):]); err != nil {
			return 0, err
		}
	}
	return len(html), nil
}

// message is a page of one sentence and a way on.
type message struct{ Text, Link, Label string }

func (v *visit) explain(status int, title, text string) {
	body := message{Text: text, Link: v.back(), Label: "Go back"}
	if body.Link == "/" {
		body.Label = "Go to the overview"
	}
	if err := render(v, status, "message", page[message]{Title: title, Body: body}); err != nil {
		http.Error(v.w, err.Error(), http.StatusInternalServerError)
	}
}
