package wire

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
)

// dataFirst puts the attributes after the data, where a fault in it would hide them.
func dataFirst(verb, data string) string {
	return `{"data":` + data + `,"specversion":"1.0","type":"tacet.` + verb + `.v1","id":"m1","source":"agent","subject":"t"}`
}

// byEachDoor reads one event's data in every way that it can come.
func byEachDoor(verb, data string) map[string]*Input {
	binary := header{"ce-specversion": {"1.0"}, "ce-type": {"tacet." + verb + ".v1"}, "ce-id": {"m1"}, "ce-source": {"agent"}, "ce-subject": {"t"}}
	_, routed := Route(nil, []byte(dataFirst(verb, data)))
	_, routedBinary := Route(binary, []byte(data))
	return map[string]*Input{
		"bus": onBus(verb, "t", dataFirst(verb, data), nil), "bus, binary": onBus(verb, "t", data, binary),
		"bus, bare": onBus(verb, "t", data, header{"Nats-Msg-Id": {"m1"}}),
		"routed":    routed, "routed, binary": routedBinary, "line": FromLine([]byte(dataFirst(verb, data)), 1),
	}
}

func TestAMessageIsReadPastItsFault(t *testing.T) {
	deep := strings.Repeat("[", 20000) + strings.Repeat("]", 20000)
	for data, want := range map[string]events.Inbound{
		"{\"text\":\"D\xe9sabonnez-moi \\ud83d\\ude00 é\"}":           {Text: "Désabonnez-moi 😀 é"},
		`{"author":7,"addressed":"no","channel":"sms","text":"STOP"}`: {Channel: "sms", Text: "STOP"},
		`{"author":"robot","text":"STOP"}`:                            {Text: "STOP"},
		`{"channel":"` + strings.Repeat("c", 65) + `","text":"STOP"}`: {Text: "STOP"},
		`{"channel":"sms","channel":"email","text":"STOP"}`:           {Text: "STOP"},
		`{"text":["Gas leak","Come now"],"media":"a.png"}`:            {Text: "Gas leak\nCome now", Media: []string{"a.png"}},
		`{"headers":{"A":1,"A":2},"subject":"unsubscribe"}`:           {Subject: "unsubscribe", Headers: events.Headers{"A": "2"}},
		`{"x":` + deep + `,"text":"STOP"}`:                            {Text: "STOP"},
		"{\"text\":\"don\\'t\twrite\",}":                              {Text: "don't\twrite"},
		`"{\"text\":\"STOP\"}"`:                                       {Text: "STOP"},
		`"STOP"`:                                                      {Text: "STOP"},
	} {
		for door, in := range byEachDoor("inbound", data) {
			if diff := cmp.Diff(&want, in.Inbound); diff != "" || in.Fault == nil || !in.Salvaged || in.ID != "m1" || in.Thread != "t" {
				t.Errorf("%.50q by %s: %s %s, %v: %s", data, door, in.ID, in.Thread, in.Fault, diff)
			}
		}
	}
	if in := onBus("inbound", "t", `{"text":"Hi","text":"STOP"}`, nil); !slices.Contains(in.Excerpts, "STOP") {
		t.Errorf("the second text is not among %q", in.Excerpts)
	}
	if in := onBus("inbound", "t", `{"channel":"sms","text":"There is a fire in`, nil); in.Inbound.Text != "There is a fire in" {
		t.Errorf("a body that ends halfway gave %+v", in.Inbound)
	}
}

func TestOnlyAnOptOutIsReadFromAFaultyConsent(t *testing.T) {
	for data, want := range map[string]*events.Consent{
		`{"name":7,"status":"out","channel":"sms"}`:                      {Status: events.ConsentOut, Channel: "sms", Name: "7"},
		`{"status":"OUT"}`:                                               {Status: events.ConsentOut},
		`{"channel":["sms","email"],"status":"out"}`:                     {Status: events.ConsentOut},
		`{"status":"in","status":"out"}`:                                 {Status: events.ConsentOut},
		`{"proof":"` + strings.Repeat("a ", 1<<18) + `","status":"out"}`: {Status: events.ConsentOut},
		`{"status":"in","name":7}`:                                       nil,
	} {
		for door, in := range byEachDoor("consent", data) {
			if heeded := in.Refusal() == nil; heeded != (want != nil) || heeded && *in.Consent != *want {
				t.Errorf("%.50q by %s: %+v, %v", data, door, in.Consent, in.Fault)
			}
		}
	}
}

func TestWhatIsNotAPersonsMessageIsStillRefused(t *testing.T) {
	large := `{"kind":"notice","author":"human","text":"` + strings.Repeat("a ", 1<<18) + `"}`
	for _, body := range []string{
		dataFirst("draft", large), dataFirst("sent", large), dataFirst("inbound", `{"author":7}`),
		strings.Replace(dataFirst("inbound", `{"text":"STOP"}`), `,"subject":"t"`, "", 1),
	} {
		if _, in := Route(nil, []byte(body)); in.Refusal() == nil {
			t.Errorf("%.60q was taken", body)
		}
	}
}

