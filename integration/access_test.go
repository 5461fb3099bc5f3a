package integration

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nkeys"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/state/storetest"
)

const (
	operatorToken = "operator-secret-0123456789"
	laneToken     = "lane-secret-0123456789"
	busToken      = "bus-secret-0123456789"
	tokensYAML    = "operators: {desk: " + operatorToken + "}\nlanes: {agent: " + laneToken + ", other: other-" + laneToken + "}\nbus_lanes: {worker: " + busToken + "}"
)

func TestOffLoopbackNeedsTokens(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--http-listen", "--nats-listen"} {
		mustHold(t, run(t, 2, "", "serve", "--http-listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0", flag, ":0"), flag, "give --tokens FILE")
	}
	mustHold(t, run(t, 2, "", "serve", "--tokens", tempFile(t, "tokens.yaml", `lanes: {agent: "${AGENT_LANE_TOKEN}"}`)), "looks like a variable")
	mustHold(t, run(t, 2, "", "serve", "--tokens", tempFile(t, "tokens.yaml", "lanes:\n  agent: short")), "tokens.yaml:2: lanes.agent needs a token")
}

func TestAWebPageCannotUseTheGateOnLoopback(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	for _, header := range []string{"Origin: https://page.example", "Origin: null", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site", "Host: rebound.example"} {
		mustHold(t, r.worker.post("", "inbound", "t", "m", `{"text":"Hi"}`, header), "403")
		mustHold(t, r.worker.call("GET", "/v1/threads/t", "", header), "403")
	}
	mustHold(t, r.worker.call("GET", "/v1/threads/t", "", "Host: localhost:8700"), "200 OK")
}

// certificate borrows httptest's, which is for 127.0.0.1.
func certificate(t *testing.T) (certFile, keyFile string, client *http.Client) {
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	pair := donor.TLS.Certificates[0]
	key, _ := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	roots := x509.NewCertPool()
	roots.AddCert(donor.Certificate())
	return tempFile(t, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}))),
		tempFile(t, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))),
		&http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
}

func TestTokensAndTLS(t *testing.T) {
	t.Parallel()
	certFile, keyFile, client := certificate(t)
	data, address, hook := t.TempDir(), storetest.FreeAddress(t), startHook(t, nil)
	w := newWorker(t, "--data", data, "--nats-listen", address, "--tokens", tempFile(t, "tokens.yaml", tokensYAML), "--tls-cert", certFile, "--tls-key", keyFile,
		"--log-level", "debug", "--relay", relayFile(t, "sms: {url: "+hook.URL+", secret: "+hookSecret+"}"))
	w.scheme, w.client = "https://", client
	w.start().ready()

	operator, agent := "Authorization: Bearer "+operatorToken, "Authorization: Bearer "+laneToken
	const notice, approved = `{"kind":"notice","channel":"sms","text":"Your parcel is here."}`, `{"kind":"notice","text":"Hi","approved_by":"desk"}`
	verdict := "/v1/threads/t/verdicts/" + events.Key("t", "agent", "d1")
	for i, c := range []struct{ response, want string }{
		{w.post("", "draft", "t", "d1", notice), "401"},
		{w.post("", "draft", "t", "d1", notice, "Authorization: Bearer "+busToken), "401"},
		{w.get("/metrics"), "401"},
		{w.post("?wait=30s", "draft", "t", "d1", notice, agent), "200 OK"},
		{w.call("GET", "/v1/threads/t", "", agent), "200 OK"},
		{w.call("GET", verdict, "", agent), "200 OK"},
		{w.call("GET", verdict, "", "Authorization: Bearer other-"+laneToken), "403"},
		{w.post("", "draft", "t", "d2", notice, "Authorization: Bearer other-"+laneToken), `"status":403`},
		{w.post("", "draft", "t", "d2", approved, agent), `"field":"data.approved_by"`},
		{w.post("", "policy", "", "p", `{"yaml":"mode: off"}`, agent), "403"},
		{w.post("", "opinion", "t", "o", `{"draft":"d1"}`, agent), "403"},
		{w.call("GET", "/v1/ledger", "", agent), "403"},
		{w.post("?wait=30s", "draft", "t", "d3", notice, agent), `"reason":"repeat"`},
		{w.post("?wait=30s", "draft", "t", "d2", approved, operator), `"reason":"approved"`},
		{w.call("GET", "/v1/ledger?thread=t", "", operator), `"reason":"repeat"`},
		{w.post("", "policy", "", "p", `{"yaml":"loop: {sends: 5}"}`, operator), "202"},
	} {
		if err := holds(c.response, c.want); err != nil {
			t.Errorf("request %d: %v", i, err)
		}
	}
	hook.await(t, "t", 2)

	mustHold(t, run(t, 2, "", "thread", "t", "--nats", address, "--nats-ca", certFile), "log in with")
	mustHold(t, run(t, 0, "", "policy", "show", "--nats", "tls://desk:"+operatorToken+"@"+address, "--nats-ca", certFile), "sends: 5")
	checkBusLane(t, "tls://worker:"+busToken+"@"+address, nats.RootCAs(certFile))

	// What was stored with tokens is there without them.
	w.drain()
	newWorker(t, "--data", data, "--nats-listen", address).start().ready().await(verdict, "200 OK")
	if log := w.output.String(); strings.Contains(log, "secret-0123") || strings.Contains(log, hookSecret[6:]) {
		t.Error("the log holds a secret")
	}
}

