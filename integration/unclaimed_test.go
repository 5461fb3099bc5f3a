package integration

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

func startImpatient(t *testing.T, start func(*testing.T, ...string) *rig) *rig {
	return start(t, "--policy", policyFile(t, "attention: {receipt_after: 2s}"))
}

const northLot = "Use the north lot."

// answer plays a question and its reply on a channel, and returns the verdict's id.
func (r *rig) answer(thread, channel string) string {
	r.Helper()
	r.publish("inbound", thread, "m1", fmt.Sprintf(`{"channel":%q,"text":"Where do I park?"}`, channel))
	return r.judge(thread, "d1", events.KindReply, northLot, events.ReasonAnswer).ID
}

// awaitStatus waits for `tacet status` to exit with a code and to print some things.
func (r *rig) awaitStatus(code int, wants ...string) {
	r.Helper()
	r.eventually(func() error {
		cmd := tacet(r.T, "status", "--nats", r.url)
		printed, _ := cmd.Output()
		if got := cmd.ProcessState.ExitCode(); got != code {
			return fmt.Errorf("exit %d, want %d: %s", got, code, printed)
		}
		return holds(flat(string(printed)), wants...)
	})
}

func TestAStoppedRelayIsSeenAndItsDeliveriesGoOutOnce(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startImpatient(t, startShared)
	r.addWorker()
	r.answer("history", "sms")
	r.awaitStatus(0, "yes senders no relay")
	relay := r.startRelay(relayFile(t, route("sms", h.URL, "")))
	r.awaitStatus(0, "yes sender relay (sms) is connected; nothing is waiting")
	relay.drain()

	ids := map[string]string{}
	for _, thread := range []string{"late", "staff", "redrafted", "released"} {
		ids[thread] = r.answer(thread, "sms")
	}
	r.awaitStatus(1, "no sender relay (sms) is not connected; 4 waiting")
	for thread := range ids {
		mustHold(t, r.attention(thread, events.AttentionSendFailed, events.AttentionOpen).Explanation, `no sender has taken it in 2s; "relay" is not running`)
		r.attention(thread, events.AttentionQuestionUnanswered, events.AttentionOpen)
	}
	mustHold(t, r.worker.get("/v1/threads/late"), `"needs_answer":"yes"`)
	mustHold(t, flat(r.cli(0, "replay", "late")), "… passed, but no sender has taken it", "waiting Where do I park? ! Its reply has not been sent", "Reproduced")

	r.publish("sent", "staff", "s1", `{"author":"human","channel":"sms","text":"Park behind the office."}`)
	r.cli(0, "handback", "staff") // so the takeover is not what stops it
	r.judge("redrafted", "d2", events.KindReply, "Parking is on the north side.", events.ReasonAnswer)
	r.cli(0, "release", ids["released"])
	relay.start()

	r.attention("late", events.AttentionSendFailed, events.AttentionResolved)
	r.attention("late", events.AttentionQuestionUnanswered, events.AttentionResolved)
	mustHold(t, r.worker.get("/v1/threads/late"), `"needs_answer":"no"`)
	mustHold(t, r.receipts("staff", "d1:unclaimed d1:failed").Detail, "a later message has taken its place")
	r.awaitStatus(0, "relay (sms) is connected; nothing is waiting")
	for thread, want := range map[string][]string{
		"history": nil, "late": {northLot}, "staff": nil, "redrafted": {"Parking is on the north side."}, "released": {northLot},
	} {
		if got := h.got(thread); !slices.Equal(got, want) {
			t.Errorf("%s got %q, want %q", thread, got, want)
		}
	}
	r.receipts("history", "")
	mustHold(t, r.cli(1, "release", ids["late"]), "its sender confirmed it")
	r.eventually(func() error { return holds(r.cli(0, "attention"), "Nothing is open") })
}

func TestAChannelWithNoRouteReachesTheTeam(t *testing.T) {
	t.Parallel()
	h := startHook(t, nil)
	r := startEmbedded(t, "--relay", relayFile(t, route("sms", h.URL, "")))
	r.answer("own", "chat") // its sender keeps no claims
	r.publish("receipt", "own", "r1", `{"draft":"d1","status":"confirmed"}`)
	id := r.answer("t", "email")
	r.awaitStatus(1, "yes sender relay (sms)", `no routes no sender has a route for "email"; 1 waiting`, id)

	r.cli(0, "policy", "apply", policyFile(t, "attention: {receipt_after: 1s}"))
	mustHold(t, r.attention("t", events.AttentionSendFailed, events.AttentionOpen).Explanation, `none has a route for "email"`)
	r.attention("t", events.AttentionQuestionUnanswered, events.AttentionOpen)
	r.receipts("own", "d1:confirmed")
}

