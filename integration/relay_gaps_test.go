package integration

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// relayWithPager returns a relay's file, and all that its attention hook is told.
func relayWithPager(t *testing.T, h *hook) (file string, paged *transcript) {
	paged = &transcript{}
	pager := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(paged, r.Body) }))
	t.Cleanup(pager.Close)
	return relayFile(t, route("sms", h.URL, "timeout: 10m")+fmt.Sprintf("\nattention: {pager: {url: %q, group_for: 10ms}}", pager.URL)), paged
}

// skipAll moves a consumer to the stream's end, as if it had been that far already.
func (r *rig) skipAll(name string) {
	r.eventually(func() error {
		consumer, err := r.js.Consumer(r.Context(), "TACET_OUT", name)
		if err != nil || consumer.CachedInfo().NumPending+uint64(consumer.CachedInfo().NumAckPending) == 0 {
			return err
		}
		for message := range must(consumer.FetchNoWait(100)).Messages() {
			r.must(message.DoubleAck(r.Context()))
		}
		return fmt.Errorf("%s has more to skip", name)
	})
}

func TestARelayGoesBackOverALostTail(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startShared(t)
	file, paged := relayWithPager(t, h)
	r.notice("history", "d0", "sms")
	r.expect("history", "d0", events.ReasonEssential)
	relay := r.startRelay(file)
	r.notice("t", "d1", "sms")
	r.receipts("t", "d1:confirmed")
	relay.drain()

	r.loseFrom("TACET_OUT", func() { r.notice("t", "d2", "sms"); r.expect("t", "d2", events.ReasonEssential) })
	r.notice("t", "d3", "sms")
	r.expect("t", "d3", events.ReasonEssential)
	r.skipAll("relay")
	r.skipAll("relay-attention-pager")

	relay.start()
	h.expect(t, "d1", "d2", "d3")
	paged.await(t, "The bus has lost events")

	// It goes back once for each loss.
	made := must(r.js.Consumer(t.Context(), "TACET_OUT", "relay")).CachedInfo().Created
	relay.drain()
	relay.start()
	r.notice("t", "d4", "sms")
	h.expect(t, "d1", "d2", "d3", "d4")
	if again := must(r.js.Consumer(t.Context(), "TACET_OUT", "relay")).CachedInfo().Created; !again.Equal(made) || h.got("history") != nil {
		t.Errorf("the consumer was made at %s and at %s, and of history the hook got %q", made, again, h.got("history"))
	}
}

func TestARelayOutlivesItsConsumersLossWithTheTail(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startShared(t)
	file, paged := relayWithPager(t, h)
	goBack := r.copyNATS()
	r.startRelay(file)
	r.settle()
	r.notice("old", "d0", "sms")
	r.user("old", "m1", "Can I talk to a real person?")
	r.receipts("old", "d0:confirmed")
	paged.await(t, "asked for a human")
	r.settle()
	r.worker.drain()

	goBack()
	r.notice("t", "d1", "sms")
	r.worker.start()
	h.expect(t, "d1")
	paged.await(t, "The bus has lost events")
}

func TestAConsumerPastTheStreamsEndGoesBackWithNoGap(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startEmbedded(t)
	must(r.stream("TACET_OUT").CreateConsumer(t.Context(), jetstream.ConsumerConfig{
		Durable: "relay", FilterSubject: "tacet.out.deliver.*.*.*", DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: 100,
	}))
	r.notice("t", "d1", "sms")
	r.expect("t", "d1", events.ReasonEssential)
	r.startRelay(relayFile(t, route("sms", h.URL, "")))
	h.expect(t, "d1")
}

func TestADeliveryThatTakesALostOnesSequenceIsSent(t *testing.T) {
	t.Parallel()
	r, finish := startShared(t), make(chan struct{})
	h := startHook(t, func(_ http.ResponseWriter, request *http.Request, _ string, _ int) bool {
		awaitUnlessGone(finish, request)
		return false
	})
	r.startRelay(relayFile(t, route("sms", h.URL, "timeout: 10m")))
	goBack := r.copyNATS()
	r.judge("other", "d0", events.KindNotice, "", events.ReasonEmpty) // the gap will take its place
	r.notice("t", "d1", "sms")
	h.await(t, "t", 1)

	goBack()
	r.find("a gap", isGap)
	r.notice("t", "d2", "sms")
	r.eventually(func() error {
		consumer, err := r.js.Consumer(t.Context(), "TACET_OUT", "relay")
		if err == nil && consumer.CachedInfo().NumAckPending == 0 {
			err = errors.New("the relay has not been handed it")
		}
		return err
	})
	close(finish)
	h.expect(t, "d1", "d2")
	r.receipts("t", "d1:confirmed d2:confirmed")
}