func TestALargeMailKeepsItsWords(t *testing.T) {
	const words = "Please unsubscribe me"
	photo := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(slices.Repeat([]byte{0xff, 0xd8, 7, 91}, 100_000))
	headers := events.Headers{"Auto-Submitted": "auto-replied"}
	for n := range 8000 {
		headers[fmt.Sprint("X-", n)] = events.HeaderValue(strings.Repeat("a", n%80))
	}
	history, style := strings.Repeat("\n> Our \"catalogue\" is out, señor.", 12_000), "<style>"+strings.Repeat("p {color: red}\n", 30_000)+"</style>"
	for name, c := range map[string]struct {
		mail events.Inbound
		cut  string
	}{
		"media":        {mail: events.Inbound{Media: []string{photo}, Text: words}},
		"inline image": {mail: events.Inbound{HTML: `<img src="` + photo + `"><p>` + words + `</p><img src="` + photo + `">`}},
		"styles":       {mail: events.Inbound{HTML: style + "<p>" + words + "</p>" + style}},
		"headers":      {mail: events.Inbound{Headers: headers, Text: words}},
		"unread html":  {mail: events.Inbound{HTML: history, Text: words}},
		"above":        {events.Inbound{Text: words + history}, "data.text"},
		"below":        {events.Inbound{Text: history + "\n" + words}, "data.text"},
		"escapes":      {events.Inbound{Text: words + strings.Repeat("\x01", 300_000)}, "data.text"},
		"html":         {events.Inbound{HTML: "<blockquote>" + history + "</blockquote>" + words}, "data.html"},
	} {
		data, _ := json.Marshal(c.mail)
		for door, in := range byEachDoor("inbound", string(data)) {
			if in.Refusal() != nil || in.ID != "m1" || !strings.Contains(in.Inbound.Text+in.Inbound.HTML, words) {
				t.Fatalf("%s by %s: %v", name, door, in.Fault)
			}
			if m := in.Inbound; len(m.Media) != len(c.mail.Media) || m.Headers["Auto-Submitted"] != c.mail.Headers["Auto-Submitted"] {
				t.Errorf("%s by %s: %d attachments and %d headers are left", name, door, len(m.Media), len(m.Headers))
			}
		}
		stored, in := Route(nil, []byte(dataFirst("inbound", string(data))))
		if len(stored.Body) > events.MaxEventBytes || in.Cut != c.cut || (in.Fault != nil) != (c.cut != "") {
			t.Errorf("%s: %d bytes are stored, with %q cut: %v", name, len(stored.Body), in.Cut, in.Fault)
		}
	}
}

func TestACutLeavesOurWordsQuoted(t *testing.T) {
	filler := strings.Repeat("<p>and so on</p>", 1000)
	got := cutMarkup(filler+"<blockquote>"+filler+"Reply UNSUBSCRIBE to stop</blockquote>", 1000)
	if _, quoted, _ := strings.Cut(got, "<blockquote>"); !strings.Contains(quoted, "UNSUBSCRIBE") {
		t.Errorf("got %s", got)
	}
}

func TestQuotedHeaders(t *testing.T) {
	for written, want := range map[string]string{
		`"d 1"`: `d 1`, `"a\"b\\"`: `a"b\`, `"d%201"`: `d 1`, `%22d%22`: `"d"`, `"%2522"`: `%22`, `"a"b"`: `"a"b"`, `"`: `"`, `"a\"`: `"a\"`,
	} {
		h := header{
			"ce-specversion": {`"1.0"`}, "ce-type": {`"tacet.draft.v1"`}, "ce-id": {written}, "ce-source": {`"agent"`},
			"ce-subject": {`"a b"`}, "ce-time": {`"2026-09-01T12:00:00Z"`},
		}
		_, routed := Route(h, []byte(`{"kind":"notice"}`))
		for _, in := range []*Input{routed, onBus("draft", "a%20b", `{"kind":"notice"}`, h)} {
			if in.Fault != nil || in.Key() != events.Key("a b", "agent", want) || !in.Time.Equal(noon) {
				t.Errorf("%s: got %q from %q on %q, %v", written, in.ID, in.Source, in.Thread, in.Fault)
			}
		}
	}
}

func TestABrokenCodeIsStillMarkedAsOne(t *testing.T) {
	if in := onBus("draft", "t", `{"text":"Use 4417","media":5,"essential":"code"}`, nil); in.Draft.Essential != events.EssentialCode {
		t.Errorf("got %+v", in.Draft)
	}
}

func FuzzSalvage(f *testing.F) {
	f.Add(`{"text":"a\u00e9\ud83d\ude00\n","html":"<b>","headers":{"a":["b"]},"x":[{"y":"]"}]}`)
	f.Add("{\"text\":\"\xe9\\")
	f.Fuzz(func(t *testing.T, data string) {
		loose := (&Input{}).looseInbound([]byte(data))
		if strict := onBus("inbound", "t", dataFirst("inbound", data), nil); strict.Fault == nil && json.Valid([]byte(data)) && data[0] == '{' {
			if strict.Inbound.Text != loose.Text || strict.Inbound.HTML != loose.HTML {
				t.Fatalf("read loosely it is %+v, not %+v", loose, strict.Inbound)
			}
		}
		for _, in := range byEachDoor("inbound", data) {
			if m := in.Inbound; in.Salvaged && m != nil && (!utf8.ValidString(m.Text+m.HTML+m.Subject) || len(m.Channel) > events.MaxChannelBytes) {
				t.Fatalf("got %+v", m)
			}
		}
	})
}
