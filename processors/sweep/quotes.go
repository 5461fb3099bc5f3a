package sweep

import (
	"regexp"
	"strings"

	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

var (
	quotedOriginal = regexp.MustCompile(`(?mi)^(-{3,} ?original message ?-{3,}|_{20,}\n+from: |from: .*\n(sent|date): )`)
	attribution    = regexp.MustCompile(`(?i)(^|\n)(on|el|le|am|em) [^\n]*\d[^\n]*(\n[^\n]*)?:$|(^|\n)[^\n]*(wrote|@[^\n]*):$`)
	quotedHTML     = regexp.MustCompile(`(?i)<blockquote|<div[^>]*(gmail_quote|divRplyFwdMsg|yahoo_quoted)`)
)

// ownWords is a mail without the history under it. A lane's draft has none
// yet, and the gate would take it for news.
func ownWords(m *archive.Message) string {
	text := m.Text
	if m.Channel() != "email" || !strings.Contains(text, "\n") {
		return text
	}
	if at := quotedOriginal.FindStringIndex(text); at != nil {
		text = text[:at[0]]
	}
	quoted := false
	for {
		text = strings.TrimSpace(text)
		start := strings.LastIndexByte(text, '\n') + 1
		if !strings.HasPrefix(text[start:], ">") {
			break
		}
		text, quoted = text[:start], true
	}
	if quoted {
		text = strings.TrimSpace(attribution.ReplaceAllString(text, ""))
	}
	if text == "" {
		return m.Text // a forward
	}
	return text
}

func withoutQuotedHTML(html string) string {
	if at := quotedHTML.FindStringIndex(html); at != nil && at[0] > 0 {
		return html[:at[0]]
	}
	return html
}
