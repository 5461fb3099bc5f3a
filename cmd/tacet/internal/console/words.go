package console

import (
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// look has a mark and words, so that it does not rest on the colour of its class.
type look struct {
	Class, Mark, Words string
	Reason             events.Reason
}

func lookOf(r oncall.Record) look { return asLook(r.Look()) }

func asLook(l oncall.Look) look {
	const asText = "\ufe0e" // or a browser draws the scissors as an emoji
	if l.Fate == oncall.Cut {
		l.Mark += asText
	}
	return look{string(l.Fate), l.Mark, strings.ToUpper(l.Words[:1]) + l.Words[1:], l.Reason}
}

func answerOf(a events.Answer) look {
	switch a {
	case events.Yes:
		return look{Class: "yes", Mark: "✓", Words: "yes"}
	case events.No:
		return look{Class: "no", Mark: "✗", Words: "no"}
	}
	return look{Class: "unknown", Mark: "?", Words: "cannot tell"}
}

// A thread goes in the query, since a path would lose one named ".." or "a//b".
func threadURL(thread string) string { return "/thread?name=" + url.QueryEscape(thread) }

// verdictURL also has the id in its query, which survives a sign-in and reaches the server.
func verdictURL(thread, id string) string { return threadURL(thread) + "&at=" + id + "#v-" + id }

// when carries its zone, since people on call compare notes across zones.
func when(t time.Time) string { return t.Local().Format("2006-01-02 15:04:05 MST") }

func clock(t time.Time) string { return t.Local().Format(time.TimeOnly) }

func ago(t time.Time) string {
	switch age := time.Since(t); {
	case age < time.Minute:
		return "just now"
	case age < 6*time.Hour:
		return duration.Format(age.Truncate(time.Minute)) + " ago"
	default:
		return duration.Format(age.Truncate(time.Hour)) + " ago"
	}
}

func count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func excerpt(text string) string {
	const longest = 240
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return string(letters)
}

// causeOf is an error as a sentence, without the kind that the page's title gives.
func causeOf(err error) string {
	text := strings.TrimPrefix(strings.TrimPrefix(err.Error(), oncall.ErrRefused.Error()+": "), oncall.ErrNotFound.Error()+": ")
	letters := []rune(strings.TrimSuffix(text, ".") + ".")
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return count(n) + " " + noun
}

// percent never rounds something down to nothing.
func percent(share float64) string {
	if share > 0 && share < 0.001 {
		return "<0.1%"
	}
	return strings.TrimSuffix(strconv.FormatFloat(100*share, 'f', 1, 64), ".0") + "%"
}