func TestABusThatHadARelayIsWatchedAcrossRestarts(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startImpatient(t, startShared)
	r.startRelay(relayFile(t, route("sms", h.URL, ""))).drain()
	r.must(r.js.DeleteConsumer(t.Context(), "TACET_OUT", "relay"))
	r.answer("first", "sms")
	r.receipts("first", "d1:unclaimed")

	r.answer("second", "sms")
	r.worker.kill()
	r.flushRedis()
	r.worker.start()
	r.attention("second", events.AttentionSendFailed, events.AttentionOpen)
	r.receipts("first", "d1:unclaimed")
	r.awaitStatus(1, `no sender has a route for "sms"; 2 waiting`)

	// A delivery that takes a lost one's sequence is watched too.
	r.loseFrom("TACET_OUT", func() { r.answer("lost", "sms"); r.receipts("lost", "d1:unclaimed") })
	r.answer("third", "sms")
	r.receipts("third", "d1:unclaimed")
}

func TestADeliveryWhoseSenderDiesWithItsClaimReachesTheTeam(t *testing.T) {
	t.Parallel()
	h := startHook(t, func(w http.ResponseWriter, request *http.Request, thread string, _ int) bool {
		if thread == "hangs" {
			<-request.Context().Done()
		}
		w.WriteHeader(http.StatusTooManyRequests)
		return true
	})
	r := startImpatient(t, startEmbedded)
	relay := r.startRelay(relayFile(t, route("sms", h.URL, "timeout: 10m")))
	hangs := r.answer("hangs", "sms")
	r.answer("busy", "sms")
	h.await(t, "hangs", 1)
	h.await(t, "busy", 1)
	r.answer("later", "email")
	r.receipts("later", "d1:unclaimed") // so the gate has looked at the two before it
	mustHold(t, r.cli(1, "release", "--anyway", hangs), "may be on its way")
	relay.kill()

	mustHold(t, r.attention("hangs", events.AttentionSendUnknown, events.AttentionOpen).Explanation, "stopped in mid-send")
	mustHold(t, r.attention("busy", events.AttentionSendFailed, events.AttentionOpen).Explanation, "its sender has stopped trying")
	mustHold(t, r.cli(1, "release", hangs), "--anyway")
}

func TestADeliveryThatWaitedBeforeTheUpgradeReachesTheTeam(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.answer("old", "sms")
	r.worker.drain()
	// As an earlier version left it: a sender that has been stopped since before the delivery, and no place.
	must(r.stream("TACET_OUT").CreateConsumer(t.Context(), jetstream.ConsumerConfig{
		Durable: "relay", FilterSubject: "tacet.out.deliver.*.*.*",
		Metadata: map[string]string{"tacet.channels": `["","sms"]`, "tacet.born": "2020-01-01T00:00:00Z"},
	}))
	must(r.js.Publish(t.Context(), "tacet.facts.watch.deliveries", nil))
	r.eventually(func() error {
		status, _ := tacet(t, "status", "--nats", r.url).Output()
		if strings.Contains(string(status), "the oldest for 0s") || strings.Contains(string(status), "the oldest for 1s") {
			return fmt.Errorf("the delivery is not old yet: %s", status)
		}
		return holds(string(status), "1 waiting")
	})

	r.worker = r.addWorker("--policy", policyFile(t, "attention: {receipt_after: 2s}"))
	r.answer("new", "sms")
	r.receipts("new", "d1:unclaimed")
	r.receipts("old", "d1:unclaimed")

	h := startHook(t, nil)
	r.startRelay(relayFile(t, route("sms", h.URL, "")))
	r.receipts("old", "d1:unclaimed d1:confirmed")
}

func TestASenderLeavesAloneWhatAnotherWouldSend(t *testing.T) {
	t.Parallel()
	texts, rest, r := startHook(t, nil), startHook(t, nil), startEmbedded(t)
	r.startRelay(relayFile(t, route("sms", texts.URL, "")+"\nname: texts"))
	r.startRelay(relayFile(t, route(`"*"`, rest.URL, "")+"\nname: rest"))
	for n := range 20 {
		r.notice(fmt.Sprint("none", n), "d1", "")
		r.notice(fmt.Sprint("sms", n), "d1", "sms")
	}
	r.eventually(func() error {
		if stored := r.stream("TACET_IN").CachedInfo().State.Msgs; stored < 80 {
			return fmt.Errorf("there are %d of 40 drafts and 40 receipts", stored)
		}
		return nil
	})
	for n := range 20 {
		none, sms := fmt.Sprint("none", n), fmt.Sprint("sms", n)
		if len(rest.got(none)) != 1 || len(texts.got(sms)) != 1 || rest.got(sms) != nil {
			t.Errorf("%d: the * sender got %q and %q, and the sms sender %q", n, rest.got(none), rest.got(sms), texts.got(sms))
		}
	}
}
