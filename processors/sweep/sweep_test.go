package sweep

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

//go:embed sample.csv
var sample string

func sweepText(tb testing.TB, text string, options Options) *Report {
	tb.Helper()
	a, err := archive.New(archive.Options{})
	if err == nil {
		err = a.Read("file", strings.NewReader(text))
	}
	if err != nil {
		tb.Fatal(err)
	}
	contents, err := a.Close()
	if err != nil {
		tb.Fatal(err)
	}
	return Run(contents, options)
}

// conversation writes a table from lines of "pause role text", where a role of "failed" is the bot's.
func conversation(lines ...string) string {
	text, at := "time\tphone\trole\tstatus\ttext\n", time.Date(2026, 3, 4, 9, 0, 0, 0, time.UTC)
	for _, line := range lines {
		parts := strings.SplitN(line, " ", 3)
		pause, _ := time.ParseDuration(parts[0])
		at = at.Add(pause)
		role := strings.Replace(parts[1]+"\t", "failed\t", "bot\tfailed", 1)
		text += fmt.Sprintf("%s\t+15125550101\t%s\t%s\n", at.Format(time.RFC3339), role, parts[2])
	}
	return text
}

func check[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func texts(questions []Question) (all []string) {
	for _, q := range questions {
		all = append(all, q.Text)
	}
	return all
}

func reasons(r *Report) map[events.Reason]int {
	counts := map[events.Reason]int{}
	for _, reason := range r.Reasons {
		counts[reason.Reason] = reason.Messages
	}
	return counts
}

func TestSample(t *testing.T) {
	r := sweepText(t, sample, Options{Worst: 1})
	check(t, "messages", Messages{Total: 91, People: 42, Automated: 46, Staff: 2, Failed: 1}, r.Messages)
	check(t, "total", Tally{
		Automated: 46, Withheld: 25, Closers: 14, ClosersReplied: 10, ClosersWithheld: 9, Repeats: Count{2, true}, Loops: Count{1, true},
	}, r.Total)
	for _, groups := range []Groups{r.Months, r.Channels} {
		var sum Tally
		for _, group := range groups {
			sum.add(group.Tally)
		}
		check(t, "sum of groups", r.Total, sum)
	}
	check(t, "worst thread", "helpdesk@example.org", r.Worst[0].Thread)
	check(t, "first lost answer", "Does he need me to be home?", r.Unanswered.AnswerWithheld[0].Text)
	check(t, "never answered", []string{
		"Could you send me the application form?", "Why was I charged twice this month?", "Is the deposit refundable?",
	}, texts(r.Unanswered.NeverAnswered))
}

func TestConversations(t *testing.T) {
	const park, lot = "0s user Where do I park?", "5s bot Use the north lot."
	for name, c := range map[string]struct {
		lines       []string
		unprompted  events.Kind
		withheld    map[events.Reason]int
		lost, never []string
	}{
		"a failed send was never said": {lines: []string{park, "5s failed Use the north lot.", "2h bot Use the north lot."}},
		"a late reply is an answer":    {lines: []string{park, "50h bot Use the north lot."}},
		"a reply a month on is not":    {lines: []string{park, "720h user Is there a gym?", "5s bot Yes, on the roof."}, never: []string{"Where do I park?"}},
		"a check-in is no answer": {
			lines:    []string{park, "3h bot Just checking in!"},
			withheld: map[events.Reason]int{"awaiting_team": 1}, never: []string{"Where do I park?"},
		},
		"staff answer in the bot's place": {
			lines:    []string{"0s staff I'll take it from here.", "1m user Is there a gym?", "5s bot Yes.", "5m staff Yes, on the roof."},
			withheld: map[events.Reason]int{"human_owned": 1},
		},
		"staff do not": {
			lines:    []string{"0s staff I'll take it from here.", "1m user Is there a gym?", "5s bot Yes."},
			withheld: map[events.Reason]int{"human_owned": 1}, lost: []string{"Is there a gym?"},
		},
		"an opt-out has one confirmation": {
			lines:    []string{park, lot, "1m user STOP", "5s bot You are unsubscribed.", "5s bot Sorry to see you go."},
			withheld: map[events.Reason]int{"opted_out": 1},
		},
		"reminders are notices": {lines: []string{park, lot,
			"48h bot Rent is due on April 1.", "48h bot Your parcel is in locker 12.", "48h bot Water is off at 2pm.", "48h bot Your code is 4417."}},
		"unless they are said to be follow-ups": {
			lines: []string{park, lot,
				"48h bot Rent is due on April 1.", "48h bot Your parcel is in locker 12.", "48h bot Water is off at 2pm.", "48h bot Your code is 4417."},
			unprompted: events.KindFollowup, withheld: map[events.Reason]int{"unanswered": 1},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := sweepText(t, conversation(c.lines...), Options{Unprompted: c.unprompted})
			if len(c.withheld)+len(r.Reasons) > 0 {
				check(t, "withheld", c.withheld, reasons(r))
			}
			check(t, "lost", c.lost, texts(r.Unanswered.AnswerWithheld))
			check(t, "never answered", c.never, texts(r.Unanswered.NeverAnswered))
		})
	}
}

