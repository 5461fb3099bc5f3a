package integration

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// plant stores outputs as a gate would, which is far quicker than having drafts judged.
func (r *rig) plant(outputs ...wire.Output) {
	r.Helper()
	for batch := range slices.Chunk(outputs, 100) {
		for _, out := range batch {
			r.must(r.js.Conn().PublishMsg(&nats.Msg{Subject: out.Subject(events.DefaultNamespace), Data: must(out.Encode())}))
		}
		last := batch[len(batch)-1].Subject(events.DefaultNamespace)
		r.eventually(func() error { _, err := r.stream("TACET_OUT").GetLastMsgForSubject(r.Context(), last); return err })
	}
}

func plantedSilence(thread, id, text string) wire.Output {
	now := time.Now().UTC()
	return wire.Output{Type: events.TypeSilence, Key: events.Key(thread, "agent", id), Thread: thread, Time: now, Verdict: &events.Verdict{
		Draft: events.DraftRef{ID: id, Source: "agent", Kind: events.KindNotice}, Reason: events.ReasonRepeat, Class: events.ClassNothingNew, Text: text, DecidedAt: now,
	}}
}

func TestViewsAndAcksLeaveNoConsumer(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	for i := range 40 { // too many to be read by request alone
		r.draft("t", fmt.Sprint("d", i), events.KindNotice, "")
	}
	r.user("t", "m1", "I smell gas in the kitchen")
	r.attention("t", events.AttentionSafety, events.AttentionOpen)
	for _, path := range []string{"/thread?name=t", "/ledger", "/attention"} {
		mustHold(t, r.worker.get(path), "200 OK")
	}
	r.cli(0, "attention", "ack", r.openItems()[0].ID)
	r.cli(0, "ledger")
	r.cli(0, "audit")
	if left := r.stream("TACET_OUT").CachedInfo().State.Consumers; left != 0 {
		t.Errorf("%d consumers are left", left)
	}
}

func TestTheLedgerIsReadOnlyAsFarAsAPageNeeds(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	const total, rareEvery = 8200, 40
	var planted []wire.Output
	var rare []string // newest first
	for i := range total {
		out := plantedSilence(fmt.Sprint("t", i%7), fmt.Sprint("d", i), fmt.Sprint("entry-", i))
		if i%rareEvery == 0 {
			out.Verdict.Reason, rare = events.ReasonLoop, slices.Insert(rare, 0, out.Verdict.Text)
		}
		planted = append(planted, out)
	}
	r.plant(planted...)

	page := r.worker.get("/ledger")
	mustHold(t, page, "At least ", "were not searched", "entry-8199")
	if strings.Contains(page, "8,200") || strings.Contains(page, "Page 1 of") {
		t.Error("the first page read the whole ledger, or shows part of it as the whole")
	}
	var seen []string
	entries, older := regexp.MustCompile(`entry-\d+`), regexp.MustCompile(`class="button" href="([^"]+)"`)
	for link := []string{"", "/ledger?reason=loop"}; link != nil; link = older.FindStringSubmatch(page) {
		page = r.worker.get(html.UnescapeString(link[1]))
		seen = append(seen, entries.FindAllString(page, -1)...)
	}
	if !slices.Equal(seen, rare) {
		t.Errorf("the pages hold %v, want %v", seen, rare)
	}

	desk := &oncall.Desk{Bus: must(bus.Open(t.Context(), r.js.Conn(), events.DefaultNamespace))}
	hurried := must(desk.SearchLedger(t.Context(), oncall.LedgerQuery{Filter: oncall.Filter{Lanes: []string{"nobody"}}, Size: 100}))
	if hurried.Whole || hurried.Older == 0 || hurried.Older > total {
		t.Errorf("a search with no time to finish gave %+v", hurried)
	}
	query := oncall.LedgerQuery{Filter: oncall.Filter{Thread: "t3", Reasons: []events.Reason{events.ReasonLoop}}, Size: 100, Patience: time.Hour}
	if one := must(desk.SearchLedger(t.Context(), query)); !one.Whole || one.Found != 29 || one.Older != 0 {
		t.Errorf("one thread has %d entries (whole: %t), want 29", one.Found, one.Whole)
	}
}

func TestLargeVerdictsMakeShortPages(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	const total = 24
	for i := range total {
		r.plant(plantedSilence("big", fmt.Sprint("d", i), strings.Repeat("word ", 50_000)))
	}
	read := 0
	for next := uint64(0); read < total; {
		answer := r.worker.get(fmt.Sprint("/v1/ledger?after=", next))
		var page struct {
			Silences []json.RawMessage
			Next     uint64
		}
		_, body, _ := strings.Cut(answer, "application/json\n")
		r.must(json.Unmarshal([]byte(body), &page))
		if len(page.Silences) != min(5, total-read) {
			t.Fatalf("after %d, a page has %d silences in %d bytes", read, len(page.Silences), len(answer))
		}
		read, next = read+len(page.Silences), page.Next
	}
	mustHold(t, r.worker.get("/ledger"), "24 found")
}

