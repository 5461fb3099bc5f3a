package relay

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// linesShown is how many items of a group are spelt out in its text.
const linesShown = 10

// alert is what Slack's incoming webhooks take. They ignore items, which is for programs.
type alert struct {
	Text        string      `json:"text"`
	UnfurlLinks bool        `json:"unfurl_links"`
	UnfurlMedia bool        `json:"unfurl_media"`
	Items       []alertItem `json:"items"`
}

type alertItem struct {
	ID     string    `json:"id"`
	Thread string    `json:"thread"`
	Time   time.Time `json:"time"`
	*events.Attention
}

func alertID(items []wire.Output) string {
	id := items[0].Key
	for _, item := range items[1:] {
		id = events.Key(id, item.Key, "")
	}
	return id
}

func alertBody(items []wire.Output) []byte {
	var a alert
	var lines []string
	counts := map[string]int{}
	for _, item := range items {
		a.Items = append(a.Items, alertItem{item.Key, item.Thread, item.Time, item.Attention})
		counts[string(item.Attention.Kind)]++
	}
	if len(items) > 1 {
		var kinds []string
		for _, kind := range slices.Sorted(maps.Keys(counts)) {
			kinds = append(kinds, fmt.Sprintf("%d %s", counts[kind], code(kind)))
		}
		lines = append(lines, fmt.Sprintf("*%d attention events*: %s", len(items), strings.Join(kinds, ", ")))
	}
	// "page" sorts before "ticket", so a page is never among those left out.
	urgent := slices.Clone(a.Items)
	slices.SortStableFunc(urgent, func(x, y alertItem) int { return cmp.Compare(x.Severity, y.Severity) })
	for i, item := range urgent {
		if i >= linesShown && (item.Severity != events.SeverityPage || i >= 5*linesShown) {
			lines = append(lines, fmt.Sprintf("…and %d more", len(urgent)-i))
			break
		}
		heading := "Ticket"
		if item.Status == events.AttentionResolved {
			heading = "Resolved"
		} else if item.Severity == events.SeverityPage {
			heading = "Page"
		}
		lines = append(lines, fmt.Sprintf("*%s* %s on %s: %s", heading, code(string(item.Kind)), code(item.Thread), code(item.Explanation)))
	}
	a.Text = strings.Join(lines, "\n")
	body, _ := json.Marshal(a) // it holds only text and times that were just decoded
	return body
}

var (
	slackControls = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "'")
	// Some Slack-compatible servers notify on a bare @here, even in code.
	mention = regexp.MustCompile(`\B@`)
)

// code shows text as text: on one line, in a code span, able to mention nobody.
func code(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
	return "`" + mention.ReplaceAllString(slackControls.Replace(text), "@\u200b") + "`"
}
