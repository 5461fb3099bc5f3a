package integration

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
)

func TestASenderKeepsOrderWhenTheLeaderIsBehindItsConsumer(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startEmbedded(t)
	leader := r.startLaggingLeader(`TACET_OUT .*"next_by_subj":"tacet\.out\.deliver\.`)
	r.startRelayOn(leader.url, relayFile(t, route("sms", h.URL, "")))
	r.notice("t", "d1", "sms")
	r.receipts("t", "d1:confirmed")

	leader.aimAt(1)
	r.notice("t", "d2", "sms")
	r.eventually(leader.passed(0))
	r.notice("t", "d3", "sms")
	h.expect(t, "d1", "d2", "d3")

	leader.aimAt(1)
	r.notice("t", "d4", "sms") // nothing comes after it to bring it along
	r.receipts("t", "d1:confirmed d2:confirmed d3:confirmed d4:confirmed")
}

func TestALeaderThatIsBehindIsNoGap(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.settle()
	for _, request := range []string{`TACET_IN .*\{"seq":\d+\}`, `TACET_OUT .*"last_by_subj"`} {
		r.worker.drain()
		leader := r.startLaggingLeader(request).aimAt(1)
		r.worker = newWorker(t, "--nats", leader.url, "--redis", r.redis.URL).start().ready()
		r.settle()
		if r.must(leader.passed(0)()); r.count(isGap) > 0 {
			t.Fatalf("the gate reported a gap after one denial of %s", request)
		}
	}
}

// NATS also says "not found" of a message that it fails to read from its disk.
func TestAnOptOutHoldsWhenTheBusFailsToReadIt(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.user("t", "m1", "STOP")
	r.settle()
	r.worker.drain()
	r.ageOutInput()
	r.flushRedis()
	leader := r.startLaggingLeader(`TACET_FACTS .*"last_by_subj":"tacet\.facts\.thread\.\d+\.` + events.Key("t", "", "")).aimAt(1)
	r.worker = newWorker(t, "--nats", leader.url, "--redis", r.redis.URL).start().ready()

	r.judge("t", "d1", events.KindNotice, "Rent is due tomorrow.", events.ReasonOptedOut)
	r.must(leader.passed(0)())
}

const claims = `tacet\.sends\.[0-9a-f]{32}`

func TestAClaimThatIsNotAcknowledgedIsStillSent(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startEmbedded(t)
	r.startRelayOn(r.startLosingAcks(claims).aimAt(1).url, relayFile(t, route("sms", h.URL, "")))
	r.notice("t", "d1", "sms")
	r.notice("t", "d2", "sms")
	h.expect(t, "d1", "d2")
	r.receipts("t", "d1:confirmed d2:confirmed")
}

func TestARenewalThatIsNotAcknowledgedKeepsTheClaim(t *testing.T) {
	t.Parallel()
	r, refuse := startEmbedded(t), make(chan struct{})
	h := startHook(t, func(w http.ResponseWriter, request *http.Request, _ string, nth int) bool {
		if nth == 1 {
			awaitUnlessGone(refuse, request)
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return nth == 1
	})
	bus, file := r.startLosingAcks(claims).aimAt(2), relayFile(t, route("sms", h.URL, "timeout: 10m"))
	r.startRelayOn(bus.url, file)
	r.notice("t", "d1", "sms")
	h.await(t, "t", 1)

	// A second relay gets some of the successors, and watches the claim for longer than it takes to look abandoned.
	r.startRelay(file)
	want := []string{"d1", "d1"}
	for n := 2; n < 8; n++ {
		want = append(want, fmt.Sprint("d", n))
		r.notice("t", want[n], "sms")
	}
	r.eventually(bus.passed(10))
	close(refuse)
	h.expect(t, want...)
	if receipts := r.receiptsOf("t"); slices.ContainsFunc(receipts, func(r events.Receipt) bool { return r.Status != events.ReceiptConfirmed }) {
		t.Errorf("the receipts are %+v", receipts)
	}
}

func TestALaneDoesNotYieldOnAReadAlone(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.worker.drain()
	client := must(lane.Connect(lane.Config{URL: r.startLosingAcks(`tacet\.in\.draft\.`).aimAt(2).url, Name: "agent"}))
	defer client.Close()
	_, err := client.SubmitOrYield(t.Context(), "t", "d1", events.Draft{Kind: events.KindNotice, Text: "We close at 5."}, time.Millisecond)
	if !errors.Is(err, lane.ErrUndecided) || errors.Is(err, lane.ErrSendYourself) {
		t.Errorf("on a node that takes no more writes: %v", err)
	}
}
