package integration

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
)

// failsFirst spoils each thread's first request in the way that its name says.
func failsFirst(w http.ResponseWriter, _ *http.Request, thread string, nth int) bool {
	switch {
	case thread == "retried":
		http.Error(w, "try later", http.StatusServiceUnavailable)
	case nth > 1 && thread != "twice", thread == "confirmed":
		return false
	case strings.HasPrefix(thread, "unknown"):
		http.Error(w, "<h1>Upstream timed out</h1>", http.StatusBadGateway)
	default:
		http.Error(w, `{"code":21610,"message":"Landline <b>\u001b[2J"}`, http.StatusBadRequest)
	}
	return true
}

func TestAFailedSendShowsWhyAndCanBeSentAgainOnce(t *testing.T) {
	t.Parallel()
	h := startHook(t, failsFirst)
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", h.URL, ""), route("safe", h.URL, "idempotent: true")))
	failed, unknown, twice, retried := r.answer("failed", "sms"), r.answer("unknown", "sms"), r.answer("twice", "sms"), r.answer("retried", "safe")
	const why = "the endpoint answered 400: Landline <b> [2J (21610)"
	mustHold(t, r.attention("failed", events.AttentionSendFailed, events.AttentionOpen).Explanation, why)
	for _, args := range [][]string{{"replay", "failed"}, {"explain", failed}} {
		printed := flat(r.cli(0, args...))
		mustHold(t, printed, "⊘ passed, but the send failed", why, "tacet release "+failed)
		mustLack(t, printed, "✓")
	}

	var operators sync.WaitGroup
	for range 3 {
		cmd := tacet(t, "release", failed, "--nats", r.url)
		operators.Go(func() {
			if printed, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, printed)
			}
		})
	}
	operators.Wait()
	r.receipts("failed", "d1:failed release-"+failed+":confirmed")
	mustHold(t, flat(r.cli(0, "release", failed)), "released before", "receipt confirmed")
	r.attention("failed", events.AttentionSendFailed, events.AttentionResolved)

	r.receipts("unknown", "d1:unknown")
	mustHold(t, flat(r.cli(0, "replay", "unknown")), "? passed, but nobody knows if it was sent", "answered 502: Upstream timed out")
	mustHold(t, r.cli(1, "release", unknown), "tacet release --anyway "+unknown)
	r.cli(0, "policy", "apply", policyFile(t, "attention: {receipt_after: 1s}\nchannels: {sms: {expect_receipts: true}}"))
	doubted := r.answer("unknown and told", "sms")
	mustHold(t, r.attention("unknown and told", events.AttentionSendUnknown, events.AttentionOpen).Explanation, "draft d1")
	r.receipts("unknown and told", "d1:unknown")
	r.cli(0, "release", "--anyway", doubted)
	r.attention("unknown and told", events.AttentionSendUnknown, events.AttentionResolved)
	r.cli(0, "policy", "apply", policyFile(t, "mode: on"))
	r.cli(0, "release", "--anyway", unknown)
	mustHold(t, r.cli(0, "release", "--anyway", unknown), "released before")
	r.receipts("unknown", "d1:unknown release-"+unknown+":confirmed")

	// A release that fails in its turn has an id of its own to release.
	r.receipts("twice", "d1:failed")
	if printed := flat(r.cli(0, "release", twice)); !strings.Contains(printed, "the send failed") {
		mustHold(t, printed, "No sender has reported on it yet")
	}
	r.receipts("twice", "d1:failed release-"+twice+":failed")
	mustHold(t, flat(r.cli(0, "release", twice)), "released before", "the send failed", "tacet release "+events.Key("twice", "tacet-operator", "release-"+twice))

	r.receipts("retried", "d1:unknown")
	mustHold(t, r.cli(1, "release", "--anyway", retried), "still trying")
	for _, thread := range []string{"failed", "unknown", "twice"} {
		if got := h.got(thread); !slices.Equal(got, []string{northLot, northLot}) {
			t.Errorf("%s got %q", thread, got)
		}
	}
}

func TestAReleaseKeepsItsOccurrence(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	notify := func(thread, id, occurrence, text string, want events.Reason) string {
		r.publish("draft", thread, id, fmt.Sprintf(`{"kind":"notice","channel":"sms","occurrence":%q,"text":%q}`, occurrence, text))
		return r.expect(thread, id, want).ID
	}
	const first, reworded = "Your order has shipped.", "Good news: it left our warehouse today."
	failed := map[string]string{}
	for _, thread := range []string{"released first", "retried first", "another order"} {
		failed[thread] = notify(thread, "d1", "order 1", first, events.ReasonNotice)
		r.publish("receipt", thread, "r1", `{"draft":"d1","status":"failed"}`)
	}
	r.cli(0, "release", failed["released first"])
	notify("released first", "d2", "order 1", reworded, events.ReasonRepeat)
	notify("retried first", "d2", "order 1", reworded, events.ReasonNotice)
	mustHold(t, r.cli(1, "release", failed["retried first"]), "has said this since")
	notify("another order", "d2", "order 2", first, events.ReasonNotice)
	r.cli(0, "release", failed["another order"])
}

