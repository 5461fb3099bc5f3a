package console

import (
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
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, name+".html", p); err != nil {
		return fmt.Errorf("cannot draw the page: %w", err)
	}
	// Control and direction characters are spelled out over the whole page, so that no field can be missed.
	lines := strings.Split(html.String(), "\n")
	for i, line := range lines {
		lines[i] = transcript.Safe(line)
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = io.WriteString(v.w, strings.Join(lines, "\n")) // the browser has gone
	return nil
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
