package integration

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

const tenant = "+15555550142"

// cli runs a command on the rig's bus.
func (r *rig) cli(code int, args ...string) string {
	r.Helper()
	return run(r.T, code, "", append(args, "--nats", r.url)...)
}

// leaveUnanswered plays a thread that ends with a question whose reply was withheld, and returns that verdict's id.
func (r *rig) leaveUnanswered() string {
	r.user(tenant, "m1", "Where do I park?")
	r.judge(tenant, "d1", events.KindReply, "Use the north lot.\nNO_REPLY", events.ReasonAnswer)
	r.publish("receipt", tenant, "r1", `{"draft":"d1","status":"confirmed","provider_id":"SM1"}`)
	r.publish("receipt", tenant, "r2", `{"draft":"d1","status":"unknown"}`)
	r.judge(tenant, "d2", events.KindReply, "Use the north lot.", events.ReasonRepeat)
	r.draft(tenant, "d2", events.KindReply, "Use the north lot.")
	r.publish("sent", tenant, "s1", `{"author":"human","text":"Hello from the desk \u001b[2J \u009b\u202e"}`)
	r.user(tenant, "m2", "Can I talk to a real person about the deposit?")
	return r.judge(tenant, "d3", events.KindReply, "It is $500.", events.ReasonHumanOwned).ID
}

