package integration

import (
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

func (r *rig) flushRedis() { r.must(r.redis.Client.FlushAll(context.Background()).Err()) }

// storedIn returns the key of the hash that holds a thread, or "".
func (r *rig) storedIn(thread string) string {
	for partition := range 4 {
		if key := fmt.Sprintf("tacet:{%d}:threads", partition); r.redis.Client.HExists(context.Background(), key, "t:"+thread).Val() {
			return key
		}
	}
	return ""
}

func (r *rig) corrupt(thread string) {
	r.must(r.redis.Client.HSet(context.Background(), r.storedIn(thread), "t:"+thread, "junk").Err())
}

func TestDraftsWaitWhileRedisIsDown(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.user("t", "m1", "Where do I park?")
	r.settle()
	r.redis.Stop()
	r.draft("t", "d1", events.KindReply, "Use the north lot.")
	r.eventually(func() error {
		if metrics := r.worker.get("/metrics"); !regexp.MustCompile(`tacet_lag_events{.*} [1-9]`).MatchString(metrics) {
			return errors.New("the lag is still zero")
		}
		return nil
	})
	r.worker.await("/readyz", "503", "drafts wait on the bus", "cannot use Redis").await("/healthz", "200 OK")
	r.worker.output.await(t, "cannot decide")

	// A worker that starts during the outage waits too.
	r.worker.drain()
	r.worker.start().await("/readyz", "503", "cannot use Redis")
	if r.count(func(o output) bool { return o.Subject == "t" }) != 0 {
		t.Error("a draft was decided with no store")
	}
	r.redis.Start()
	r.expect("t", "d1", events.ReasonAnswer)
	r.worker.ready()
}

func TestARedisThatEvictsIsRefused(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	evicting := storetest.StartRedis(t, "--maxmemory", "64mb", "--maxmemory-policy", "allkeys-lru")
	mustHold(t, run(t, 2, "", "serve", "--http-listen", "127.0.0.1:0", "--nats", r.url, "--redis", evicting.URL), "set maxmemory-policy to noeviction")
}

func TestStateIsRebuiltAndNothingIsSaidAgain(t *testing.T) {
	t.Parallel()
	ctx := context.Background()
	for name, damage := range map[string]func(*rig){
		"flushed":            (*rig).flushRedis,
		"corrupt thread":     func(r *rig) { r.worker.drain(); r.corrupt("t"); r.worker.start() },
		"corrupt checkpoint": func(r *rig) { r.redis.Client.HSet(ctx, r.storedIn("t"), "checkpoint", "junk") },
		"key overwritten":    func(r *rig) { r.redis.Client.Set(ctx, r.storedIn("t"), "junk", 0) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := startShared(t)
			r.user("t", "m1", "Can I talk to a human? Where do I park?")
			r.judge("t", "d1", events.KindReply, "Use the north lot.", events.ReasonAnswer)
			r.user("t", "m2", "STOP")
			r.user("t", "m3", "START")
			r.judge("t", "d2", events.KindReply, "Welcome back!", events.ReasonAnswer)
			r.settle()

			damage(r)
			r.judge("t", "d3", events.KindReply, "Use the north lot.", events.ReasonRepeat)
			if got := r.count(func(o output) bool { return o.Subject == "t" }); got != 4 {
				t.Errorf("the thread has %d outputs, want three verdicts and one attention event", got)
			}
		})
	}
}

func TestJunkUnderANewThreadsNameIsPassedOver(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	for partition := range 4 {
		r.must(r.redis.Client.HSet(t.Context(), fmt.Sprintf("tacet:{%d}:threads", partition), "t:new", "junk").Err())
	}
	r.user("new", "m1", "Where do I park?")
	r.judge("new", "d1", events.KindReply, "Use the north lot.", events.ReasonAnswer)
}

func TestFactsOutliveBothRedisAndTheInput(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	run(t, 0, "expiry: {notice: 2h}", "policy", "apply", "--nats", r.url, "-")
	r.user("stopped", "m1", "STOP")
	r.publish("owner", "taken", "o1", `{"status":"human","name":"desk"}`)
	due := time.Now().Add(4 * time.Second).Format(time.RFC3339)
	r.publish("promise", "owed", "p1", `{"promise":"p1","status":"open","due_at":"`+due+`"}`)
	r.settle()
	r.worker.drain()
	r.ageOutInput()
	r.flushRedis()
	r.worker.start()

	v := r.judge("stopped", "d1", events.KindNotice, "Rent is due tomorrow.", events.ReasonOptedOut).verdict
	mustHold(t, run(t, 0, "", "policy", "show", "--nats", r.url, "--revision", v.Policy), "notice: 2h")
	r.user("taken", "m1", "When is trash day?")
	r.judge("taken", "d1", events.KindReply, "Tuesday.", events.ReasonHumanOwned)
	r.attention("owed", events.AttentionPromiseOverdue, events.AttentionOpen)
}