func TestAFloodedThreadShowsItsNewestPart(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	const total = 24
	for i := range total {
		r.publish("draft", "flood", fmt.Sprint("d", i), fmt.Sprintf(`{"kind":"notice","text":"","metadata":{"pad":%q}}`, strings.Repeat("x", 240_000)))
	}
	newest := r.expect("flood", fmt.Sprint("d", total-1), events.ReasonEmpty).ID
	page := r.worker.get("/thread?name=flood&all")
	mustHold(t, page, "200 OK", "too long to show whole", "17 drafts in its newest part", `id="v-`+newest)

	b := must(bus.Open(t.Context(), r.js.Conn(), events.DefaultNamespace))
	for limit, want := range map[bus.Limit]int{{Events: 5, Bytes: 1 << 30}: 5, {Events: 100, Bytes: 1}: 1, {Events: 100, Bytes: 1 << 30}: total} {
		tail := must(b.ReadThreadTail(t.Context(), "flood", 0, limit))
		if len(tail.Inputs) != want || len(tail.Outputs) != want || tail.Cut != (want < total) || tail.Outputs[want-1].Key != newest {
			t.Errorf("%+v kept %d inputs and %d outputs (cut: %t), want the newest %d", limit, len(tail.Inputs), len(tail.Outputs), tail.Cut, want)
		}
	}
}

// The verdicts are as the first release stored them, each with a code in it.
func TestStoredCodesAreHiddenFromReaders(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.worker.drain()
	const secret = "774411"
	verdictOf := func(id, data string) wire.Output {
		r.publish("draft", tenant, id, data)
		in := must(r.stream("TACET_IN").GetLastMsgForSubject(t.Context(), "tacet.in.draft.>"))
		out := plantedSilence(tenant, id, "Your code is "+secret+".")
		out.Verdict.Input, out.Verdict.Policy = events.Position{Sequence: in.Sequence, StoredAt: in.Time}, "r1-3f9c0a7be412"
		return out
	}
	code := `{"kind":"notice","essential":"code","text":"Your code is ` + secret + `."`
	sent, withheld := verdictOf("sent", code+"}"), verdictOf("withheld", code+`,"metadata":{"otp":"`+secret+`"}}`)
	invalid, later := verdictOf("invalid", code+`,"channel":"`+strings.Repeat("x", 99)+`"}`), verdictOf("later", `{"kind":"notice","text":"Rent is due."}`)
	sent.Type, sent.Verdict.Reason, sent.Verdict.Draft.Essential = events.TypeDeliver, events.ReasonEssential, events.EssentialCode
	withheld.Verdict.Draft.Essential, withheld.Verdict.Metadata = events.EssentialCode, json.RawMessage(`{"otp":"`+secret+`"}`)
	invalid.Verdict.Reason = events.ReasonInvalid
	later.Verdict.Text, later.Verdict.State.LastSends = "Rent is due.", []events.LastSend{
		{ID: "sent", Source: "agent", Author: events.AuthorMachine, Kind: events.KindNotice, Text: sent.Verdict.Text},
	}
	r.plant(sent, withheld, invalid, later)
	r.user(tenant, "m1", "hello?? are you there")
	r.worker.start().ready()
	r.cli(0, "review", withheld.Key, "wrong")
	r.cli(0, "review", sent.Key, "wrong")

	follower := newWorker(t)
	follower.args = []string{"ledger", "--follow", "--json", "--since", "1h", "--nats", r.url}
	follower.start().output.await(t, "Rent is due.")
	views := map[string]string{"ledger --follow": follower.output.String()}
	views["the bus"] = string(must(r.js.Conn().RequestWithContext(t.Context(), "tacet.ask.verdict."+tenant+"."+later.Key, nil)).Data)
	for _, path := range []string{"/ledger", "/v1/ledger", "/", "/v1/threads/" + tenant + "/verdicts/" + later.Key} {
		r.worker.await(path, "200 OK", events.HiddenCode)
		views[path] = r.worker.get(path)
	}
	for _, command := range []string{"ledger", "ledger --json", "audit", "audit --json", "audit --sample 9 --json", "audit --wrong-as-cases"} {
		views[command] = r.cli(0, strings.Fields(command)...)
	}
	for view, text := range views {
		if strings.Contains(text, "is "+secret) || strings.Contains(text, `"`+secret+`"`) || !strings.Contains(text, events.HiddenCode) {
			t.Errorf("%s does not hide the code:\n%s", view, text)
		}
	}
}
