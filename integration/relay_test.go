package integration

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestFromInboundOverHTTPToReceipt(t *testing.T) {
	h := startHook(t, nil)
	inBothModes(t, func(r *rig) {
		thread := r.Name()
		mustHold(r.T, r.worker.post("", "inbound", thread, "m1", `{"channel":"sms","text":"Where do I park?"}`), "202")
		mustHold(r.T, r.worker.post("?wait=30s", "draft", thread, "d1", `{"kind":"reply","text":"Use the north lot."}`), "200 OK", "tacet.deliver.v1")
		if receipt := r.receipts(thread, "d1:confirmed"); receipt.ProviderID != "SM-d1" || !slices.Equal(h.got(thread), []string{"Use the north lot."}) {
			r.Errorf("the receipt is %+v, and the hook got %q", receipt, h.got(thread))
		}
		mustHold(r.T, r.worker.get("/v1/threads/"+events.EscapeThread(thread)), `"receipt":"confirmed"`)
	}, "--relay", relayFile(t, route("sms", h.URL, "")))
}

func rigged(w http.ResponseWriter, r *http.Request, thread string, nth int) bool {
	switch fault, _, _ := strings.Cut(thread, "@"); {
	case nth > 1:
		return false
	case fault == "swallows":
		fmt.Fprint(w, `{"ok":true}`)
	case fault == "hangs":
		<-r.Context().Done()
	case fault == "drops":
		panic(http.ErrAbortHandler)
	case fault == "says-failed":
		fmt.Fprint(w, `{"status":"failed","detail":"landline"}`)
	case fault == "undelivered":
		fmt.Fprint(w, `{"sid":"SM1","status":"Undelivered"}`)
	case fault == "crashes":
		http.Error(w, `{"status":"failed"}`, http.StatusInternalServerError)
	default:
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(must(strconv.Atoi(fault)))
	}
	return true
}

func TestRiggedEndpointsGetTheRightReceiptAndNoSecondCopy(t *testing.T) {
	t.Parallel()
	h := startHook(t, rigged)
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", h.URL, "timeout: 3s"), route("safe", h.URL, "timeout: 3s, idempotent: true")))
	cases := []struct {
		thread, receipts string
		copies           int
	}{
		{"swallows@sms", "d1:unknown", 1}, {"hangs@sms", "d1:unknown", 1}, {"drops@sms", "d1:unknown", 1}, {"500@sms", "d1:unknown", 1},
		{"400@sms", "d1:failed", 1}, {"307@sms", "d1:failed", 1}, {"says-failed@sms", "d1:failed", 1}, {"429@sms", "d1:confirmed", 2},
		{"undelivered@sms", "d1:failed", 1}, {"crashes@sms", "d1:unknown", 1},
		{"hangs@safe", "d1:unknown d1:confirmed", 2}, {"500@safe", "d1:unknown d1:confirmed", 2}, {"swallows@safe", "d1:unknown", 1},
	}
	for _, c := range cases {
		_, channel, _ := strings.Cut(c.thread, "@")
		r.notice(c.thread, "d1", channel)
		r.notice(c.thread, "d2", channel)
	}
	// The second draft comes after every attempt at the first, so its receipt closes the count.
	for _, c := range cases {
		r.receipts(c.thread, c.receipts+" d2:confirmed")
		if got, want := h.got(c.thread), append(slices.Repeat([]string{"d1"}, c.copies), "d2"); !slices.Equal(got, want) {
			t.Errorf("%s: the hook got %q, want %q", c.thread, got, want)
		}
	}
	r.attention("400@sms", events.AttentionSendFailed, events.AttentionOpen)
}

func TestARelayKilledInMidSendNeverSendsAgain(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, rigged), startEmbedded(t)
	r.notice("history", "d0", "sms")
	r.expect("history", "d0", events.ReasonEssential)
	relay := r.startRelay(relayFile(t, route("sms", h.URL, "timeout: 10m")))

	r.notice("hangs", "d1", "sms")
	r.notice("hangs", "d2", "sms")
	h.await(t, "hangs", 1)
	r.notice("200", "other", "sms") // a thread that hangs holds up no other
	r.receipts("200", "other:unknown")
	relay.kill()
	r.notice("hangs", "d3", "sms") // the new relay gets this before the two that it must follow
	relay.start()

	r.receipts("hangs", "d1:unknown d2:confirmed d3:confirmed")
	if got := h.got("hangs"); !slices.Equal(got, []string{"d1", "d2", "d3"}) || h.got("history") != nil {
		t.Errorf("the hook got %q, and of history %q", got, h.got("history"))
	}
	relay.drain()
}

