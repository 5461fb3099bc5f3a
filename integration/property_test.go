package integration

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
)

var (
	seed       = flag.Uint64("seed", 1, "seed of the crash test")
	eventCount = flag.Int("events", 1500, "events in the crash test")
)

var (
	personSays = []string{
		"Where do I park?", "thanks!", "ok", "👍", "one sec", "actually no, make it Saturday", "STOP", "START", "START",
		"I smell gas in the kitchen", "Can I talk to a real person?", "Is there a gym?", "not interested, thanks",
	}
	laneSays = []string{
		"Use the north lot.", "You're welcome!", "Shall I book Friday at 3pm?", "I've asked the team and will follow up tomorrow.",
		"NO_REPLY", "We close at 6pm.\n[SILENT]", "Just checking in!", "Sorry, I was unable to generate a response.", "",
	}
)

// traffic makes a seeded mix of every sort of event, with resends.
type traffic struct {
	*rand.Rand
	sent      []*nats.Msg
	lastDraft map[string]string
}

func pick[T any](g *traffic, from ...T) T { return from[g.IntN(len(from))] }

func (g *traffic) next() *nats.Msg {
	if len(g.sent) > 0 && g.IntN(10) == 0 {
		return pick(g, g.sent...)
	}
	thread, id := fmt.Sprint("t.", g.IntN(60)), fmt.Sprint("e", len(g.sent))
	verb, data := g.event(thread, id)
	if verb == "policy" || verb == "pause" {
		thread = ""
	}
	message := structured(verb, thread, id, data)
	if thread == "" {
		message.Subject = "tacet.control." + verb
	}
	g.sent = append(g.sent, message)
	return message
}

func (g *traffic) event(thread, id string) (verb, data string) {
	switch roll := g.IntN(200); {
	case roll < 70:
		return "inbound", fmt.Sprintf(`{"channel":"sms","text":%q}`, pick(g, personSays...))
	case roll < 160:
		g.lastDraft[thread] = id
		text := pick(g, append(laneSays, fmt.Sprintf("Unit %d is $%d.", g.IntN(9), 1000+g.IntN(900)))...)
		return "draft", fmt.Sprintf(`{"kind":%q,"text":%q,"already_sent":%v}`,
			pick(g, "reply", "reply", "reply", "reply", "notice", "notice", "followup", "shout"), text, g.IntN(20) == 0)
	case roll < 175:
		return "receipt", fmt.Sprintf(`{"draft":%q,"status":%q}`, g.lastDraft[thread], pick(g, "confirmed", "failed", "unknown"))
	case roll < 183:
		return "owner", fmt.Sprintf(`{"status":%q}`, pick(g, "bot", "bot", "escalated", "human"))
	case roll < 190:
		return "promise", fmt.Sprintf(`{"promise":"p","status":%q}`, pick(g, "open", "closed"))
	case roll < 194:
		return "sent", fmt.Sprintf(`{"author":%q,"text":"Your parcel is here."}`, pick(g, "human", "machine"))
	case roll < 198:
		return "ack", `{}`
	case roll < 199:
		return "pause", fmt.Sprintf(`{"status":%q,"channel":"sms"}`, pick(g, "paused", "resumed", "resumed"))
	}
	return "policy", fmt.Sprintf(`{"yaml":%q}`, quickDeadlines+pick(g, "", "rules: {closer: shadow}", "rules: {repeat: off}"))
}

const quickDeadlines = "attention: {question_after: 1s, receipt_after: 1s, promise_due: 1s}\n"

// A live gate, however it is crashed and whatever is resent, publishes what
// `tacet decide` prints for the events that the bus stored.
func TestALiveGateUnderCrashesAgreesWithDecide(t *testing.T) {
	inBothModes(t, func(r *rig) {
		r.Logf("run it again with -seed %d", *seed)
		g := &traffic{Rand: rand.New(rand.NewPCG(*seed, 0)), lastDraft: map[string]string{}}
		faults := []func(){func() { r.worker.kill(); r.worker.start() }}
		if r.redis != nil {
			second := r.addWorker()
			faults = append(faults, r.flushRedis,
				func() { second.kill(); second.start() },
				func() { r.redis.Stop(); r.redis.Start() },
				func() { r.corruptAll(); r.worker.kill(); r.worker.start() },
				func() { r.nats.Stop(); r.startNATS() })
		}
		// Each fault strikes a worker that is ready, at a random point in a burst.
		for turn := 0; len(g.sent) < *eventCount; turn++ {
			r.worker.ready()
			for range g.IntN(200) {
				r.send(g.next())
			}
			faults[turn%len(faults)]()
			for range g.IntN(20) {
				r.send(g.next())
			}
		}

		// Deadlines go on firing for a while, so the two agree only in the end.
		r.eventually(func() error {
			live, offline := byThread(r.outputs()), byThread(r.decideStoredInput())
			if diff := cmp.Diff(offline, live); diff != "" {
				return fmt.Errorf("decide (-) and the live gate (+) differ:\n%s", diff)
			}
			return nil
		})
		if got := len(r.outputs()); got < *eventCount/3 {
			r.Errorf("only %d outputs were compared", got)
		}
	}, "--policy", policyFile(t, quickDeadlines))
}

func (r *rig) corruptAll() {
	ctx := context.Background()
	for _, key := range r.redis.Client.Keys(ctx, "*:threads").Val() {
		for _, field := range r.redis.Client.HKeys(ctx, key).Val() {
			if strings.HasPrefix(field, "t:") {
				r.must(r.redis.Client.HSet(ctx, key, field, "junk").Err())
			}
		}
	}
}

func (r *rig) decideStoredInput() (outputs []output) {
	var feed strings.Builder
	for _, message := range r.stored("TACET_IN", 1) {
		fmt.Fprintf(&feed, `{"recordedtime":%q,%s`+"\n", message.Time.Format(time.RFC3339Nano), message.Data[1:])
	}
	for line := range strings.Lines(run(r.T, 0, feed.String(), "decide")) {
		outputs = append(outputs, parseOutput(r.T, "", []byte(line)))
	}
	return outputs
}

// byThread lists each thread's verdicts and attention, in order, less what
// depends on when and where they were decided.
func byThread(outputs []output) map[string][]string {
	threads := map[string][]string{}
	for _, o := range outputs {
		list, body := o.Subject+" attention", o.Data
		if o.Type != events.TypeAttention {
			o.verdict.DecidedAt, o.verdict.Input, o.Time = time.Time{}, events.Position{}, time.Time{}
			list = o.Subject + " verdicts"
			body, _ = json.Marshal(o.verdict)
		}
		threads[list] = append(threads[list], fmt.Sprint(o.ID, " ", o.Type, " ", o.Time.UnixMilli(), " ", string(body)))
	}
	return threads
}
