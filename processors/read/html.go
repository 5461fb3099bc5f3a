package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/mail"
)

// addHTML adds what the HTML shows. The gate cannot cut HTML, so control text
// in it either is all there is, or spoils the draft.
func (r *Reader) addHTML(d *Draft, html string, hasImage bool) {
	visible := mail.HTMLText(html)
	rest, edits := r.tokens.cutControl(visible)
	_, reasons := cutReasoning(html)
	switch {
	case len(edits) == 0 && !reasons:
	case isEmpty(rest) && isEmpty(d.Text) && !hasImage:
		d.Token = d.Token || slices.Contains(edits, CutToken)
		return
	default:
		d.Fallback = true
	}
	switch {
	case isEmpty(d.Text):
		d.Plain = visible
	case !isEmpty(visible) && !sameWords(d.Text, visible):
		d.Plain = d.Text + "\n\n" + visible
	}
}

func sameWords(a, b string) bool {
	return strings.Join(strings.Fields(a), " ") == strings.Join(strings.Fields(b), " ")
}

// htmlTargets returns the links and images that the visible text does not show.
func htmlTargets(html, plain string) []string {
	var targets []string
	lower := lowerASCII(html)
	for _, attribute := range [...]string{"href", "src", "srcset", "poster", "background"} {
		for at := 0; ; {
			next := strings.Index(lower[at:], attribute)
			if next < 0 {
				break
			}
			at += next + len(attribute)
			value, assigned := strings.CutPrefix(strings.TrimLeft(html[at:], " \t\r\n"), "=")
			if !assigned {
				continue
			}
			value = strings.TrimLeft(value, "\"' \t\r\n")
			end := strings.IndexAny(value, "\"' >")
			if end < 0 {
				end = len(value)
			}
			if end > 0 && (len(targets) > maxTerms || !strings.Contains(plain[:min(len(plain), 4096)], value[:end])) {
				targets = append(targets, value[:end])
			}
			at = len(html) - len(value) + end
		}
	}
	return targets
}

// lowerASCII keeps every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] = c | 0x20
		}
	}
	return string(lower)
}