func TestRelaysShareTheWorkInOrder(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startEmbedded(t)
	file := relayFile(t, route(`"*"`, h.URL, ""))
	first, _ := r.startRelay(file), r.startRelay(file)
	var want []string
	for n := range 30 {
		want = append(want, fmt.Sprint("d", n))
		for _, thread := range []string{"a", "b", "c"} {
			r.notice(thread, want[n], "chat")
		}
		if n == 15 {
			first.drain()
		}
	}
	for _, thread := range []string{"a", "b", "c"} {
		if r.receipts(thread, strings.Join(want, ":confirmed ")+":confirmed"); !slices.Equal(h.got(thread), want) {
			t.Errorf("%s got %q", thread, h.got(thread))
		}
	}
}

func TestNoDeliveryIsPassedOverUnseen(t *testing.T) {
	t.Parallel()
	h := startHook(t, nil)
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", h.URL, "")))
	mustHold(t, r.cli(2, "relay", relayFile(t, route("email", h.URL, ""))), `also sends the channel "sms"`, "choose another name")
	r.notice("nowhere", "d1", "")
	mustHold(t, r.receipts("nowhere", "d1:failed").Detail, "names a channel")

	r.must(r.js.DeleteConsumer(t.Context(), "TACET_OUT", "relay"))
	r.notice("t", "d1", "sms")
	r.receipts("t", "d1:confirmed")
}

func TestTheRelayLooksAgainBeforeEachAttempt(t *testing.T) {
	t.Parallel()
	address, h := storetest.FreeAddress(t), newHook(t, nil)
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", "http://"+address, ""), route("paused", "http://"+address, ""),
		route("dead", "http://"+storetest.FreeAddress(t), "retry_for: 1s")))
	for _, thread := range []string{"stopped", "taken", "fine"} {
		r.user(thread, "m1", "Where do I park?")
		r.judge(thread, "d1", events.KindReply, "Use the north lot.", events.ReasonAnswer)
	}
	r.notice("taken", "d2", "sms")
	r.notice("dead", "d1", "dead")
	r.notice("paused", "d1", "paused")
	r.expect("paused", "d1", events.ReasonEssential)
	r.publish("draft", "late", "d1", fmt.Sprintf(`{"kind":"notice","channel":"sms","text":"Now!","expires_at":%q}`, time.Now().Add(4*time.Second).Format(time.RFC3339)))

	r.user("stopped", "m2", "STOP")
	r.publish("owner", "taken", "o", `{"status":"human"}`)
	mustHold(t, r.worker.post("", "pause", "", "p", `{"status":"paused","channel":"paused"}`), "202")
	for thread, why := range map[string]string{"stopped": "opted out", "taken": "taken over", "paused": "paused", "late": "", "dead": "could not connect"} {
		mustHold(t, r.receipts(thread, "d1:failed").Detail, why)
	}

	h.Listener.Close()
	h.Listener = must(net.Listen("tcp", address))
	h.Start()
	r.receipts("fine", "d1:confirmed")
	r.receipts("taken", "d1:failed d2:confirmed") // an essential draft passes a takeover
}

func TestAttentionIsRoutedAndGrouped(t *testing.T) {
	t.Parallel()
	var pages, tickets transcript
	var failOnce sync.Once
	slack := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var message struct{ Text string }
		if json.NewDecoder(r.Body).Decode(&message) != nil || message.Text == "" {
			t.Error("Slack would answer no_text")
		}
		into := &tickets
		if r.URL.Path == "/pages" {
			into = &pages
			failOnce.Do(func() { w.WriteHeader(http.StatusBadGateway); into = &transcript{} })
		}
		fmt.Fprintln(into, message.Text)
	}))
	defer slack.Close()
	r := startEmbedded(t)
	relay := r.startRelay(tempFile(t, "relay.yaml", fmt.Sprintf(
		"attention:\n  pager: {url: %s/pages, severities: [page], group_for: 10ms}\n  desk: {url: %[1]s/tickets, kinds: [wants_human]}", slack.URL)))
	relay.drain()
	r.user("gas", "m1", "I smell gas <!channel>")
	for n := range 15 {
		r.user(fmt.Sprint("t", n), "m1", "Can I talk to a real person?")
	}
	r.settle()
	relay.start()

	pages.await(t, "*Page* `safety` on `gas`: `The person wrote of danger: “I smell gas &lt;!channel&gt;”`")
	tickets.await(t, "*15 attention events*: 15 `wants_human`")
	if strings.Contains(pages.String(), "wants_human") || strings.Contains(tickets.String(), "safety") {
		t.Errorf("pages:\n%s\ntickets:\n%s", &pages, &tickets)
	}
}
