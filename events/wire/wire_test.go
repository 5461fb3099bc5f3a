package wire

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
)

var (
	noon   = time.Date(2026, 9, 1, 12, 0, 0, 0, time.UTC)
	stored = events.Position{Sequence: 7, StoredAt: noon.Add(time.Second)}
)

type header = map[string][]string

func onBus(verb, token, body string, h header) *Input {
	return FromBus(Message{Verb: verb, ThreadToken: token, Header: h, Body: []byte(body), Position: stored})
}

func structured(members string) string {
	return `{"specversion":"1.0","type":"tacet.draft.v1","id":"d1","source":"agent",` + members + `}`
}

func TestEveryFormReadsTheSame(t *testing.T) {
	const data = `{"kind":"reply","text":"Hi","unknown":{"a":[1]},"media":null}`
	sdk := event.New()
	sdk.SetType(string(events.TypeDraft))
	sdk.SetID("d 1")
	sdk.SetSource("agent")
	sdk.SetSubject("a.b")
	sdk.SetTime(noon)
	if err := sdk.SetData("application/json", json.RawMessage(data)); err != nil {
		t.Fatal(err)
	}
	bySDK, _ := json.Marshal(sdk)
	if err := sdk.SetData("application/json", []byte(data)); err != nil {
		t.Fatal(err)
	}
	inBase64, _ := json.Marshal(sdk)

	want := &Input{
		Type: events.TypeDraft, ID: "d 1", Source: "agent", Thread: "a.b", Time: noon, Position: stored,
		Draft: &events.Draft{Kind: events.KindReply, Text: "Hi"},
	}
	for name, got := range map[string]*Input{
		"structured":  onBus("draft", "a%2Eb", string(bySDK), nil),
		"with a mark": onBus("draft", "a%2Eb", "\uFEFF"+string(bySDK)+"\r\n", header{"Content-Type": {"application/cloudevents+json"}}),
		"base64":      onBus("draft", "a%2Eb", string(inBase64), nil),
		"binary": onBus("draft", "a%2Eb", data, header{
			"ce-specversion": {"1.0"}, "Ce-Type": {"tacet.draft.v1"}, "ce-id": {"d%201"}, "ce-source": {"agent"},
			"ce-subject": {"a.b"}, "CE-TIME": {"2026-09-01T14:00:00+02:00"},
		}),
	} {
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestBareData(t *testing.T) {
	const data = `{"kind":"notice","subject":"Your lease","id":5,"type":"letter"}`
	named, unnamed := onBus("draft", "t1", data, header{"Nats-Msg-Id": {"m1"}}), onBus("draft", "t1", data, nil)
	if named.Fault != nil || named.ID != "m1" || named.Thread != "t1" || named.Draft.Subject != "Your lease" {
		t.Errorf("got %+v", named)
	}
	if unnamed.ID != "seq-7-1788264001000000000" {
		t.Errorf("the id is %s", unnamed.ID)
	}
	if tick := onBus("tick", "t1", "", nil); tick.Fault != nil {
		t.Error(tick.Fault)
	}
}

func TestWhatLanesReallySend(t *testing.T) {
	in := onBus("inbound", "t", `{"text":"clipped \ud83d","headers":{"Received":["a","b"],"X":"y"},"mood":"cheerful"}`, nil)
	if in.Fault != nil || in.Inbound.Text != "clipped \uFFFD" || in.Inbound.Headers["Received"] != "a, b" {
		t.Errorf("got %+v, %v", in.Inbound, in.Fault)
	}
	in = onBus("promise", "t", `{"promise":"p","status":"open","due_at":"9999-12-31T23:59:59-05:00"}`, nil)
	if _, err := in.Promise.DueAt.MarshalJSON(); err != nil || in.Fault != nil {
		t.Errorf("a due time of never: %v, %v", err, in.Fault)
	}
}

func TestFaultsNameTheField(t *testing.T) {
	deep := strings.Repeat("[", 20000) + strings.Repeat("]", 20000)
	for _, c := range []struct{ verb, token, body, want string }{
		{"draft", "t", `{"kind":"reply","text":"Hi`, "data.text is not valid JSON: unexpected EOF"},
		{"draft", "t", `{"specversion":"1.0",""x}`, `"" is not valid JSON`},
		{"draft", "t", `hello`, "data is not valid JSON"},
		{"draft", "t", ``, "data is required"},
		{"draft", "t", `["reply"]`, "data must be an object, not a list"},
		{"draft", "t", `{"text":"Hi"}`, "data.kind is required; use reply, followup, heartbeat or notice"},
		{"draft", "t", `{"kind":"shout"}`, `data.kind is "shout"; use reply`},
		{"draft", "t", `{"kind":"reply","text":5}`, "data.text must be a string, not a number"},
		{"draft", "t", `{"kind":"reply","media":"a.png"}`, "data.media must be a list of strings"},
		{"draft", "t", `{"kind":"reply","already_sent":"yes"}`, "data.already_sent must be true or false"},
		{"draft", "t", `{"kind":"reply","expires_at":"tomorrow"}`, "data.expires_at must be a time such as"},
		{"draft", "t", `{"kind":"reply","essential":"very"}`, `data.essential is "very"`},
		{"draft", "t", `{"kind":"reply","kind":"notice"}`, "data.kind is given twice"},
		{"draft", "t", "{\"kind\":\"reply\",\"text\":\"caf\xe9\"}", "data.text is not valid UTF-8"},
		{"draft", "t", `{"kind":"reply","metadata":` + deep + `}`, "data.metadata.0 is nested more than 64 levels deep"},
		{"draft", "t", `{"kind":"reply","channel":"` + strings.Repeat("c", 65) + `"}`, "data.channel is 65 bytes long; the limit is 64"},
		{"draft", "t", `{"text":"` + strings.Repeat("a", events.MaxEventBytes) + `"}`, "event is 262155 bytes long; the limit is 262144"},
		{"draft", "t", structured(`"subject":"u","data":{"kind":"reply"}`), `subject is "u", but the NATS subject is for the thread "t"`},
		{"draft", "t", structured(`"time":"noon","data":{"kind":"reply"}`), `time is "noon"`},
		{"draft", "t", structured(`"data":"text"`), "data must be an object"},
		{"draft", "t", `{"specversion":"0.3","type":"tacet.draft.v1"}`, `specversion is "0.3"`},
		{"draft", "t", `{"type":"tacet.draft.v1","id":"d","source":"a","data":{}}`, "specversion is required"},
		{"draft", "t", `{"specversion":"1.0","type":"tacet.draft.v1","id":4}`, "id must be a string, not a number"},
		{"draft", "t", `{"specversion":"1.0","type":"tacet.draft.v1","id":"d"}`, "source is required"},
		{"draft", "a%2eb", `{"kind":"reply"}`, "write it as a%2Eb"},
		{"draft", strings.Repeat("t", 257), `{"kind":"reply"}`, "subject is 257 bytes long"},
		{"inbound", "t", structured(`"data":{"kind":"reply"}`), `type is "tacet.draft.v1", but the NATS subject is for "tacet.inbound.v1"`},
		{"inbound", "t", `{"headers":{"To":5}}`, "data.headers.To must be a string"},
		{"shout", "t", `{}`, `type is "tacet.shout.v1"`},
		{"sent", "t", `{"text":"Hi"}`, "data.author is required; use human or machine"},
		{"receipt", "t", `{"status":"failed"}`, "data.draft is required"},
		{"owner", "t", `null`, "data.status is required"},
		{"promise", "t", `{"status":"open"}`, "data.promise is required"},
		{"consent", "t", `{"status":"maybe"}`, `data.status is "maybe"; use in or out`},
		{"pause", "t", `{"status":"paused"}`, "belongs on the control subject"},
		{"draft", "", `{"kind":"reply"}`, "does not belong on the control subject"},
		{"policy", "", `{"mode":"off"}`, "data.yaml is required"},
	} {
		if in := onBus(c.verb, c.token, c.body, nil); in.Fault == nil || !strings.Contains(in.Fault.Error(), c.want) {
			t.Errorf("%s %.60q: got %v, want %q", c.verb, c.body, in.Fault, c.want)
		}
	}
}

func TestABrokenDraftKeepsItsName(t *testing.T) {
	for _, rest := range []string{`"data":{"text":"cut`, "\"data\":{\"text\":\"\xff\"}", `"data":{"text":"` + strings.Repeat("a", 300<<10) + `"}`} {
		body := structured(`"subject":"t",` + rest)
		for _, in := range []*Input{onBus("draft", "t", body, nil), FromLine([]byte(body), 1)} {
			if in.Fault == nil || in.Type != events.TypeDraft || in.Key() != events.Key("t", "agent", "d1") {
				t.Errorf("%.40q: got %s %s from %s, %v", rest, in.Type, in.ID, in.Source, in.Fault)
			}
		}
	}
}

func TestTheSDKReadsOutputs(t *testing.T) {
	want := Output{Type: events.TypeDeliver, Key: "k", Thread: "t", Time: noon, Verdict: &events.Verdict{
		Text: "<b>&\u2028", Metadata: json.RawMessage(`{"n":12345678901234567890}`), Media: []string{},
		Evidence: []string{}, Trace: []events.RuleTrace{}, Input: stored,
		State: events.ThreadState{LastSends: []events.LastSend{}, OpenPromises: []events.Promise{}},
	}}
	body, err := want.Encode()
	var sdk event.Event
	var verdict events.Verdict
	if err != nil || json.Unmarshal(body, &sdk) != nil || sdk.Validate() != nil || sdk.DataAs(&verdict) != nil {
		t.Fatalf("the SDK cannot read %s (%v)", body, err)
	}
	got, err := DecodeOutput(body)
	if diff := cmp.Diff(want, got) + cmp.Diff(want.Verdict, &verdict); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("draft", "t", structured(`"subject":"t","time":"2026-09-01T12:00:00Z","data":{"kind":"reply","text":"Hi","metadata":{"a":[1]}}`), "")
	f.Add("inbound", "a%2Eb", `{"text":"ok","headers":{"a":["b"]},"reaction":{"emoji":"👍"}}`, "")
	f.Add("promise", "t", `{"promise":"p","status":"open","due_at":"2026-09-01T12:00:00Z"}`, "p%201")
	f.Fuzz(func(t *testing.T, verb, token, body, id string) {
		var h header
		if id != "" {
			h = header{"ce-specversion": {"1.0"}, "ce-type": {"tacet." + verb + ".v1"}, "ce-id": {id}, "ce-source": {"s"}}
		}
		for _, in := range []*Input{onBus(verb, "t"+token, body, h), FromLine([]byte(body), 1)} {
			for _, name := range []string{in.ID, in.Source, in.Thread} {
				if name == "" && !in.IsControl() || len(name) > events.MaxNameBytes || !utf8.ValidString(name) {
					t.Fatalf("%+v has a name that cannot be used", in)
				}
			}
			if in.Fault != nil && (in.Fault.Field == "" || len(in.Fault.Error()) > 1024 || !utf8.ValidString(in.Fault.Error())) {
				t.Fatalf("the fault is %q", in.Fault)
			}
			if in.Fault == nil && in.Type == events.TypeDraft {
				if _, err := Encode(&events.Event[*events.Draft]{Time: in.Time, Data: in.Draft}); err != nil {
					t.Fatalf("a draft that was accepted cannot be written again: %v", err)
				}
			}
		}
	})
}