func TestACodeThatALaneSentItselfIsHidden(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	mustHold(t, r.worker.post("", "sent", "t", "s1", `{"author":"machine","essential":"code","text":"Your code is 778899."}`), "202")
	next := r.judge("t", "d1", events.KindNotice, "You are signed in.", events.ReasonNotice).ID
	for _, text := range []string{r.worker.get("/v1/threads/t"), r.worker.get("/v1/threads/t/verdicts/" + next), r.cli(0, "replay", "t")} {
		mustHold(t, text, events.HiddenCode)
		mustLack(t, text, "is 778899")
	}
}

func mustLack(t *testing.T, text, unwanted string) {
	t.Helper()
	if strings.Contains(text, unwanted) {
		t.Errorf("%q is in:\n%s", unwanted, text)
	}
}

func TestTheConsoleSendsAFailedDraftAgain(t *testing.T) {
	t.Parallel()
	h := startHook(t, failsFirst)
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", h.URL, "")))
	failed, unknown := r.answer("failed", "sms"), r.answer("unknown", "sms")
	r.answer("confirmed", "sms")
	for _, status := range []string{"failed", "unknown", "confirmed"} {
		r.receipts(status, "d1:"+status)
	}
	page := r.worker.get("/thread?name=failed")
	mustHold(t, page, `class="turn ours failed"`, "Passed, but the send failed", "Landline &lt;b&gt;", "/release?id="+failed)
	mustLack(t, page, "outcome delivered")
	mustHold(t, r.worker.get("/thread?name=unknown"), `class="turn ours doubtful"`, "Upstream timed out")
	mustLack(t, r.worker.get("/thread?name=confirmed"), "/release")
	mustHold(t, r.worker.get("/release?id="+unknown), `name="anyway"`, "may get it twice")

	release := func(form string) string { return r.worker.call("POST", "/release", "operator=desk&id="+form, formPost) }
	mustHold(t, release(unknown), "Nobody knows whether it was sent")
	for form, thread := range map[string]string{failed: "failed", unknown + "&anyway=on": "unknown"} {
		release(form)
		mustHold(t, release(form), "Released before")
		r.receipts(thread, "d1:"+thread+" release-"+form[:len(failed)]+":confirmed")
	}
}

var fractions = regexp.MustCompile(`:\d\d\.\d+`)

func TestACodeReachesOnlyItsSender(t *testing.T) {
	t.Parallel()
	const code = "482913"
	var sent transcript
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		_, _ = sent.Write(body)
		_, message, _ := strings.Cut(string(body), `"text"`)
		http.Error(w, "Blocked by the carrier: "+message, http.StatusBadRequest)
	}))
	defer echo.Close()
	r := startEmbedded(t, "--log-level", "debug", "--relay", relayFile(t, route("sms", echo.URL, "")))
	draft := `{"kind":"notice","essential":"code","channel":%q,"text":"Your code is 482913","html":"<b>482913</b>","metadata":{"otp":482913}}`
	r.publish("draft", "t", "d1", fmt.Sprintf(draft, "sms"))
	failed := r.expect("t", "d1", events.ReasonEssential).ID
	detail := r.receipts("t", "d1:failed").Detail
	mustHold(t, detail, "Blocked by the carrier")
	mustHold(t, sent.String(), "Your code is "+code)
	r.publish("draft", "t", "d2", fmt.Sprintf(draft, "push"))
	r.publish("receipt", "t", "r2", `{"draft":"d2","status":"failed","detail":"cannot push 482913"}`)
	r.cli(0, "pause", "--channel", "sms")
	r.publish("draft", "t", "d3", fmt.Sprintf(draft, "sms"))
	withheld := r.expect("t", "d3", events.ReasonPaused).ID
	r.cli(0, "resume", "--channel", "sms")
	r.publish("draft", "t", "d4", `{"kind":"notice","channel":"push","text":"You are signed in."}`)
	next := r.expect("t", "d4", events.ReasonNotice).ID

	asCase := r.cli(0, "replay", "t", "--as-case")
	mustHold(t, run(t, 0, asCase, "test", "-"), "1/1 cases passed")
	mustHold(t, flat(r.cli(0, "replay", "t")), "[code]", "Blocked by the carrier", "Reproduced: deciding again gave the recorded verdict for 4 of 4")
	seen := []string{detail, asCase, r.worker.get("/thread?name=t"), r.cli(0, "attention"), r.cli(0, "replay", "t", "--json", "--without", "paused")}
	for _, id := range []string{failed, withheld} {
		mustHold(t, r.cli(1, "release", "--anyway", id), "have its lane issue a new one")
		seen = append(seen, r.worker.get("/release?id="+id))
	}
	for _, id := range []string{failed, withheld, next} {
		seen = append(seen, r.cli(0, "explain", id), r.cli(0, "explain", id, "--json"))
	}
	for _, text := range append(seen, r.cli(0, "replay", "t", "--trace"), r.worker.output.String()) {
		// A time's fraction may hold the same digits.
		mustLack(t, fractions.ReplaceAllString(text, ""), code)
	}
}