func checkBusLane(t *testing.T, url string, trust nats.Option) {
	client, err := lane.Connect(lane.Config{URL: url, Name: "worker", NATS: []nats.Option{trust}})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	verdict, submitErr := client.Submit(context.Background(), "u", "d", events.Draft{Kind: events.KindNotice, Text: "Rent is due."})
	if _, err := client.Thread(context.Background(), "u"); errors.Join(submitErr, err) != nil || verdict.Outcome != events.OutcomeDeliver {
		t.Errorf("a bus lane got %+v, %v, %v", verdict, submitErr, err)
	}

	var refusals transcript
	conn, err := nats.Connect(url, trust, nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { fmt.Fprintln(&refusals, err) }))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	for _, subject := range []string{"tacet.out.deliver.t.k.sms", "tacet.control.policy", "tacet.in.opinion.t", "$JS.API.STREAM.MSG.GET.TACET_OUT"} {
		_ = conn.Publish(subject, nil)
		refusals.await(t, fmt.Sprintf("Publish to %q", subject))
	}
	// The acknowledgement of an allowed event cannot be steered into a stream.
	_ = conn.PublishRequest("tacet.in.inbound.u", "tacet.out.silence.u."+events.Key("u", "worker", "d2")+".x", []byte(`{"text":"Hi"}`))
	_ = conn.Flush()
	if _, err := client.Thread(context.Background(), "u"); err != nil {
		t.Error(err)
	} else if _, err := client.Submit(context.Background(), "u", "d2", events.Draft{Kind: events.KindReply, Text: "Hello!"}); err != nil {
		t.Error(err)
	}
	for _, subject := range []string{"tacet.out.>", "_INBOX.>"} {
		_, _ = conn.SubscribeSync(subject)
		refusals.await(t, fmt.Sprintf("Subscription to %q", subject))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestANATSCredentialsFileWorks(t *testing.T) {
	t.Parallel()
	redis, operator, resolver := storetest.StartRedis(t), must(nkeys.CreateOperator()), &server.MemAccResolver{}
	account := func(limits jwt.JetStreamLimits) nkeys.KeyPair {
		keys := must(nkeys.CreateAccount())
		claims := jwt.NewAccountClaims(must(keys.PublicKey()))
		claims.Limits.JetStreamLimits = limits
		must(0, resolver.Store(claims.Subject, must(claims.Encode(operator))))
		return keys
	}
	system, team := account(jwt.JetStreamLimits{}), account(jwt.JetStreamLimits{MemoryStorage: -1, DiskStorage: -1, Streams: -1, Consumer: -1})
	s := must(server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir(), AccountResolver: resolver,
		SystemAccount: must(system.PublicKey()), TrustedOperators: []*jwt.OperatorClaims{jwt.NewOperatorClaims(must(operator.PublicKey()))},
	}))
	s.Start()
	t.Cleanup(s.Shutdown)
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	user := must(nkeys.CreateUser())
	creds := tempFile(t, "user.creds", string(must(jwt.FormatUserConfig(must(jwt.NewUserClaims(must(user.PublicKey())).Encode(team)), must(user.Seed())))))

	newWorker(t, "--nats", s.ClientURL(), "--nats-creds", creds, "--redis", redis.URL, "--partitions", "2").start().ready()
	mustHold(t, run(t, 0, "", "draft", "t", "Rent is due.", "--kind", "notice", "--nats", s.ClientURL(), "--nats-creds", creds), "delivered")
}
