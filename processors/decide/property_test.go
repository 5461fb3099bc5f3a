package decide

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var (
	pauses = rapid.SampledFrom([]time.Duration{
		0, time.Second, time.Second, time.Minute, time.Minute, 20 * time.Minute, 25 * time.Hour, 31 * 24 * time.Hour, 91 * 24 * time.Hour,
	})
	happenings = rapid.SampledFrom([]string{
		`inbound {"text":"Where do I park?"}`, `inbound {"text":"Is there a gym?"}`, `inbound {"text":"thanks"}`,
		`inbound {"text":"STOP"}`, `inbound {"text":"START"}`, `inbound {"text":"I smell gas"}`, `inbound {"text":5}`,
		`draft {"kind":"reply","text":"Use the north lot."}`, `draft {"kind":"reply","text":"You're welcome!"}`,
		`draft {"kind":"reply","text":"I'll ask the team and get back to you."}`, `draft {"kind":"reply","text":"Yes.","in_reply_to":"REF"}`,
		`draft {"kind":"followup","text":"The fee is waived."}`, `draft {"kind":"reply","silence":"failed"}`,
		`sent {"author":"human","text":"Hello"}`, `receipt {"draft":"REF","status":"failed"}`, `receipt {"draft":"REF","status":"unknown"}`,
		`owner {"status":"human"}`, `owner {"status":"bot"}`, `tick {}`,
		`inbound {"channel":"chat","text":"stop"}`, `inbound {"channel":"chat","text":"Is it open?"}`, `inbound {"channel":"sms","text":"Do not contact me"}`,
		`consent {"status":"in"}`, `consent {"status":"out","channel":"mms"}`, `sent {"author":"machine","kind":"notice","text":"Reply LEAVE to opt out."}`,
		`draft {"kind":"notice","text":"(1/2) Rent is due."}`, `draft {"kind":"reply","text":"(2/2) Pay online."}`,
		`promise {"promise":"p","status":"open","about":"x","due_at":"2026-12-31T00:00:00Z"}`, `promise {"promise":"p","status":"closed"}`,
		`promise {"promise":"q","status":"open","due_at":"2026-12-30T00:00:00Z"}`,
	})
)

func conversation(t *rapid.T) (inputs []*wire.Input) {
	now := start
	for n := range rapid.IntRange(1, 60).Draw(t, "events") {
		now = now.Add(pauses.Draw(t, "pause"))
		verb, data, _ := strings.Cut(happenings.Draw(t, "event"), " ")
		data = strings.Replace(data, "REF", fmt.Sprint("e", n-rapid.IntRange(-1, 3).Draw(t, "back")), 1)
		inputs = append(inputs, input(verb, fmt.Sprint("e", n), data, now))
	}
	return inputs
}

func run(thread *state.Thread, in *wire.Input) []wire.Output {
	step := Begin(thread, in, Controls{Policy: policy.Default()})
	outputs := step.TakeAttention()
	if step.NeedsVerdict() {
		verdict := step.Decide(thread.Clock)
		step.Apply(verdict)
		outputs = append(append(outputs, verdict), step.TakeAttention()...)
	}
	return outputs
}

