package deployment

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/state/storetest"
)

type post struct {
	header http.Header
	body   []byte
}

// webhook confirms each delivery.
type webhook struct {
	url   string
	posts chan post
}

func startWebhook(t *testing.T, listener net.Listener) webhook {
	posts := make(chan post, 100)
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		posts <- post{r.Header, must(io.ReadAll(r.Body))}
		fmt.Fprint(w, `{"provider_id":"SM1"}`)
	})}}
	server.Start()
	t.Cleanup(server.Close)
	return webhook{server.URL, posts}
}

// await returns the next post that has the text.
func (w webhook) await(t *testing.T, text string) post {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		select {
		case p := <-w.posts:
			if strings.Contains(string(p.body), text) {
				return p
			}
		case <-deadline:
			t.Fatalf("the webhook was not called with %q", text)
		}
	}
}

// check holds a running stack to docs/deploy.md, however it was started.
func (s *stack) check(t *testing.T, hook webhook) {
	operator := must(nats.Connect(s.natsURL("operator", "nats-1")))
	defer operator.Close()
	js := must(jetstream.New(operator))

	t.Run("streams have three replicas", func(t *testing.T) {
		for _, name := range []string{"TACET_IN", "TACET_OUT", "TACET_FACTS", "TACET_SENDS"} {
			if info := must(js.Stream(t.Context(), name)).CachedInfo(); info.Config.Replicas != 3 || len(info.Cluster.Replicas) != 2 {
				t.Errorf("%s has %d replicas, on %+v", name, info.Config.Replicas, info.Cluster)
			}
		}
	})
	t.Run("a draft reaches the webhook", func(t *testing.T) { s.checkDelivery(t, js, hook) })
	t.Run("a lane can publish each thread event", func(t *testing.T) { s.checkLaneEvents(t, js) })
	t.Run("a lane has its own commands and no others", s.checkLaneCommands)
	t.Run("an operator has every command", func(t *testing.T) { s.checkOperatorCommands(t, hook) })
	t.Run("a lane has no other door", func(t *testing.T) { s.checkLane(t, js) })
	t.Run("a sender cannot write verdicts", func(t *testing.T) { s.checkSender(t, js, hook) })
	t.Run("only the system login manages servers", s.checkSystem)
	t.Run("NATS needs a login", s.checkStrangers)
	t.Run("the rules name real metrics", s.checkMetrics)
	t.Run("only their owner reads the secrets", s.checkModes)
}

// checkDelivery goes in by each node, since only one of them leads a stream.
func (s *stack) checkDelivery(t *testing.T, js jetstream.JetStream, hook webhook) {
	signature := must(webhooks.NewWebhook(s.secret("secrets/relay.yaml", "secret: ")))
	for _, node := range natsNodes {
		agent := must(lane.Connect(lane.Config{URL: s.natsURL("agent", node), Name: "agent"}))
		defer agent.Close()
		must(0, agent.Publish(t.Context(), lane.Event{Thread: node, Data: events.Inbound{Channel: "sms", Text: "Where do I park?"}}))
		if outlook := must(agent.Thread(t.Context(), node)).For(events.KindReply); outlook.Passes != events.Yes {
			t.Errorf("the advice is %+v", outlook)
		}
		verdict := must(agent.Submit(t.Context(), node, "d", events.Draft{Kind: events.KindReply, Text: "Use the north lot."}))
		if verdict.Reason != events.ReasonAnswer {
			t.Fatalf("the verdict is %+v", verdict)
		}
		p := hook.await(t, "Use the north lot.")
		if err := signature.Verify(p.body, p.header); err != nil || p.header.Get("webhook-id") != verdict.Key {
			t.Errorf("the webhook got %v %s (%v)", p.header, p.body, err)
		}
		input := must(js.Stream(t.Context(), "TACET_IN"))
		storetest.Eventually(t, func() error {
			receipt, err := input.GetLastMsgForSubject(t.Context(), "tacet.in.receipt."+node+".*")
			if err == nil && !strings.Contains(string(receipt.Data), `"status":"confirmed"`) {
				t.Errorf("the receipt is %s", receipt.Data)
			}
			return err
		})
	}
	storetest.Eventually(t, func() error {
		if info := must(js.Consumer(t.Context(), "TACET_OUT", "relay")).CachedInfo(); info.AckFloor.Consumer < 3 || info.NumAckPending > 0 {
			return fmt.Errorf("the relay's acknowledgements have not come: %+v", info)
		}
		return nil
	})
}

func get(t *testing.T, url, token string) (status int, body string) {
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func (s *stack) checkMetrics(t *testing.T) {
	token, gate := s.secret("secrets/tokens.yaml", `prometheus: "`), "http://"+s.addresses["gate-2"]
	wants := []string{
		`tacet_ready 1`, `tacet_partitions 4`, `tacet_partitions_owned 2`, `tacet_stream_replicas\{stream="TACET_OUT"\} 3`,
		`tacet_stream_limit_bytes\{stream="TACET_OUT"\} 1.048576e\+08`, `tacet_relay_receipts_total\{status="failed"\} 0`,
	}
	for _, rule := range readRules(t) {
		for _, metric := range regexp.MustCompile(`tacet_\w+`).FindAllString(rule.Expr, -1) {
			// This stack has no quota and no embedded bus. The tests of a full disk look for those.
			if !strings.HasPrefix(metric, "tacet_storage_") && !strings.HasPrefix(metric, "tacet_disk_") {
				wants = append(wants, metric+`[{ ].*`)
			}
		}
	}
	// A scrape leaves out what the bus does not answer, as while a consumer elects its leader.
	storetest.Eventually(t, func() error {
		_, ofGate := get(t, gate+"/metrics", token)
		_, ofRelay := get(t, "http://"+s.addresses["relay"]+"/metrics", "")
		for _, want := range wants {
			if !regexp.MustCompile(`(?m)^` + want + `$`).MatchString(ofGate + ofRelay) {
				return fmt.Errorf("no metric is like %s", want)
			}
		}
		return nil
	})
	for _, path := range []string{"/v1/threads/nats-1", "/v1/ledger"} {
		if status, _ := get(t, gate+path, token); status != http.StatusUnauthorized {
			t.Errorf("the monitor's token got %d from %s", status, path)
		}
	}
}

func (s *stack) checkModes(t *testing.T) {
	for _, name := range []string{".env", "secrets"} {
		if mode := must(os.Stat(filepath.Join(s.dir, name))).Mode(); mode&0o077 != 0 {
			t.Errorf("%s has the mode %s", name, mode)
		}
	}
}