func TestNoTimesTurnsRulesOff(t *testing.T) {
	chat := `{"messages":[{"role":"user","content":"Which homes are free?"}`
	for unit := range 70 {
		chat += fmt.Sprintf(`,{"role":"assistant","content":"Unit %d is free at $%d."}`, unit, 1000+unit)
	}
	r := sweepText(t, chat+`,{"role":"assistant","content":"Unit 69 is free at $1069."}]}`, Options{Worst: 1})
	check(t, "withheld", map[events.Reason]int{"repeat": 1}, reasons(r))
	check(t, "groups", []Groups{nil, nil, nil}, []Groups{r.Months, r.Channels, r.Lanes})
	var gaps []string
	for _, gap := range r.NotJudged {
		gaps = append(gaps, gap.What)
	}
	check(t, "not judged", []string{"Months", "Timing and follow-ups", "Talking over staff", "Lanes", "Channels", "Stale drafts"}, gaps)
	turns := r.Worst[0].Turns
	check(t, "explanation", "Already said.", turns[len(turns)-1].Explanation)
}

func TestPolicy(t *testing.T) {
	p, err := policy.Parse("policy", []byte("mode: shadow\nrules: {repeat: off}"))
	if err != nil {
		t.Fatal(err)
	}
	r := sweepText(t, sample, Options{Policy: p})
	check(t, "repeats", Count{}, r.Total.Repeats)
	check(t, "loops, in shadow", Count{1, true}, r.Total.Loops)
	check(t, "rules off", []string{"repeat"}, r.NotJudged[len(r.NotJudged)-1].Rules)
}

func TestEvents(t *testing.T) {
	var lines string
	for i, event := range [][3]string{
		{"inbound", "m1", `{"text":"Where do I park?"}`},
		{"inbound", "m2", `{"text":"Is there a gym?"}`},
		{"draft", "d1", `{"kind":"reply","text":"Use the north lot.","in_reply_to":"m1"}`},
		{"draft", "d1", `{"kind":"reply","text":"Use the north lot.","in_reply_to":"m1"}`},
		{"deliver", "k1", `{}`},
		{"draft", "d2", `{"kind":"reply","text":"Yes, on the roof."}`},
		{"receipt", "r1", `{"draft":"d2","status":"failed"}`},
		{"owner", "o1", `{"status":"human"}`},
		{"draft", "d3", `{"kind":"followup","text":"Would you like a tour?"}`},
		{"draft", "d4", `{"kind":"shout"}`},
	} {
		lines += fmt.Sprintf(`{"specversion":"1.0","type":"tacet.%s.v1","id":%q,"source":"agent","subject":"t","time":"2026-03-04T09:%02d:00Z","data":%s}`+"\n",
			event[0], event[1], i, event[2])
	}
	r := sweepText(t, lines, Options{})
	check(t, "messages", Messages{Total: 5, People: 2, Automated: 2, Failed: 1}, r.Messages)
	check(t, "withheld", map[events.Reason]int{"human_owned": 1}, reasons(r))
	check(t, "never answered", []string{"Is there a gym?"}, texts(r.Unanswered.NeverAnswered))
	file := r.Files[0]
	check(t, "rows, kept, duplicates, sorts skipped", []int{10, 7, 1, 2}, []int{file.Rows, file.Kept, file.Duplicates, len(file.Skipped)})
}

func TestQuotedHistoryIsNotNews(t *testing.T) {
	r := sweepText(t, `email,direction,text
x@example.com,in,Where do I park?
x@example.com,out,Use the north lot.
x@example.com,in,Thanks!
x@example.com,out,"You're welcome!

On Wed, 4 Mar 2026 at 09:12, X <x@example.com>
wrote:
> Thanks!"
`, Options{})
	check(t, "withheld", map[events.Reason]int{"closer": 1}, reasons(r))
}

func TestShare(t *testing.T) {
	for want, share := range map[string]Share{"–": {}, "0%": {0, 5}, "<1%": {1, 999}, "46%": {21, 46}, ">99%": {998, 999}, "100%": {5, 5}} {
		check(t, "share", want, share.String())
	}
}

func BenchmarkSweep(b *testing.B) {
	headings, rows, _ := strings.Cut(sample, "\n")
	var text strings.Builder
	text.WriteString(headings + "\n")
	for i := range 1100 {
		text.WriteString(strings.ReplaceAll(rows, "Z,", fmt.Sprintf("Z,%d-", i)))
	}
	b.ReportAllocs()
	messages := 0
	for b.Loop() {
		messages += sweepText(b, text.String(), Options{Worst: 5}).Messages.Total
	}
	b.ReportMetric(float64(messages)/b.Elapsed().Seconds(), "messages/s")
}
