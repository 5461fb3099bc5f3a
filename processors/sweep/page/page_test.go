package page

import (
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/processors/sweep"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

func TestTextStaysText(t *testing.T) {
	const text = "<script>x</script><img src=x>\x1b\u202e"
	turn := sweep.Turn{Speaker: sweep.Bot, Lane: text, Text: text, Withheld: "closer", Explanation: text}
	questions := []sweep.Question{{Thread: text, Text: text, Answer: &turn}}
	var page strings.Builder
	err := Write(&page, &sweep.Report{
		Messages: sweep.Messages{People: 1}, Channels: sweep.Groups{{Name: text}},
		Worst:      []sweep.Example{{Thread: text, Turns: []sweep.Turn{turn}}},
		Unanswered: sweep.Unanswered{AnswerWithheld: questions},
		Files:      []*archive.Source{{Name: text, Notes: []string{text}, Skipped: []archive.Skip{{Detail: text, Unreadable: true}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, banned := range []string{"<script", "<img", "\x1b", "\u202e", "//", "ZgotmplZ"} {
		if strings.Contains(page.String(), banned) {
			t.Errorf("the page holds %q", banned)
		}
	}
	for _, wanted := range []string{`&lt;script&gt;x&lt;/script&gt;&lt;img src=x&gt;\u001b\u202e`, "not judged"} {
		if !strings.Contains(page.String(), wanted) {
			t.Errorf("the page lacks %q", wanted)
		}
	}
}

func TestMonthChart(t *testing.T) {
	c := monthChart([]sweep.Group{
		{Name: ""}, {Name: "2024-01"},
		{Name: "2026-01", Tally: sweep.Tally{Automated: 10, Withheld: 5}}, {Name: "2026-03", Tally: sweep.Tally{Automated: 5}},
	})
	if !c.Clipped || len(c.Columns) != 12 {
		t.Fatalf("got %+v", c)
	}
	january, february, march := c.Columns[9], c.Columns[10], c.Columns[11]
	if january.Year != "2026" || january.Height != tallest || january.WithheldHeight != tallest/2 || february.Height != 0 || march.Height != tallest/2 {
		t.Errorf("got %+v", c.Columns[9:])
	}
}
