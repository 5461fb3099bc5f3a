package integration

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state/storetest"
)

// natsLimits are settings for the account's jetstream block, and for the server's limits.
type natsLimits struct{ account, server string }

var everyLimit = natsLimits{"max_bytes_required: true, max_file: 1GB, max_ack_pending: 1000", "max_ack_pending: 1000, max_request_batch: 1000"}

// startConfigured runs NATS from a configuration file, with Redis and no worker.
func startConfigured(t *testing.T, run func(*testing.T, string), limits natsLimits) *rig {
	address := storetest.FreeAddress(t)
	run(t, tempFile(t, "nats.conf", fmt.Sprintf(`
		listen: %q
		jetstream {store_dir: %q, limits {%s}}
		accounts {APP {jetstream {%s}, users: [{user: app, password: app}]}}
		no_auth_user: app`, address, t.TempDir(), limits.server, cmp.Or(limits.account, "max_streams: -1"))))
	r := &rig{T: t, redis: storetest.StartRedis(t), url: "nats://" + address}
	r.eventually(func() error {
		conn, err := bus.Connect(r.url)
		if err == nil {
			conn.Close()
		}
		return err
	})
	return r.connect()
}

func currentNATS(t *testing.T, configFile string) {
	options := must(server.ProcessConfigFile(configFile))
	options.NoSigs = true
	s := must(server.NewServer(options))
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
}

func oldestNATS(t *testing.T, configFile string) {
	const name = "nats-server-" + bus.OldestServer
	program, err := exec.LookPath(name)
	if err != nil {
		program, err = exec.LookPath(filepath.Join("..", ".tools", name))
	}
	if err != nil {
		storetest.Skip(t, name+" is not on PATH or in .tools; `.ci/tools nats-server-oldest` builds it")
	}
	cmd := exec.Command(program, "-c", configFile)
	if err := storetest.StartTethered(cmd); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
}

func TestAResentDraftGetsOneVerdictOnTheOldestNATS(t *testing.T) {
	t.Parallel()
	const drafts = 300
	r := startConfigured(t, oldestNATS, natsLimits{})
	if version := r.js.Conn().ConnectedServerVersion(); version != bus.OldestServer {
		t.Fatalf("the server is version %s", version)
	}
	r.worker = r.addWorker()
	publish := func() {
		for i := range drafts {
			r.draft(fmt.Sprint("t", i), fmt.Sprint("d", i), events.KindNotice, "Your lease is ready.")
		}
	}
	publish()
	r.expectOneVerdictEach(drafts)

	// With the threads forgotten, only the fence can tell that a draft has had its verdict.
	r.worker.drain()
	r.ageOutInput()
	r.must(r.redis.Client.FlushAll(t.Context()).Err())
	publish()
	r.worker.start().ready()
	r.settle()
	if got := r.count(func(o output) bool { return strings.HasPrefix(o.verdict.Draft.ID, "d") }); got != drafts {
		t.Errorf("%d resent drafts have %d verdicts", drafts, got)
	}
}

func TestEverythingRunsUnderTheLimitsOfHostedNATS(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		run    func(*testing.T, string)
		limits natsLimits
	}{
		"max_bytes_required": {currentNATS, natsLimits{account: "max_bytes_required: true"}},
		"max_ack_pending":    {currentNATS, natsLimits{account: "max_ack_pending: 1000"}},
		"max_request_batch":  {currentNATS, natsLimits{server: "max_request_batch: 1000"}},
		"all":                {currentNATS, everyLimit},
		"all on the oldest":  {oldestNATS, everyLimit},
	} {
		// One at a time, since each keeps a small machine busy.
		t.Run(name, func(t *testing.T) {
			r := startConfigured(t, c.run, c.limits)
			backlog := 20
			if c.limits == everyLimit {
				backlog = 1100 // more than any of the limits
			}
			r.clearBacklogs(backlog)
			r.useEveryCommandAndPage(backlog)
			if told := strings.Count(r.worker.output.String(), "requires a size for each stream"); (told == 1) != strings.Contains(c.limits.account, "required") {
				t.Errorf("it told of the sizes %d times", told)
			}
		})
	}
}

// clearBacklogs has a backlog wait for the gate, and then for the relay's sender and its attention route.
func (r *rig) clearBacklogs(backlog int) {
	var alerts transcript
	desk := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		_, _ = alerts.Write(body)
	}))
	r.Cleanup(desk.Close)
	h := startHook(r.T, nil)
	file := tempFile(r.T, "relay.yaml", fmt.Sprintf("channels:\n  %s\nattention:\n  desk: {url: %q, group_for: 100ms}", route("sms", h.URL, ""), desk.URL))

	r.worker = newWorker(r.T, "--nats", r.url, "--redis", r.redis.URL).start().ready()
	relay := r.startRelay(file)
	relay.drain()
	r.worker.drain()
	for i := range backlog {
		r.notice(fmt.Sprint("code", i), "d", "sms")
		r.user(fmt.Sprint("person", i), "m", "Can I talk to a real person?")
	}
	r.worker.start().ready()
	r.awaitCount("TACET_OUT", uint64(2*backlog))
	relay.start()
	storetest.Within(r.T, 5*time.Minute, func() error {
		for i := range backlog {
			if got := h.got(fmt.Sprint("code", i)); len(got) != 1 {
				return fmt.Errorf("code%d got %q", i, got)
			}
		}
		return nil
	})
	r.worker.await("/metrics", `tacet_sender_backlog{sender="relay"} 0`, `tacet_sender_backlog{sender="relay-attention-desk"} 0`)
	mustHold(r.T, alerts.String(), "person0", fmt.Sprint("person", backlog-1))
}

