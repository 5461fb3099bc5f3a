package archive

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func load(options Options, files ...string) (*Contents, error) {
	a, err := New(options)
	if err != nil {
		return nil, err
	}
	for i, text := range files {
		if err := a.Read(fmt.Sprint("file", i+1), strings.NewReader(text)); err != nil {
			return nil, err
		}
	}
	return a.Close()
}

func mustLoad(t *testing.T, options Options, files ...string) *Contents {
	t.Helper()
	contents, err := load(options, files...)
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

// expect compares each message, written as thread, time, role and text.
func expect(t *testing.T, contents *Contents, want ...string) {
	t.Helper()
	roles := map[Role]string{Person: "person", Bot: "bot", Staff: "staff", Happening: "event"}
	var got []string
	for _, thread := range contents.Threads {
		for _, m := range thread.Messages {
			when := "-"
			if !m.Time().IsZero() {
				when = m.Time().Format("01-02T15:04")
			}
			got = append(got, strings.TrimSpace(fmt.Sprint(thread.Name, " ", when, " ", roles[m.Role], " ", m.Text)))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("messages (-want +got):\n%s", diff)
	}
}

func skipped(source *Source) map[string]int {
	counts := map[string]int{}
	for _, skip := range source.Skipped {
		counts[skip.Reason] = skip.Count
	}
	return counts
}

const clean = `time,phone,direction,text
2026-03-04T15:00:00Z,+15125550101,inbound,"Is the café open, or ""closed""?"
2026-03-04T15:00:00Z,+15125550101,outbound,"Open.

Until 6."
2026-03-25T09:30:00Z,+15125550101,inbound,thanks
`

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	w.Close()
	return packed.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	respell := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	times := func(first, second string) string {
		return respell("2026-03-04T15:00:00Z", first, "2026-03-25T09:30:00Z", second)
	}
	semicolons := respell(", ", ", ", ",", ";")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(respell(", ", ", ", ",", "\t", "\n", "\r\n"))
	windows, _ := charmap.Windows1252.NewEncoder().String(clean)
	rows := strings.SplitAfter(clean, "\n")
	const twilio = `{"sid":"SM3","from":"+15125550101","to":"+15125550100","direction":"inbound","body":"thanks","date_sent":null,"date_created":"Wed, 25 Mar 2026 09:30:00 +0000","num_media":"0"}
{"sid":"SM2","to":"+15125550101","from":"+15125550100","direction":"outbound-api","body":"Open.\n\nUntil 6.","dateSent":"2026-03-04T15:00:00Z"}
{"sid":"SM1","from":"+15125550101","to":"+15125550100","direction":"inbound","body":"Is the caf\u00e9 open, or \"closed\"?","date_sent":"Wed, 04 Mar 2026 15:00:00 +0000"}`
	array := "[\n" + strings.ReplaceAll(twilio, "}\n", "},\n") + "\n]"

	for name, text := range map[string]string{
		"clean":             clean,
		"semicolons":        semicolons,
		"sep line":          "sep=;\n" + semicolons,
		"byte-order mark":   "\uFEFF" + clean,
		"UTF-16 with tabs":  utf16,
		"Windows-1252":      windows,
		"gzip":              gzipped(clean),
		"returns only":      respell("\n", "\r"),
		"title and total":   "Messages, by date\n\n" + clean + ",,,\nTotal: 3\n",
		"other headings":    respell("time,phone,direction,text", "Sent At (UTC), Phone Number ,DIRECTION,Message Body"),
		"other directions":  respell("inbound", "Received", "outbound", "OUT"),
		"flag column":       respell("direction", "is_from_me", "inbound", "0", "outbound", "1"),
		"backslashes":       respell(`""closed""`, `\"closed\"`),
		"newest first":      rows[0] + rows[5] + rows[2] + rows[3] + rows[4] + rows[1],
		"phone spellings":   respell("+15125550101,outbound", "(512) 555-0101,outbound", "+15125550101,inbound,t", `="1-512-555-0101",inbound,t`),
		"month first":       times("3/4/26 3:00 PM", "3/25/26 9:30 AM"),
		"day first":         times("04/03/2026 15:00", "25/03/2026 09:30"),
		"serial dates":      times("46085.625", "46106.3958333333"),
		"epoch":             times("1772636400", "1774431000000"),
		"abbreviations":     times("2026-03-04 07:00:00 PST", "2026-03-25 02:30:00 PDT"),
		"two time columns":  respell("time,", "Date,Time,", "T15", ",15", "T09", ",09", "Z,", ","),
		"Twilio's lines":    gzipped(twilio),
		"Twilio's array":    array,
		"Twilio's page":     `{"next_page_uri": null, "messages": ` + array + "}",
		"pasted JSON Lines": "```json\n" + twilio + "\n```\n",
	} {
		t.Run(name, func(t *testing.T) {
			contents := mustLoad(t, Options{}, text)
			expect(t, contents,
				`+15125550101 03-04T15:00 person Is the café open, or "closed"?`,
				"+15125550101 03-04T15:00 bot Open.\n\nUntil 6.",
				"+15125550101 03-25T09:30 person thanks")
			if thread := contents.Threads[0]; !thread.Timed || thread.Messages[0].Channel() != "sms" {
				t.Errorf("timed is %v and the channel is %q", thread.Timed, thread.Messages[0].Channel())
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	const head = "time,thread,direction,text\n"
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{text: head + "03/04/2026 10:00,a,in,hi\n", want: `file1:2: "03/04/2026 10:00" could have the day or the month first, and no date in the file settles it; add --date-order`},
		{text: head + "03/04/2026,a,in,hi\n13/04/2026,a,in,hi\n04/13/2026,a,in,hi\n", want: `mixes both: "13/04/2026" on line 3, "04/13/2026" on line 4`},
		{text: head + "13/04/2026,a,in,hi\n", options: Options{DateOrder: MonthFirst}, want: "file1:2: \"13/04/2026\" has the day first, but --date-order is mdy"},
		{text: head + "2026-03-04 10:00 IST,a,in,hi\n", want: "give its place with --timezone"},
		{text: head + "2026-03-04,a,in,hi\n2026-03-04,a,7,hi\n", want: `file1:3: cannot tell whether "7" is your side or the person's; list your side's names or values with --us`},
		{text: "from,to,body\n+15125550100,+15125550101,hi\n", want: "file1:2: the file gives no direction, and nothing shows which side is yours"},
		{text: "from,to,body\na@example.com,b@example.com,hi\n", options: Options{Us: []string{"c@example.com"}}, want: "no message is from or to anyone in --us"},
		{text: head + "2026-03-04,1.51256E+10,in,hi\n", want: "file1:2: a spreadsheet has rounded the number 1.51256E+10"},
		{text: "thread,direction,remark\na,in,hi\n", want: `name it with --column text=HEADING. The headings are "thread", "direction", "remark"`},
		{text: clean, options: Options{Columns: map[string]string{"text": "Note"}}, want: `no column is headed "Note"`},
		{text: clean, options: Options{Columns: map[string]string{"words": "Note"}}, want: `there is no field "words"`},
		{text: clean, options: Options{Format: "xml"}, want: `--format is "xml"`},
		{text: "[\n{\"body\": \"hi\"},\n{\"body\": ", want: "file1:3: the file ends in the middle of its JSON"},
		{text: "[\n{\"body\": hi}]", want: "file1:2: this is not valid JSON"},
		{text: gzipped(clean)[:60], want: "unexpected EOF"},
		{text: "PK\x03\x04", want: "save the sheet as CSV"},
		{text: head, want: "file1: the file holds no messages"},
		{text: "", want: "file1: the file is empty"},
		{text: head + strings.Repeat("x", maxLineBytes), want: "file1:2: the line is over the limit of 16 MiB"},
		{text: `{"messages":["` + strings.Repeat("x", maxLineBytes+1<<20), want: "one JSON object is over the limit of 16 MiB"},
	} {
		if _, err := load(c.options, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v\nwant %s", err, c.want)
		}
	}
}

func TestEveryRowIsCounted(t *testing.T) {
	contents := mustLoad(t, Options{}, `time,thread,direction,text,id
2026-03-04 10:00,a,in,"an open quote,1
2026-03-04 10:01,a,out,"Hello, you",2
2026-03-04 10:01,a,out,"Hello, you",2
2026-03-04 10:01,a,out,"Hello, you",3

soon,a,in,hi,4
,a,in,hi,5
2026-03-04 10:02,a,note,call back,6
2026-03-04 10:03,a,in,one, two,7
time,thread,direction,text,id
`)
	expect(t, contents, `a 03-04T10:00 person "an open quote`, "a 03-04T10:01 bot Hello, you", "a 03-04T10:01 bot Hello, you")
	source := contents.Sources[0]
	want := map[string]int{
		"blank": 1, "its time cannot be read": 1, "it has no time, though other rows do": 1, "the headings again": 1,
		"a note, a system prompt or a tool's result": 1, "more cells than headings": 1,
	}
	if diff := cmp.Diff(want, skipped(source)); diff != "" || source.Rows != 10 || source.Kept != 3 || source.Duplicates != 1 {
		t.Errorf("%+v\n%s", source, diff)
	}
}

func TestFilesMerge(t *testing.T) {
	const head, hello = "time,thread,direction,text\n", "2026-03-04 10:01,a,out,Hello\n"
	contents := mustLoad(t, Options{}, head+hello+hello, head+"2026-03-04 10:01,a,in,hi\n"+hello+hello)
	expect(t, contents, "a 03-04T10:01 person hi", "a 03-04T10:01 bot Hello", "a 03-04T10:01 bot Hello")
	if first, second := contents.Sources[0], contents.Sources[1]; first.Duplicates != 0 || second.Duplicates != 2 {
		t.Errorf("duplicates are %d and %d, want 0 and 2", first.Duplicates, second.Duplicates)
	}
}

func TestWhoWrote(t *testing.T) {
	for name, c := range map[string]struct {
		text       string
		options    Options
		want       []string
		tellsStaff bool
	}{
		"the party in every message": {
			text: "from,to,body\n+33612345678,shop,a\nshop,06 12 34 56 78,b\nshop,+33700000000,c\n",
			want: []string{"+33612345678 - person a", "+33612345678 - bot b", "+33700000000 - bot c"},
		},
		"names given by flag": {
			text:    "Client,Who,Note\n1,Robo,a\n1,Sam,b\n1,Desk,c\n",
			options: Options{Us: []string{"robo"}, Staff: []string{"Desk"}, Columns: map[string]string{"thread": "client", "text": "Note"}},
			want:    []string{"1 - bot a", "1 - person b", "1 - staff c"}, tellsStaff: true,
		},
		"an agent alone is the bot": {
			text: "thread,role,text\n1,customer,a\n1,agent,b\n", want: []string{"1 - person a", "1 - bot b"},
		},
		"an agent beside a bot is staff": {
			text: "thread,role,text\n1,agent,a\n1,bot,b\n1,human,c\n1,user,d\n",
			want: []string{"1 - staff a", "1 - bot b", "1 - staff c", "1 - person d"}, tellsStaff: true,
		},
		"the thread's own address is the person": {
			text: "email,sender,text\nx@example.com,X@example.com,a\nx@example.com,desk@example.net,b\n",
			want: []string{"x@example.com - person a", "x@example.com - bot b"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			contents := mustLoad(t, c.options, c.text)
			expect(t, contents, c.want...)
			if got := contents.Sources[0].TellsStaff; got != c.tellsStaff {
				t.Errorf("TellsStaff is %v", got)
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		clean, `[{"from":"a","to":"b","body":"x","date":"3 Mar 26 1.05"}]`, `{"messages":[{"role":"user","content":[{}]}]}`,
		"From a 1:00\nFrom: a@b\nTo: c@d\n\nhi", "from,to,is_bot,text\na,,,x\n,b,1,y\n",
		`{"specversion":"1.0","type":"tacet.inbound.v1","id":"1","source":"s","subject":"t","data":{"text":"x"}}`,
	} {
		f.Add(seed, "a")
	}
	f.Fuzz(func(t *testing.T, text, us string) {
		contents, err := load(Options{Us: []string{us}}, text)
		if err != nil {
			return
		}
		source := contents.Sources[0]
		rest := source.Rows - source.Kept - source.Duplicates
		for _, skip := range source.Skipped {
			rest -= skip.Count
		}
		if rest != 0 {
			t.Errorf("%d rows are not accounted for: %+v", rest, source)
		}
	})
}