// flat undoes the wrapping of lines.
func flat(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestReplayAndExplain(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	id := r.leaveUnanswered()
	stored := len(r.stored("TACET_IN", 1)) + len(r.outputs())

	mustHold(t, flat(r.cli(0, "replay", "(555) 555-0142")), "✂ delivered with a cut", "receipt confirmed SM1", "✗ withheld (repeat)",
		"d2 was published again", `desk \u001b[2J`, "! team told (wants_human)",
		"waiting Can I talk to a real person about the deposit? ! Its reply was withheld (human_owned)", "Reproduced", "3 of 3")
	mustHold(t, flat(r.cli(0, "replay", tenant, "--without", "repeat")), "under the other policy: delivered (no_objection)", "1 of 3 verdicts would change")
	mustHold(t, flat(r.cli(0, "replay", tenant, "--policy", policyFile(t, "mode: shadow"))), "would be withheld (human_owned)", "2 of 3 verdicts")
	mustHold(t, r.cli(0, "replay", tenant, "--json"), `"reproduced":"yes"`, `\u009b\u202e`, `"verdict":"`+id+`"`)
	mustHold(t, run(t, 0, r.cli(0, "replay", tenant, "--as-case"), "test", "-"), "1/1 cases passed", "caught 2/2")
	for _, name := range []string{id, id[:8], "d3"} {
		mustHold(t, flat(r.cli(0, "explain", name)), "Evidence staff Hello from the desk", "decided human_owned", "owner human", "reproduced: yes")
	}
	mustHold(t, r.cli(1, "replay", "nobody"), "no events of the thread")
	mustHold(t, r.cli(1, "explain", "nothing"), "no verdict or draft")
	if now := len(r.stored("TACET_IN", 1)) + len(r.outputs()); now != stored {
		t.Errorf("reading published %d events", now-stored)
	}
}

func TestAReplayThatDiffersSaysSo(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	r.worker.drain()

	// A verdict that the rules would not have given, in the place of the draft's.
	r.draft("forged", "d1", events.KindNotice, "Your parcel is here.")
	draft, key := r.stored("TACET_IN", 2)[0], events.Key("forged", "agent", "d1")
	verdict := r.outputs()[0].verdict
	verdict.Reason, verdict.Input = events.ReasonCloser, events.Position{Sequence: draft.Sequence, StoredAt: draft.Time}
	forged := structured("silence", "forged", key, string(must(json.Marshal(verdict))))
	forged.Subject = "tacet.out.silence.forged." + key + ".closer"
	r.send(forged)
	mustHold(t, r.cli(1, "replay", "--all"), "not reproduced")

	// With its start gone, a difference proves nothing.
	r.worker.start().ready().drain()
	r.ageOutInput()
	r.worker.start()
	r.judge("t", "d2", events.KindNotice, "Your parcel is here.", events.ReasonRepeat)
	mustHold(t, flat(r.cli(0, "replay", "t")), "✓ delivered (notice)", "Cannot tell whether 2 of 2")
}

func TestWhatWasTakenForMachineTextCanBeReleased(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	r.user(tenant, "m1", "How do I put a name in my template?")
	r.judge(tenant, "d1", events.KindReply, "Write {{first_name}} where it should go.", events.ReasonFallback)
	mustHold(t, flat(r.cli(0, "release", "d1", "--name", "desk")), "delivered (approved)")
}

func TestReleaseSendsOnceAndNeverPastAnOptOut(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	id := r.leaveUnanswered()
	r.user(tenant, "m3", "And is there a gym?")
	r.cli(0, "consent", tenant, "out")
	mustHold(t, r.cli(1, "release", id), "has opted out")
	r.cli(0, "consent", tenant, "in")
	mustHold(t, r.cli(0, "pause", "--channel", "sms", "--name", "desk"), "Paused: channel sms, by desk")
	mustHold(t, r.cli(1, "release", id), "paused this channel")
	mustHold(t, r.cli(0, "resume", "--channel", "sms"), "Nothing is paused")

	mustHold(t, flat(r.cli(0, "release", id, "--name", "desk")), "delivered (approved): The draft was approved by desk")
	mustHold(t, r.cli(0, "release", id, "--name", "other"), "released before")
	mustHold(t, r.cli(1, "release", "d1"), "it was delivered")
	if got := r.count(func(o output) bool { return o.Type == events.TypeDeliver && o.verdict.Text == "It is $500." }); got != 1 {
		t.Errorf("it went out %d times", got)
	}
	mustHold(t, flat(r.cli(0, "replay", tenant)), "released later", "waiting And is there a gym? ! No lane has drafted a reply")

	r.cli(0, "handback", "555 555 0142")
	r.judge(tenant, "d4", events.KindReply, "There is.", events.ReasonAnswer)
	r.cli(0, "takeover", tenant)
	r.judge(tenant, "d5", events.KindReply, "Anything else?", events.ReasonHumanOwned)
}

func TestLedgerAndAttention(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	follower := newWorker(t)
	follower.args = []string{"ledger", "--follow", "--since", "1h", "--reason", "human_owned", "--nats", r.url}
	follower.start()
	id := r.leaveUnanswered()
	follower.output.await(t, id)
	follower.drain()

	for filter, want := range map[string]int{
		"": 2, "--reason repeat": 1, "--class not_ours": 1, "--lane other": 0, "--thread 5555550142": 2, "--until 1h": 0, "--limit 1": 1,
	} {
		if got := r.cli(0, append([]string{"ledger", "--json"}, strings.Fields(filter)...)...); strings.Count(got, "\n") != want {
			t.Errorf("%s: want %d entries, got %s", filter, want, got)
		}
	}
	mustHold(t, r.cli(2, "ledger", "--reason", "repaet"), "did you mean repeat?")

	r.user("gas", "m1", "I smell gas")
	bad := structured("pause", "", "bad", `{}`)
	bad.Subject = "tacet.control.pause"
	r.send(bad)
	r.settle()
	queue := r.cli(0, "attention")
	if !strings.HasPrefix(queue, "PAGE safety on gas") || strings.Count(queue, "tacet attention ack") != 3 {
		t.Errorf("the queue is:\n%s", queue)
	}
	for line := range strings.Lines(queue) {
		if _, command, found := strings.Cut(line, "tacet "); found {
			r.cli(0, strings.Fields(command)...)
		}
	}
	mustHold(t, r.cli(0, "attention"), "Nothing is open")
}

func TestStatusKeepsThreeStatesApart(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	status := func(args ...string) string {
		output, _ := tacet(t, append([]string{"status", "--nats", r.url}, args...)...).Output()
		return flat(string(output))
	}
	await := func(wants ...string) { t.Helper(); r.eventually(func() error { return holds(status(), wants...) }) }
	r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	await("yes bus", "yes workers 1", "yes store", "yes partitions all 4", "yes lag", "yes agent last heard")
	mustHold(t, status("--quiet-after", "0s"), "cannot tell agent")

	r.must(r.worker.cmd.Process.Signal(syscall.SIGSTOP))
	await("cannot tell workers", "cannot tell store", "cannot tell partitions")
	r.must(r.worker.cmd.Process.Signal(syscall.SIGCONT))
	r.redis.Stop()
	await("yes workers", "no store", "no partitions")
	r.worker.drain()
	await("no workers", "cannot tell store", "no partitions")
	r.url = storetest.FreeAddress(t)
	await("no bus", "cannot tell workers")
}

func TestTheRunbooksRecipesWorkAsWritten(t *testing.T) {
	t.Parallel()
	recipes(t, "../docs/runbook.md")
	r := startEmbedded(t)
	id := r.leaveUnanswered()
	r.user("pat o'neil@example.com", "m1", "STOP")
	r.judge("pat o'neil@example.com", "d1", events.KindNotice, "Your parcel is here.", events.ReasonOptedOut)

	var all string
	for line := range strings.Lines(string(must(os.ReadFile("../docs/runbook.md"))) + r.cli(0, "thread", "Pat O'Neil@example.com", "--recipes")) {
		if !strings.HasPrefix(line, "nats ") && !strings.HasPrefix(line, "tacet ") {
			continue
		}
		cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
		cmd.Env = tacet(t).Env
		cmd.Env = append(cmd.Env, "PATH="+binDir+":"+os.Getenv("PATH"), "XDG_CONFIG_HOME="+t.TempDir(),
			"NATS_URL="+r.url, "TACET_NATS="+r.url, "THREAD="+tenant, "ID="+id)
		printed, err := cmd.CombinedOutput()
		reads := strings.HasPrefix(line, "nats") && !strings.HasPrefix(line, "nats pub")
		if err != nil || reads && !strings.Contains(string(printed), `":`) {
			t.Errorf("%s%v: %s", line, err, printed)
		}
		all += string(printed)
	}
	mustHold(t, all, `"needs_answer"`, `"checkpoints"`, `"reason":"opted_out"`)
	r.settle()
	for what, want := range map[events.Reason]int{events.ReasonApproved: 1, events.ReasonInvalid: 0} {
		if got := r.count(func(o output) bool { return o.verdict.Reason == what }); got != want {
			t.Errorf("%d verdicts are %s, want %d", got, what, want)
		}
	}
	if strings.Contains(r.cli(0, "attention"), "invalid_event") {
		t.Error("a recipe published an invalid event")
	}
}

func TestTheDeskGuardsAgainstSlips(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	mustHold(t, r.cli(1, "consent", "(555) 555-0199", "out"), "spell it as your lanes will")
	r.cli(0, "consent", "+15555550199", "out")

	r.user(tenant, "q1", "Where do I park?")
	r.user(tenant, "q2", "Is there a gym?")
	r.cli(0, "pause", "--lane", "agent")
	r.publish("draft", tenant, "d1", `{"kind":"reply","text":"Use the north lot.","in_reply_to":"q1"}`)
	id := r.expect(tenant, "d1", events.ReasonPaused).ID
	r.publish("inbound", tenant, "q3", `{"text":["Hello?"]}`)
	mustHold(t, flat(r.cli(0, "replay", tenant)), "park? ! Its reply was withheld (paused)", "gym? ! No lane has drafted", "Cannot tell whether it needs an answer")
	r.cli(0, "resume", "--lane", "agent")
	r.judge(tenant, "d2", events.KindReply, "Use the north lot!", events.ReasonAnswer)
	mustHold(t, r.cli(1, "release", id), "agent has said this since")

	// A release that the gate withheld does not use up the draft's one release.
	r.cli(0, "pause")
	spent := structured("draft", tenant, "release-"+id, `{"kind":"reply","text":"Use the north lot.","approved_by":"desk"}`)
	spent.Data = bytes.Replace(spent.Data, []byte(`"agent"`), []byte(`"tacet-operator"`), 1)
	r.send(spent)
	r.cli(0, "resume")
	mustHold(t, r.cli(0, "release", id, "--anyway"), "delivered (approved)")
	mustHold(t, r.cli(0, "release", id, "--anyway"), "released before")

	for want, args := range map[string][]string{
		`paused, but no lane "agnet" has been heard from; did you mean agent?`: {"pause", "--lane", "agnet"},
		`last channel is "sms"`: {"consent", tenant, "out", "--channel", "txt"},
	} {
		mustHold(t, string(must(tacet(t, append(args, "--nats", r.url)...).CombinedOutput())), want)
	}
}