func TestTheRelayLabelsItsBody(t *testing.T) {
	t.Parallel()
	var labels transcript
	h := startHook(t, func(_ http.ResponseWriter, request *http.Request, thread string, _ int) bool {
		fmt.Fprintf(&labels, "%s is %s;", thread, request.Header.Get("Content-Type"))
		return false
	})
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", h.URL, ""), route("old", h.URL, "content_type: application/json")))
	r.notice("default", "d1", "sms")
	r.notice("old", "d1", "old")
	labels.await(t, "default is application/cloudevents+json;")
	labels.await(t, "old is application/json;")
}

func TestAHookThatRefusesForGoodIsShownAndLosesNothing(t *testing.T) {
	t.Parallel()
	var archived atomic.Bool
	var requests atomic.Int32
	var taken transcript
	slack := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		requests.Add(1)
		body, _ := io.ReadAll(request.Body)
		switch {
		case archived.Load():
			http.Error(w, "channel_is_archived", http.StatusGone)
		case strings.Contains(string(body), "`odd`"):
			http.Error(w, "invalid_payload", http.StatusBadRequest)
		default:
			_, _ = taken.Write(body)
		}
	}))
	defer slack.Close()
	archived.Store(true)
	r := startEmbedded(t)
	relay := newWorker(t)
	relay.args = []string{"relay", "--nats", r.url, "--http-listen", relay.http,
		tempFile(t, "relay.yaml", fmt.Sprintf("attention: {desk: {url: %q, group_for: 10ms}}", slack.URL))}
	relay.start().ready()
	const refuses, well = "no hook relay-attention-desk refuses for good: it answered ", "yes hook relay-attention-desk is connected; nothing is waiting"
	ask := func(thread string) { r.user(thread, "m1", "Can I talk to a real person?") }

	ask("first")
	r.awaitStatus(1, refuses+"410: channel_is_archived; 1 waiting")
	ask("second")
	r.awaitStatus(1, refuses+"410: channel_is_archived; 2 waiting")
	relay.await("/metrics", `tacet_relay_hook_refused{hook="desk"} 1`, "tacet_relay_holdups_total 2")
	mustHold(t, r.cli(0, "attention"), "on first", "on second")
	if got := requests.Load(); got != 2 {
		t.Errorf("two items made %d requests", got)
	}

	archived.Store(false)
	ask("third")
	for _, thread := range []string{"first", "second", "third"} {
		taken.await(t, "`"+thread+"`")
	}
	r.awaitStatus(0, well)
	relay.await("/metrics", `tacet_relay_hook_refused{hook="desk"} 0`)

	// One item that the hook will never take does not keep it red.
	ask("odd")
	r.awaitStatus(1, refuses+"400: invalid_payload")
	ask("fourth")
	r.awaitStatus(0, well)

	// A restart, as after mending the URL, posts what was refused.
	archived.Store(true)
	ask("fifth")
	r.awaitStatus(1, refuses+"410")
	relay.drain()
	archived.Store(false)
	relay.start()
	taken.await(t, "`fifth`")
	r.awaitStatus(0, well)
}

func TestAHookIsLeftAloneForAsLongAsItAsks(t *testing.T) {
	t.Parallel()
	const wait = 12 * time.Second // longer than any pause of the relay's own
	var mu sync.Mutex
	arrivals := map[string][]time.Time{}
	slack := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		form := request.URL.Path
		if arrivals[form] = append(arrivals[form], time.Now()); len(arrivals[form]) == 1 {
			w.Header().Set("Retry-After", map[string]string{"/seconds": "12", "/date": time.Now().Add(wait + time.Second).UTC().Format(http.TimeFormat)}[form])
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}))
	defer slack.Close()
	r := startEmbedded(t, "--relay", tempFile(t, "relay.yaml", fmt.Sprintf(
		"attention:\n  a: {url: %s/seconds, group_for: 10ms}\n  b: {url: %[1]s/date, group_for: 10ms}", slack.URL)))
	r.user("t", "m1", "Can I talk to a real person?")
	for _, form := range []string{"/seconds", "/date"} {
		r.eventually(func() error {
			mu.Lock()
			defer mu.Unlock()
			if len(arrivals[form]) < 2 {
				return fmt.Errorf("%s has not been tried again", form)
			}
			if waited := arrivals[form][1].Sub(arrivals[form][0]); waited < wait {
				t.Errorf("%s was tried again after %s", form, waited)
			}
			return nil
		})
	}
}