func TestStateThatCannotBeRebuiltSilencesUntilAcknowledged(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	r.worker.drain()
	r.ageOutInput()
	r.corrupt("t")
	r.worker.start()

	r.user("t", "m1", "Where do I park?")
	if r.judge("t", "d2", events.KindReply, "Use the north lot.", events.ReasonStateUnknown).verdict.Certain {
		t.Error("the verdict claims to be certain")
	}
	if got := r.attention("t", events.AttentionStateUnknown, events.AttentionOpen); got.Severity != events.SeverityPage {
		t.Errorf("the severity is %s", got.Severity)
	}
	r.attention("t", events.AttentionQuestionUnanswered, events.AttentionOpen)
	r.publish("ack", "t", "a1", `{"kind":"state_unknown"}`)
	r.judge("t", "d3", events.KindReply, "Use the north lot.", events.ReasonAnswer)
	if r.count(isGap) != 0 {
		t.Error("input that had all been judged was reported as a gap")
	}
}

func TestAnIdleThreadIsDroppedButItsOptOutHolds(t *testing.T) {
	t.Parallel()
	r := startShared(t, "--policy", policyFile(t, "memory: {idle: 1s}"))
	r.user("t", "m1", "STOP")
	r.settle()
	r.eventually(func() error {
		if r.storedIn("t") != "" {
			return fmt.Errorf("the thread is still stored")
		}
		return nil
	})
	r.judge("t", "d1", events.KindNotice, "Rent is due tomorrow.", events.ReasonOptedOut)
}

func TestWorkersShareThePartitions(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	second := r.addWorker()
	r.worker.await("/metrics", "tacet_partitions_owned 2")
	second.await("/metrics", "tacet_partitions_owned 2")
	r.settle()
	for _, w := range []*worker{r.worker, second} {
		w.await("/metrics", "tacet_verdicts_total")
	}
	second.kill()
	r.settle()
	r.worker.await("/metrics", "tacet_partitions_owned 4")
}

func TestAPolicyIsTakenUpByEveryWorker(t *testing.T) {
	t.Parallel()
	r := startShared(t, "--policy", policyFile(t, "loop: {sends: 5}"))
	r.addWorker()
	thanked := func(round string, want events.Reason) (revision string) {
		for n := range 12 {
			thread := fmt.Sprint(round, n)
			r.user(thread, "m", "thanks!")
			revision = r.judge(thread, "d", events.KindReply, "You're welcome!", want).verdict.Policy
		}
		return revision
	}
	first := thanked("a", events.ReasonCloser)
	applied := run(t, 0, "channels: {sms: {mode: shadow}}", "policy", "apply", "--nats", r.url, "--name", "desk", "-")
	second := thanked("b", events.ReasonShadow)
	mustHold(t, applied, "revision "+second+" is now in force, in place of "+first)

	// Neither a bad file, nor a bad event, nor a restart with the old file replaces it.
	mustHold(t, run(t, 1, "mode: loud", "policy", "apply", "--nats", r.url, "-"), `stdin:1: mode is "loud"`)
	bad := structured("policy", "", "bad", `{"yaml":"mode: loud"}`)
	bad.Subject = "tacet.control.policy"
	r.send(bad)
	mustHold(t, r.attention("_gate", events.AttentionInvalidEvent, events.AttentionOpen).Explanation, `mode is "loud"`)
	r.worker.drain()
	r.flushRedis()
	r.worker.start()
	thanked("c", events.ReasonShadow)

	mustHold(t, run(t, 0, "", "policy", "show", "--nats", r.url), second, "mode: shadow")
	mustHold(t, run(t, 0, "", "policy", "show", "--nats", r.url, "--revision", first), "sends: 5")
	if history := run(t, 0, "", "policy", "history", "--nats", r.url); strings.Count(history, "\n") != 4 {
		t.Errorf("want a heading and three revisions:\n%s", history)
	}
}

func TestEventsThatConfuseTheClientBlockNothing(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	for _, status := range []string{"delivered", "409"} {
		r.send(&nats.Msg{Subject: "tacet.in.receipt.t", Header: nats.Header{"Status": {status}}})
		r.judge("t", status, events.KindNotice, "Your code is "+status+".", events.ReasonNotice)
	}
	r.attention("t", events.AttentionInvalidEvent, events.AttentionOpen)
	mustHold(t, flat(r.cli(0, "replay", "--all")), "Reproduced")

	raw, err := net.Dial("tcp", strings.TrimPrefix(r.url, "nats://"))
	r.must(err)
	defer raw.Close()
	const header = "NATS/1.0\r\nno colon\r\n\r\n"
	fmt.Fprintf(raw, "CONNECT {\"headers\":true}\r\nHPUB tacet.control.pause %d %d\r\n%s{}\r\n", len(header), len(header)+2, header)
	r.attention("_gate", events.AttentionInvalidEvent, events.AttentionOpen)
	r.worker.drain()
	r.worker.start().ready()
}