func (r *rig) awaitCount(stream string, least uint64) {
	r.Helper()
	r.eventually(func() error {
		if held := r.stream(stream).CachedInfo().State.Msgs; held < least {
			return fmt.Errorf("%s holds %d messages, want %d", stream, held, least)
		}
		return nil
	})
}

func (r *rig) useEveryCommandAndPage(backlog int) {
	withheld := r.leaveUnanswered()
	for _, c := range []struct{ command, want string }{
		{"attention --json", fmt.Sprint("person", backlog-1)},
		{"ledger", "human_owned"},
		{"audit", "human_owned"},
		{"replay --all", ""},
		{"replay " + tenant, "north lot"},
		{"explain " + withheld, "human_owned"},
		{"thread " + tenant, ""},
		{"review " + withheld + " right", ""},
		{"release " + withheld, ""},
		{"handback " + tenant, ""},
		{"takeover " + tenant, ""},
		{"inbound new Hello?", ""},
		{"draft new Hello.", ""},
		{"consent new out", ""},
		{"pause --lane other", ""},
		{"resume --lane other", ""},
		{"policy apply " + policyFile(r.T, "mode: shadow"), ""},
		{"policy show", "shadow"},
	} {
		mustHold(r.T, r.cli(0, strings.Fields(c.command)...), c.want)
	}
	r.cli(0, "attention", "ack", r.find("an open item", func(o output) bool { return o.Subject == "person0" }).ID)
	for _, path := range []string{"/", "/ledger", "/attention", "/thread?name=person0", "/v1/ledger", "/v1/threads/person0"} {
		r.worker.await(path, "200 OK")
	}
	mustHold(r.T, r.status(), "all 16 have an owner")
}

// status is what `tacet status` prints, whatever it finds.
func (r *rig) status() string {
	printed, _ := tacet(r.T, "status", "--nats", r.url).CombinedOutput()
	return flat(string(printed))
}

func TestAFullAccountIsForeseenAndNamed(t *testing.T) {
	t.Parallel()
	r := startConfigured(t, currentNATS, natsLimits{account: "max_file: 4MB"})
	r.worker = r.addWorker()
	mustHold(t, r.status(), "the NATS account is 0% full")
	_, refusal := r.fillBus(0)
	mustHold(t, refusal, "503", "the NATS account is full at 4MB; raise its storage quota", `"stored":"no"`)
	mustHold(t, r.status(), "% full, at", "so raise its storage quota")
	r.worker.await("/metrics", "tacet_storage_limit_bytes 4.194304e+06")
}

// fillBus posts the drafts d<from> and on until one is refused, and returns its number and the refusal.
func (r *rig) fillBus(from int) (int, string) {
	for i := from; i < from+10_000; i++ {
		if response := r.worker.post("", "draft", fmt.Sprint("t", i%10), fmt.Sprint("d", i), bulky); !strings.HasPrefix(response, "202") {
			return i, response
		}
	}
	r.Fatal("the bus never filled")
	return 0, ""
}

func TestAnOptOutAndADeadlineOutliveEvictionWithNoInfo(t *testing.T) {
	t.Parallel()
	r := startConfigured(t, currentNATS, natsLimits{})
	r.must(r.redis.Client.Do(t.Context(), "acl", "setuser", "gate", "on", ">sesame", "~tacet:*", "+@all", "-@dangerous").Err())
	r.worker = newWorker(t, "--nats", r.url, "--redis", strings.Replace(r.redis.URL, "//", "//gate:sesame@", 1), "--partitions", "4").start().ready()
	r.user("gone", "m", "STOP")
	r.user("waiting", "m", "Where do I park?")
	r.settle()
	wakes := strings.Replace(r.storedIn("waiting"), "threads", "wakes", 1)
	deadline := r.redis.Client.ZScore(t.Context(), wakes, "waiting").Val()

	r.must(r.redis.Client.Del(t.Context(), wakes).Err())
	r.eventually(func() error {
		if got, err := r.redis.Client.ZScore(t.Context(), wakes, "waiting").Result(); err != nil || got != deadline {
			return fmt.Errorf("the deadline is %f (%w), want %f", got, err, deadline)
		}
		return nil
	})
	r.settle()
	r.ageOutInput()
	r.must(r.redis.Client.Del(t.Context(), r.storedIn("gone")).Err())
	r.judge("gone", "d", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
	if told := strings.Count(r.worker.output.String(), "cannot tell whether Redis evicts keys"); told != 1 {
		t.Errorf("it said %d times that it cannot tell", told)
	}
}