// relayAcrossALostTail leaves a relay stopped, with d1 sent, and d2 and d3 behind its consumer.
func (r *rig) relayAcrossALostTail(relay *worker, alsoLose func()) {
	r.notice("t", "d1", "sms")
	r.receipts("t", "d1:confirmed")
	relay.drain()
	r.loseFrom("TACET_OUT", func() { r.notice("t", "d2", "sms"); r.expect("t", "d2", events.ReasonEssential); alsoLose() })
	r.notice("t", "d3", "sms")
	r.expect("t", "d3", events.ReasonEssential)
	r.skipAll("relay")
}

func TestARelayThatStopsWhileRemakingItsConsumerKeepsItsPlace(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startShared(t)
	file := relayFile(t, route("sms", h.URL, ""))
	relay := r.startRelay(file)
	r.relayAcrossALostTail(relay, func() {})

	unheard := r.startProxy(`^PUB \$JS\.API\.CONSUMER\.CREATE\.`, func(line string) string { return strings.Replace(line, "$JS.API", "nowhere", 1) })
	run(t, 2, "", "relay", "--nats", unheard.aimAt(1).url, file)
	if _, err := r.js.Consumer(t.Context(), "TACET_OUT", "relay"); !errors.Is(err, jetstream.ErrConsumerNotFound) {
		t.Fatalf("the consumer should be gone: %v", err)
	}
	relay.start()
	h.expect(t, "d1", "d2", "d3")
	relay.output.await(t, "it now reads from sequence")
}

func TestARelayGoesBackWhenRedisIsLostWithTheTail(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startShared(t)
	file, paged := relayWithPager(t, h)
	relay := r.startRelay(file)
	r.relayAcrossALostTail(relay, func() { r.worker.drain(); r.flushRedis() })
	r.skipAll("relay-attention-pager")

	relay.start()
	h.expect(t, "d1", "d3")
	paged.await(t, "has no verdict any more")
}

func TestASecondLostTailHasItsOwnGap(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	for n, id := range []string{"d1", "d2"} {
		r.loseFrom("TACET_OUT", func() { r.notice("t", id, "sms"); r.expect("t", id, events.ReasonEssential) })
		if r.expect("t", id, events.ReasonEssential); r.count(isGap) != n+1 {
			t.Fatalf("%d losses raised %d gaps", n+1, r.count(isGap))
		}
	}
}

func TestASenderDoesNotRepeatItselfWhenItsClaimIsLost(t *testing.T) {
	t.Parallel()
	var accepting atomic.Bool
	r, finish := startShared(t), make(chan struct{})
	h := startHook(t, func(w http.ResponseWriter, request *http.Request, _ string, _ int) bool {
		if !accepting.Load() {
			w.WriteHeader(http.StatusTooManyRequests)
			return true
		}
		awaitUnlessGone(finish, request)
		return false
	})
	relay := r.startRelay(relayFile(t, route("sms", h.URL, "timeout: 10m")))
	r.notice("t", "d1", "sms")
	h.await(t, "t", 1)
	relay.drain()
	refused, goBack := h.got("t"), r.copyNATS()
	accepting.Store(true)
	relay.start()
	h.await(t, "t", len(refused)+1)

	goBack()
	close(finish)
	r.notice("t", "d2", "sms")
	h.expect(t, append(refused, "d1", "d2")...)
}

func TestASenderReadsFormatOneOfItsRecords(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startEmbedded(t)
	r.notice("t", "d1", "sms")
	r.notice("t", "d2", "sms")
	r.expect("t", "d2", events.ReasonEssential)
	for key, fixture := range map[string]string{r.expect("t", "d1", events.ReasonEssential).ID: "claim", "consumer-relay": "bookmark"} {
		must(r.js.Publish(t.Context(), "tacet.sends."+key, must(os.ReadFile("testdata/"+fixture+".v1.json"))))
	}
	r.startRelay(relayFile(t, route("sms", h.URL, "")))
	h.expect(t, "d2")
}
