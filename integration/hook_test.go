package integration

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

const hookSecret = "whsec_MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIzNDU2Nzg5MDE="

// hook is a sender's endpoint. It checks each signature and keeps each request.
type hook struct {
	*httptest.Server
	mu    sync.Mutex
	texts map[string][]string // by thread
}

// behaviour may answer a thread's nth request itself, and reports whether it did.
type behaviour func(w http.ResponseWriter, r *http.Request, thread string, nth int) bool

func startHook(t *testing.T, behave behaviour) *hook {
	h := newHook(t, behave)
	h.Start()
	return h
}

func newHook(t *testing.T, behave behaviour) *hook {
	h := &hook{texts: map[string][]string{}}
	h.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var delivery events.Event[events.Verdict]
		err := must(webhooks.NewWebhook(hookSecret)).Verify(body, r.Header)
		if json.Unmarshal(body, &delivery) != nil || err != nil || r.Header.Get("webhook-id") != delivery.ID || r.Header.Get("Idempotency-Key") != delivery.ID {
			t.Errorf("a bad request (%v): %v %s", err, r.Header, body)
		}
		h.mu.Lock()
		h.texts[delivery.Subject] = append(h.texts[delivery.Subject], delivery.Data.Text)
		nth := len(h.texts[delivery.Subject])
		h.mu.Unlock()
		if behave == nil || !behave(w, r, delivery.Subject, nth) {
			fmt.Fprintf(w, `{"provider_id":"SM-%s"}`, delivery.Data.Draft.ID)
		}
	}))
	t.Cleanup(func() { h.CloseClientConnections(); h.Close() })
	return h
}

func (h *hook) got(thread string) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.texts[thread])
}

func (h *hook) await(t *testing.T, thread string, count int) {
	t.Helper()
	storetest.Eventually(t, func() error {
		if got := h.got(thread); len(got) < count {
			return fmt.Errorf("%s has had only %q", thread, got)
		}
		return nil
	})
}

// expect waits for so many requests on the thread "t", which must be these.
func (h *hook) expect(t *testing.T, texts ...string) {
	t.Helper()
	const thread = "t"
	if h.await(t, thread, len(texts)); !slices.Equal(h.got(thread), texts) {
		t.Fatalf("the hook got %q, want %q", h.got(thread), texts)
	}
}

func awaitUnlessGone(signal <-chan struct{}, request *http.Request) {
	select {
	case <-signal:
	case <-request.Context().Done():
	}
}

func relayFile(t *testing.T, channels ...string) string {
	return tempFile(t, "relay.yaml", "channels:\n  "+strings.Join(channels, "\n  "))
}

func route(channel, url, more string) string {
	return fmt.Sprintf("%s: {url: %q, secret: %s, %s}", channel, url, hookSecret, more)
}

func (r *rig) startRelay(file string) *worker { return r.startRelayOn(r.url, file) }

func (r *rig) startRelayOn(url, file string) *worker {
	w := newWorker(r.T)
	w.args = []string{"relay", "--nats", url, file}
	w.start().output.await(r.T, "relaying")
	return w
}

func (r *rig) notice(thread, id, channel string) {
	r.Helper()
	r.publish("draft", thread, id, fmt.Sprintf(`{"kind":"notice","essential":"code","channel":%q,"text":%q}`, channel, id))
}

func (r *rig) receiptsOf(thread string) (receipts []events.Receipt) {
	for _, message := range r.stored("TACET_IN", 1) {
		if strings.HasPrefix(message.Subject, "tacet.in.receipt."+events.EscapeThread(thread)+".") {
			receipts = append(receipts, bodyOf[events.Event[events.Receipt]](r.T, string(message.Data)).Data)
		}
	}
	return receipts
}

// receipts waits until a thread's receipts read as given, such as "d1:unknown d1:confirmed".
func (r *rig) receipts(thread, want string) (last events.Receipt) {
	r.Helper()
	r.eventually(func() error {
		var got []string
		for _, last = range r.receiptsOf(thread) {
			got = append(got, last.Draft+":"+string(last.Status))
		}
		if joined := strings.Join(got, " "); joined != want {
			return fmt.Errorf("%s has the receipts %q, want %q", thread, joined, want)
		}
		return nil
	})
	return last
}
