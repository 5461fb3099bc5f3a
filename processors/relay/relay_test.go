package relay

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

func TestMistakesInTheFileShowNoSecret(t *testing.T) {
	t.Setenv("HOOK", "https://hooks.example/sesame")
	for source, want := range map[string]string{
		"":                                   "relay.yaml:1: there is nothing to relay",
		"channels:\n  sms: {url: '${HOOK}'}": "relay.yaml:2: channels.sms has no secret",
		"channels:\n  sms:\n    url: ${HOOK}\n    secret: sesame": "relay.yaml:4: channels.sms.secret must be whsec_",
		"attention:\n  desk: {url: hooks.example/sesame}":         "attention.desk.url must be like",
		"attention:\n  desk: {url: '${UNSET_HOOK}'}":              "needs the variable UNSET_HOOK",
		"attention:\n  desk: {url: '${HOOK}', kinds: saftey}":     "did you mean safety?",
		"name: a.b\nattention:\n  desk: {url: '${HOOK}'}":         `name is "a.b"`,
	} {
		if _, err := ParseConfig("relay.yaml", []byte(source)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func item(kind events.AttentionKind, thread, explanation string) wire.Output {
	return wire.Output{Key: thread, Thread: thread, Attention: &events.Attention{
		Kind: kind, Status: events.AttentionOpen, Severity: kind.Severity(), Explanation: explanation,
	}}
}

func alertOf(t *testing.T, items ...wire.Output) (a alert) {
	t.Helper()
	if err := json.Unmarshal(alertBody(items), &a); err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAPersonsTextCannotDriveSlack(t *testing.T) {
	got := alertOf(t, item(events.AttentionWantsHuman, "pat@example.com", "<!channel> `x` &\n*Page* @here <https://a.example|b>")).Text
	want := "*Ticket* `wants_human` on `pat@example.com`: `&lt;!channel&gt; 'x' &amp; *Page* @\u200bhere &lt;https://a.example|b&gt;`"
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAGroupLeadsWithItsPages(t *testing.T) {
	var items []wire.Output
	for n := range 30 {
		items = append(items, item(events.AttentionLoop, fmt.Sprint(n), "Round and round."))
	}
	a := alertOf(t, append(items, item(events.AttentionSafety, "last", "Gas."))...)
	lines := strings.Split(a.Text, "\n")
	if len(a.Items) != 31 || lines[0] != "*31 attention events*: 30 `loop`, 1 `safety`" ||
		!strings.HasPrefix(lines[1], "*Page* `safety` on `last`") || lines[len(lines)-1] != "…and 21 more" {
		t.Errorf("%d items:\n%s", len(a.Items), a.Text)
	}
}

func TestAnEndpointsWordsAreKeptWithoutItsSecrets(t *testing.T) {
	e := newEndpoint(Webhook{URL: "https://relay:hunter2@hooks.example/services/T0/xoxbSesame123456?key=opensesame"}, plainJSON)
	for body, want := range map[string]string{
		``:                      "",
		`channel_is_archived`:   ": channel_is_archived",
		`{"detail":"landline"}`: ": landline",
		`{"code":21211,"message":"Invalid 'To' Phone Number","status":400}`:    ": Invalid 'To' Phone Number (21211)",
		`{"error":{"message":"Re-engagement message","code":131047}}`:          ": Re-engagement message (131047)",
		`{"errors":[{"message":"Bad from"}]}`:                                  `: {"errors":[{"message":"Bad from"}]}`,
		"<html><style>p{}</style><h1>502</h1>\n<p>Bad Gateway</p></html>":      ": 502 Bad Gateway",
		"no \x1b[2J\u202e\xff\r\nway":                                          ": no [2J ? way",
		"Cannot POST /services/T0/xoxbSesame123456?key=opensesame as hunter2":  ": Cannot POST /services/T0/[secret]?[secret] as [secret]",
		`upstream https://AC1:tok@api.example refused Bearer abc.def.ghi.jkl.`: ": upstream https://[secret]@api.example refused Bearer [secret]",
		`{"sent":{"api_key": "k1"},"with":"token=k2&x"}`:                       `: {"sent":{"api_key": "[secret]"},"with":"token=[secret]&x"}`,
	} {
		if got := e.answered(reply{status: 400, body: []byte(body)}); got != "answered 400"+want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}
