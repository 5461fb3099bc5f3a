package integration

import (
	"fmt"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestADraftComesOutWithTheStateThatItSaw(t *testing.T) {
	inBothModes(t, func(r *rig) {
		const thread = "pat@example.com"
		r.user(thread, "m1", "Where do I park the van?")
		r.publish("promise", thread, "p", `{"promise":"p1","status":"open","name":"desk"}`)
		r.publish("owner", thread, "o", `{"status":"escalated","name":"desk"}`)
		r.publish("draft", thread, "d1", `{"kind":"reply","text":"Use the north lot.","to":["a","b"],"metadata":{"n":12345678901234567890}}`)
		first := r.expect(thread, "d1", events.ReasonAnswer)
		if want := "tacet.out.deliver.pat@example%2Ecom." + events.Key(thread, "agent", "d1") + ".sms"; first.natsSubject != want {
			r.Errorf("the subject is %s, want %s", first.natsSubject, want)
		}
		mustHold(r.T, string(first.Data), `"to":["a","b"]`, `"n":12345678901234567890`, `"unanswered":1`, `"evidence":["m1"]`,
			`"owner":{"status":"escalated","name":"desk"}`, `"open_promises":[{"promise":"p1"`, `"send_by"`)

		r.user(thread, "m2", "thanks!")
		second := r.judge(thread, "d2", events.KindReply, "You're welcome!", events.ReasonCloser)
		mustHold(r.T, string(second.Data), `"class":"nothing_new"`, `"text":"You're welcome!"`, `"last_sends":[{"id":"d1","source":"agent"`)

		r.user(thread, "m3", "I need to talk to a real person about the van")
		r.attention(thread, events.AttentionWantsHuman, events.AttentionOpen)
		r.worker.await("/healthz", "200 OK").await("/metrics",
			`tacet_verdicts_total{lane="agent",reason="closer",verdict="silence"} 1`, `tacet_decision_seconds_count 2`,
			`tacet_attention_total{kind="wants_human",status="open"} 1`, `tacet_lag_seconds{partition="3"}`)

		r.worker.drain()
		for _, private := range []string{"van", "north lot", "welcome", thread} {
			if strings.Contains(r.worker.output.String(), private) {
				r.Errorf("the log holds %q", private)
			}
		}
	})
}

func TestBinaryModeAndBareData(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	r.send(&nats.Msg{Subject: "tacet.in.inbound.t1", Data: []byte(`{"text":"Where do I park?"}`)})
	r.send(&nats.Msg{Subject: "tacet.in.draft.t1", Data: []byte(`{"kind":"reply","text":"North lot."}`), Header: nats.Header{
		"ce-specversion": {"1.0"}, "ce-type": {"tacet.draft.v1"}, "ce-id": {"binary"}, "ce-source": {"agent"},
	}})
	r.send(&nats.Msg{Subject: "tacet.in.draft.t1", Data: []byte(`{"kind":"reply","text":"North lot."}`), Header: nats.Header{"Nats-Msg-Id": {"bare"}}})
	r.expect("t1", "binary", events.ReasonAnswer)
	r.expect("t1", "bare", events.ReasonRepeat)
}

func TestABadEventIsReportedAndTheThreadGoesOn(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	for field, body := range map[string]string{
		"data":            `not JSON`,
		"data.kind":       `{"text":"Hi"}`,
		"data.media":      `{"kind":"notice","media":7}`,
		"data.text":       "{\"kind\":\"notice\",\"text\":\"\xff\"}",
		"data.metadata.0": `{"kind":"notice","metadata":` + strings.Repeat("[", 100000),
		"event":           `{"kind":"notice","text":"` + strings.Repeat("a", 900<<10) + `"}`,
	} {
		thread := strings.ReplaceAll(field, ".", "-")
		r.send(&nats.Msg{Subject: "tacet.in.draft." + thread, Data: []byte(body), Header: nats.Header{"Nats-Msg-Id": {"bad-" + field}}})
		mustHold(t, r.expect(thread, "bad-"+field, events.ReasonInvalid).verdict.Explanation, field)
		if got := r.attention(thread, events.AttentionInvalidEvent, events.AttentionOpen); got.Field != field {
			t.Errorf("the field is %q, want %q", got.Field, field)
		}
		r.judge(thread, "good", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	}
}

func TestTheLargestDraftFitsItsVerdict(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	text := strings.Repeat("<a> ", 65000) + "done."
	r.send(&nats.Msg{Subject: "tacet.in.draft.t", Header: nats.Header{"Nats-Msg-Id": {"big"}},
		Data: []byte(`{"kind":"notice","text":"` + text + `\nNO_REPLY"}`)})
	if v := r.expect("t", "big", events.ReasonNotice).verdict; v.Text != text || v.Original != text+"\nNO_REPLY" {
		t.Errorf("the text is %d bytes and the original %d", len(v.Text), len(v.Original))
	}
}

func TestADeadlineSurvivesACrash(t *testing.T) {
	policy := policyFile(t, "attention: {question_after: 2s}")
	inBothModes(t, func(r *rig) {
		r.user("t", "m1", "Is my deposit refundable?")
		r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
		r.worker.kill()
		r.worker.start()
		if got := r.attention("t", events.AttentionQuestionUnanswered, events.AttentionOpen); got.Cause != "m1" {
			r.Errorf("the cause is %q", got.Cause)
		}
		r.judge("t", "d2", events.KindReply, "Yes, in full.", events.ReasonAnswer)
		r.attention("t", events.AttentionQuestionUnanswered, events.AttentionResolved)
	}, "--policy", policy)
}

func TestAResendAfterARestartChangesNothing(t *testing.T) {
	inBothModes(t, func(r *rig) {
		r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
		r.worker.drain()
		r.worker.start()
		for range 4 {
			r.draft("t", "d1", events.KindNotice, "Your other parcel is here.")
		}
		last := r.judge("t", "d2", events.KindNotice, "The office closes at 5.", events.ReasonNotice)
		if len(r.outputs()) != 2 || len(last.verdict.State.LastSends) != 1 {
			r.Errorf("%d outputs, and the thread holds %+v", len(r.outputs()), last.verdict.State.LastSends)
		}
	})
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	newWorker(t, "--data", data, "--nats-listen", "127.0.0.1:0").start().ready()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for want, args := range map[string][]string{
		"held by another process; stop that one":    {"--data", data},
		"choose another address with --nats-listen": {"--nats-listen", taken.Addr().String()},
		"choose another address with --http-listen": {"--http-listen", taken.Addr().String()},
		"needs --redis":                           {"--nats", "nats://127.0.0.1:1"},
		"use 1 to 32 of a-z":                      {"--namespace", "a.b"},
		"policy.yaml:1: unknown key":              {"--policy", policyFile(t, "mdoe: off")},
		"check --nats, and that the server is up": {"--nats", storetest.FreeAddress(t), "--redis", "redis://" + storetest.FreeAddress(t)},
		"upgrade it to 2.11.7 or later":           {"--nats", oldNATS(t), "--redis", "redis://" + storetest.FreeAddress(t)},
		"throwaway bus, to keep out of real data": {"--demo", "--nats", "nats://127.0.0.1:1"},
	} {
		mustHold(t, run(t, 2, "", append([]string{"serve", "--nats-listen", "127.0.0.1:0", "--http-listen", "127.0.0.1:0"}, args...)...), want)
	}
}

// oldNATS greets as version 2.11.6 does, which is as far as the gate goes with it.
func oldNATS(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		fmt.Fprint(conn, `INFO {"version":"2.11.6","proto":1,"headers":true,"jetstream":true,"max_payload":1048576}`+"\r\n")
		for buf := make([]byte, 4096); err == nil; {
			var n int
			if n, err = conn.Read(buf); strings.Contains(string(buf[:n]), "PING") {
				fmt.Fprint(conn, "PONG\r\n")
			}
		}
	}()
	return listener.Addr().String()
}

func TestTheDemoLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	scratch, realData := t.TempDir(), t.TempDir()
	w := newWorker(t, "--demo")
	w.env = []string{"TMPDIR=" + scratch, "TACET_DATA=" + realData, "TACET_NATS=" + storetest.FreeAddress(t), "TACET_NATS_LISTEN=127.0.0.1:0"}
	w.start().output.await(t, "Ctrl-C")
	w.ready().drain()
	mustHold(t, w.output.String(), "✓ delivered (answer)", "✂ delivered with a cut", "✗ withheld (closer)", "✗ withheld (repeat)",
		"✗ withheld (awaiting_team)", "✗ withheld (human_owned)", "✗ withheld (loop)", "! team told (loop)", "sub --stream TACET_OUT", "tacet replay +15555550142")
	for _, dir := range []string{scratch, realData} {
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("%s holds %v", dir, left)
		}
	}
}
