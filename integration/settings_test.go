package integration

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

// bulky is a draft of which about a hundred fill a megabyte.
var bulky = fmt.Sprintf(`{"kind":"notice","text":"Your lease is attached.","html":%q}`, strings.Repeat("x", 10<<10))

func (r *rig) setMaxBytes(stream string, limit int64) {
	r.Helper()
	config := r.stream(stream).CachedInfo().Config
	config.MaxBytes = limit
	_, err := r.js.UpdateStream(r.Context(), config)
	r.must(err)
}

// expectOneVerdictEach checks the drafts d0, d1 and so on, spread over ten threads.
func (r *rig) expectOneVerdictEach(drafts int) {
	r.Helper()
	for i := range drafts {
		r.find(fmt.Sprint("the verdict of d", i), func(o output) bool { return o.verdict.Draft.ID == fmt.Sprint("d", i) })
	}
	last, verdicts := map[string]uint64{}, 0
	for _, o := range r.outputs() {
		if o.Type == events.TypeAttention {
			continue
		} else if verdicts++; o.verdict.Input.Sequence <= last[o.Subject] {
			r.Errorf("the verdict of %s is out of order", o.verdict.Draft.ID)
		}
		last[o.Subject] = o.verdict.Input.Sequence
	}
	if verdicts != drafts {
		r.Errorf("%d drafts have %d verdicts", drafts, verdicts)
	}
}

func TestAFullInputRefusesAndDropsNothing(t *testing.T) {
	t.Parallel()
	r, taken := startEmbedded(t, "--max-bytes", "1MB"), 0
	post := func() string {
		return r.worker.post("", "draft", fmt.Sprint("t", taken%10), fmt.Sprint("d", taken), bulky)
	}
	response := post()
	for ; strings.HasPrefix(response, "202") && taken < 200; response = post() {
		taken++
	}
	mustHold(t, response, "503", "stream TACET_IN is full at 1MB", "nats stream edit", `"stored":"no"`)
	r.expectOneVerdictEach(taken)
	if state := r.stream("TACET_IN").CachedInfo().State; state.FirstSeq != 1 || taken < 90 {
		t.Errorf("it took %d drafts, and holds %+v", taken, state)
	}

	r.setMaxBytes("TACET_IN", 2<<20)
	mustHold(t, post(), "202")
	r.expectOneVerdictEach(taken + 1)
}

func TestAFullOutputStopsTheGateUntilThereIsRoom(t *testing.T) {
	inBothModes(t, func(r *rig) {
		const drafts = 150
		for i := range drafts {
			r.publish("draft", fmt.Sprint("t", i%10), fmt.Sprint("d", i), bulky)
		}
		r.worker.await("/readyz", "503", "stream TACET_OUT is full at 1MB").await("/metrics", "tacet_ready 0")
		mustHold(r.T, run(r.T, 1, "", "ready", "--http-listen", r.worker.http), "TACET_OUT is full")
		if stored := len(r.outputs()); stored >= drafts {
			r.Errorf("%d verdicts fit", stored)
		}

		r.setMaxBytes("TACET_OUT", 10<<20)
		r.expectOneVerdictEach(drafts)
		r.worker.ready()
		run(r.T, 0, "", "ready", "--http-listen", r.worker.http)
	}, "--max-output-bytes", "1MB")
}

func TestBadSettingsNameTheirRemedy(t *testing.T) {
	t.Parallel()
	for want, flags := range map[string][]string{
		"write one like 500MB":        {"--max-bytes", "lots"},
		"use 1MB or more":             {"--max-bytes", "20"},
		"--max-output-bytes is 1KB":   {"--max-output-bytes", "1KB"},
		"--redis-key go together":     {"--redis-cert", "cert.pem"},
		"which holds no certificate":  {"--redis-ca", tempFile(t, "ca.pem", "hello")},
		"lower --max-bytes or --max-": {"--max-bytes", "100TB"},
	} {
		mustHold(t, run(t, 2, "", append([]string{"serve", "--http-listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0"}, flags...)...), want)
	}
	mustHold(t, run(t, 1, "", "ready", "--http-listen", storetest.FreeAddress(t)), "check that it runs")
}

func TestAGateRunsOnARedisClusterWithTLS(t *testing.T) {
	t.Parallel()
	certificate := storetest.NewCertificate(t)
	r := &rig{T: t, url: "nats://" + storetest.FreeAddress(t), natsDir: t.TempDir()}
	args := []string{"--nats", r.url, "--partitions", "4", "--redis-cert", certificate.CertFile, "--redis-key", certificate.KeyFile}
	var nodes []*storetest.Redis
	var seed string
	for range 3 {
		address, flags := certificate.RedisFlags(t)
		nodes, seed = append(nodes, storetest.StartRedisNode(t, append(flags, "--tls-cluster", "yes")...)), address
	}
	storetest.JoinCluster(t, nodes)
	r.startNATS()
	t.Cleanup(r.nats.Stop)
	args = append(args, "--redis", "rediss://"+seed)
	mustHold(t, run(t, 2, "", slices.Concat([]string{"serve", "--http-listen", "127.0.0.1:0"}, args)...), "give its authority with --redis-ca")

	r.worker = newWorker(t, append(args, "--redis-ca", certificate.CertFile)...).start().ready()
	r.connect().user("t", "m", "Where do I park?")
	r.judge("t", "d", events.KindReply, "Use the north lot.", events.ReasonAnswer)
	r.settle()
}

func TestARelayAloneReportsItsHealth(t *testing.T) {
	t.Parallel()
	r, relay := startShared(t), newWorker(t)
	relay.args = []string{"relay", relayFile(t, route("sms", startHook(t, nil).URL, "")), "--nats", r.url, "--http-listen", relay.http}
	relay.start().ready()
	r.user("t", "m", "Where do I park?")
	r.draft("t", "d", events.KindReply, "Use the north lot.")
	relay.await("/metrics", `tacet_relay_receipts_total{status="confirmed"} 1`, "tacet_ready 1")

	r.nats.Stop()
	relay.await("/readyz", "503", "NATS is not connected").await("/healthz", "200 OK")
	r.startNATS()
	relay.ready().drain()
}