// The live gate stores a thread, tidies it, and drops it when only its facts are left.
func TestStoringAndTidyingChangeNoOutput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kept, stored := &state.Thread{}, &state.Thread{}
		for _, in := range conversation(t) {
			now := in.Position.StoredAt
			if due := NextDeadline(stored); due.IsZero() || due.After(now) {
				Age(stored, policy.Default(), now)
			}
			if NextDeadline(stored).IsZero() && NextAgeing(stored, policy.Default()).IsZero() {
				record := &state.Record{Facts: stored.Facts}
				stored = &state.Thread{}
				Restore(stored, record, in.Position)
			}
			var err error
			if stored, err = state.DecodeThread(stored.Encode()); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(run(kept, in), run(stored, in)); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

// A rebuild folds the log again beside the facts that were saved somewhere along it.
func TestARebuildChangesNoOutput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inputs := conversation(t)
		// The order of a thread's concerns shows when many are open, and are acknowledged together.
		last := inputs[len(inputs)-1].Position.StoredAt
		inputs = append(inputs, input("ack", "all", `{}`, last.Add(60*24*time.Hour)))
		var want [][]wire.Output
		var records []*state.Record
		first := &state.Thread{}
		for n, in := range inputs {
			in.Position.Sequence = uint64(n + 1)
			want = append(want, run(first, in))
			records = append(records, &state.Record{AsOf: in.Position, Facts: first.Facts.Clone()})
		}
		rebuilt := &state.Thread{}
		Restore(rebuilt, records[rapid.IntRange(0, len(records)-1).Draw(t, "saved")], inputs[0].Position)
		for n, in := range inputs {
			if diff := cmp.Diff(want[n], run(rebuilt, in)); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

// A message that has waited past its deadline is always covered by an open item.
func TestNoSilenceGoesUnseen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		thread, keys := &state.Thread{}, map[string]bool{}
		open := map[events.AttentionKind]bool{}
		for _, in := range conversation(t) {
			for _, out := range run(thread, in) {
				if keys[out.Key] {
					t.Fatalf("the fence would swallow %+v", out.Attention)
				}
				keys[out.Key] = true
				if a := out.Attention; a != nil && a.Status == events.AttentionResolved {
					delete(open, a.Kind)
				} else if a != nil {
					if open[a.Kind] {
						t.Fatalf("two items of kind %s are open", a.Kind)
					}
					open[a.Kind] = true
				}
			}
			told := open[events.AttentionQuestionUnanswered]
			for _, m := range thread.Inbounds {
				pending := (&Step{thread: thread}).findConcern(events.AttentionQuestionUnanswered, m.Turn)
				if m.Waiting() && !told && (pending < 0 || !thread.Concerns[pending].At.After(thread.Clock)) {
					t.Fatalf("%s is waiting, and nobody has been or will be told", m.ID)
				}
			}
		}
	})
}

func TestAFloodedThreadStaysBounded(t *testing.T) {
	const limit = 200 << 10
	thread, long := &state.Thread{}, strings.Repeat("x", 240)
	for n := range 1200 {
		name, text := fmt.Sprint(long, n), strings.Repeat(fmt.Sprintf("Is unit %d free on floor %d? ", n, n+1), 20)
		for i, event := range [][2]string{
			{"inbound", fmt.Sprintf(`{"text":%q}`, text)},
			{"draft", fmt.Sprintf(`{"kind":"notice","text":%q,"already_sent":true}`, text)},
			{"draft", `{"kind":"reply","silence":"failed","note":"` + name + `"}`},
			{"receipt", `{"draft":"` + name + `","status":"unknown","detail":"` + name + `"}`},
			{"promise", fmt.Sprintf(`{"promise":%q,"status":%q,"about":%[1]q,"due_at":"2027-01-01T00:00:00Z"}`, name, []string{"open", "closed"}[n%2])},
			{"consent", fmt.Sprintf(`{"status":"in","channel":"c%d"}`, n)},
		} {
			in := input(event[0], fmt.Sprint(name, "-", i), event[1], start.Add(time.Duration(n)*time.Millisecond))
			in.Source = name
			run(thread, in)
		}
	}
	if size := len(thread.Encode()); size > limit {
		t.Errorf("the thread is %d bytes, over the documented %d", size, limit)
	}
	if (&Step{thread: thread}).findConcern(events.AttentionQuestionUnanswered, thread.Inbounds[0].Turn) < 0 {
		t.Error("the oldest question lost its deadline")
	}
}

func BenchmarkConversation(b *testing.B) {
	var inputs []*wire.Input
	for n, event := range [][2]string{
		{"inbound", `{"channel":"sms","text":"Hi, is the two bedroom still available next month?"}`},
		{"draft", `{"kind":"reply","text":"It is, from October 3 at $1,450. Would you like a tour?"}`},
		{"receipt", `{"draft":"e1","status":"confirmed"}`},
		{"inbound", `{"text":"yes please, friday afternoon if you can"}`},
		{"draft", `{"kind":"reply","text":"You're booked for Friday at 3pm. Please bring a photo ID."}`},
		{"inbound", `{"text":"perfect, thanks so much!"}`},
		{"draft", `{"kind":"reply","text":"You're welcome! See you Friday."}`},
	} {
		inputs = append(inputs, input(event[0], fmt.Sprint("e", n), event[1], start.Add(time.Duration(n)*time.Minute)))
	}
	policy.Default()
	b.ReportAllocs()
	for b.Loop() {
		thread := &state.Thread{}
		for _, in := range inputs {
			run(thread, in)
			thread.Encode()
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(inputs)), "ns/event")
}
