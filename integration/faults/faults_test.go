package faults

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/integration/traffic"
)

var (
	seed   = flag.Uint64("seed", 1, "seed of the traffic, and of the faults' order")
	drafts = flag.Int64("drafts", 0, "go round the faults until so many drafts have been published")
	rate   = flag.Int("rate", 300, "events a second")
	only   = flag.String("faults", "", "only the faults whose names match this")

	takeoverLimit = flag.Duration("takeover", 0, "fail if a dead worker's partitions wait longer than this for another to work on them")
)

const quickDeadlines = "attention: {question_after: 2s, promise_due: 2s}\n"

func TestNoFaultLosesOrDoublesADraft(t *testing.T) { onEachPlatform(t, strikeAndAudit) }

func strikeAndAudit(test *testing.T, p platform) {
	c := startCluster(test, p, 3)
	c.addWorker()
	c.awaitWorkers(2)
	t := &trial{phone: c.startSender(), lanes: c.startLanes(*seed, *rate), random: rand.New(rand.NewPCG(*seed, 2))}
	t.Logf("run it again with -seed %d", *seed)
	faults := slices.DeleteFunc(slices.Clone(allFaults), func(f fault) bool { return !regexp.MustCompile(*only).MatchString(f.name) })
	for round := 0; round == 0 || t.drafts.Load() < *drafts; round++ {
		t.random.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
		for _, f := range faults {
			t.someTraffic()
			began, gaps := time.Now(), t.countGaps()
			f.strike(t)
			struck := time.Now()
			t.served()
			t.awaitReplicas()
			t.awaitWorkers(2)
			if reported := t.countGaps() - gaps; reported > 0 != t.tailLostAt.After(began) {
				t.Errorf("%s: the gate reported %d gaps", f.name, reported)
			}
			t.Logf("%s: lasted %.1fs, and whole %.1fs later, at %d drafts", f.name, struck.Sub(began).Seconds(), time.Since(struck).Seconds(), t.drafts.Load())
		}
	}
	t.stop()
	t.served()
	behind, began := t.phone.sends(), time.Now()
	t.awaitSender()
	t.Logf("the sender made %d sends, the last %d of them in %.1fs", t.phone.sends(), t.phone.sends()-behind, time.Since(began).Seconds())
	r := t.audit(t.published(), everyThread, t.phone.check)
	t.phone.stop()
	t.Logf("audited %d inputs and %d outputs; takeovers took %v", len(r.in), len(r.out), t.takeovers)
	if err := checkTakeovers(t.takeovers, *takeoverLimit); *takeoverLimit > 0 && err != nil {
		t.Error(err)
	}
	t.loseRedisAfterTheInput(r)
}

// loseRedisAfterTheInput leaves nothing of the threads so far but their facts, which must hold.
func (t *trial) loseRedisAfterTheInput(before record) {
	old, want := map[string]bool{}, map[string]events.Reason{}
	for _, event := range before.in {
		old[event.Subject] = true
		if event.Type == events.TypeOwner && want[event.Subject] == "" {
			want[event.Subject] = events.ReasonHumanOwned
		} else if strings.Contains(string(event.Data), `"text":"STOP`) {
			want[event.Subject] = events.ReasonOptedOut
		}
	}
	t.ageOutInput()
	t.lanes = t.startLanes(*seed+1, *rate)
	t.someTraffic()
	t.flushRedis()
	var asked []traffic.Event
	for thread := range want {
		asked = append(asked, traffic.New(thread, "late", "m", events.TypeInbound, events.Inbound{Channel: channelOf(thread), Text: "When is trash day?"}),
			traffic.New(thread, "late", "d", events.TypeDraft, events.Draft{Kind: events.KindReply, Text: "Tuesday."}))
	}
	t.publishAll(asked)
	t.stop()
	t.served()

	held := map[events.Reason]int{}
	for _, event := range t.audit(t.published(), func(thread string) bool { return !old[thread] }).out {
		var v events.Verdict
		if t.must(json.Unmarshal(event.Data, &v)); v.Draft.Source == "late" {
			if held[v.Reason]++; v.Reason != want[event.Subject] {
				t.Errorf("%s: got %s, want %s", event.Subject, v.Reason, want[event.Subject])
			}
		}
	}
	t.Logf("with the input aged out and Redis flushed, these held: %v", held)
	if optOuts, takeovers := held[events.ReasonOptedOut], held[events.ReasonHumanOwned]; optOuts == 0 || takeovers == 0 || optOuts+takeovers != len(want) {
		t.Errorf("want %d in all, and some of each", len(want))
	}
}

func (c *cluster) countGaps() (count int) {
	c.eventually(func() error {
		info, err := c.stream("TACET_OUT").Info(context.Background(), jetstream.WithSubjectFilter("tacet.out.attention.*.*.gap"))
		if err == nil {
			count = len(info.State.Subjects)
		}
		return err
	})
	return count
}

func channelOf(thread string) string {
	if strings.Contains(thread, "@") {
		return "email"
	}
	return "sms"
}

// ageOutInput empties the input, as its retention would in time, once the last deadline has fired.
func (t *trial) ageOutInput() {
	for quiet := false; !quiet; {
		state := t.stream("TACET_IN").CachedInfo().State
		t.eventually(func() error {
			if time.Since(state.LastTime) < 3*time.Second {
				return fmt.Errorf("a deadline may be due")
			}
			return nil
		})
		quiet = t.stream("TACET_IN").CachedInfo().State.LastSeq == state.LastSeq
	}
	config := t.stream("TACET_IN").CachedInfo().Config
	brief := config
	brief.MaxAge = config.Duplicates
	t.eventually(func() error { _, err := t.js.UpdateStream(context.Background(), brief); return err })
	t.eventually(func() error {
		if left := t.stream("TACET_IN").CachedInfo().State.Msgs; left > 0 {
			return fmt.Errorf("%d events are left", left)
		}
		return nil
	})
	t.eventually(func() error { _, err := t.js.UpdateStream(context.Background(), config); return err })
}

// awaitWorkers returns once so many workers answer, each with its share and no trouble.
func (c *cluster) awaitWorkers(count int) {
	c.Helper()
	// A worker that is starting misses the question, and one on a busy machine answers late.
	patience := 500 * time.Millisecond
	c.eventually(func() error {
		for _, worker := range c.workers[:count] {
			if code, exited := c.platform.exitCode(worker); exited {
				c.Fatalf("%s exited by itself, with %d", worker.name, code)
			}
		}
		err := c.checkWorkers(count, patience)
		if errors.Is(err, nats.ErrTimeout) {
			patience += 500 * time.Millisecond
		}
		return err
	})
}

func (c *cluster) checkWorkers(count int, patience time.Duration) error {
	conn := c.js.Conn()
	replies, err := conn.SubscribeSync(conn.NewInbox())
	if err != nil {
		return err
	}
	defer func() { _ = replies.Unsubscribe() }()
	if err := conn.PublishRequest("tacet.status", replies.Subject, nil); err != nil {
		return err
	}
	for answered := range count {
		reply, err := replies.NextMsg(patience)
		if err != nil {
			return fmt.Errorf("%d of %d workers answered: %w", answered, count, err)
		}
		var report struct{ Partitions map[int]string }
		if err := json.Unmarshal(reply.Data, &report); err != nil {
			return err
		}
		if share := len(report.Partitions); share < partitions/count || share > partitions/count+1 {
			return fmt.Errorf("a worker has %d partitions", share)
		}
		for partition, trouble := range report.Partitions {
			if trouble != "" {
				return fmt.Errorf("partition %d: %s", partition, trouble)
			}
		}
	}
	return nil
}
