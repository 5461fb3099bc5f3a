package integration

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// inNewerFormat is a whole stored value, as a later build would frame it.
func inNewerFormat(value []byte) []byte {
	newer := slices.Concat([]byte{value[0] + 1}, value[1:len(value)-crc32.Size], []byte("more"))
	return binary.LittleEndian.AppendUint32(newer, crc32.Checksum(newer, crc32.MakeTable(crc32.Castagnoli)))
}

func (r *rig) lastFact(filter string) (message *jetstream.RawStreamMsg) {
	r.Helper()
	r.eventually(func() (err error) {
		message, err = r.stream("TACET_FACTS").GetLastMsgForSubject(r.Context(), filter)
		return err
	})
	return message
}

// changeFact rewrites a value on the bus, and returns how to read it back.
func (r *rig) changeFact(filter string, change func([]byte) []byte) (read func() []byte) {
	old := r.lastFact(filter)
	r.send(&nats.Msg{Subject: old.Subject, Data: change(old.Data)})
	return func() []byte { return r.lastFact(old.Subject).Data }
}

func (r *rig) changeInRedis(thread, field string, change func([]byte) []byte) (read func() []byte) {
	key := r.storedIn(thread)
	read = func() []byte { return must(r.redis.Client.HGet(r.Context(), key, field).Bytes()) }
	r.must(r.redis.Client.HSet(r.Context(), key, field, change(read())).Err())
	return read
}

// halts expects the worker to stop by itself, saying why.
func (w *worker) halts(wants ...string) {
	w.t.Helper()
	w.output.await(w.t, wants[0])
	if _ = w.cmd.Wait(); w.cmd.ProcessState.ExitCode() != 2 {
		w.t.Errorf("the worker ended with %s", w.cmd.ProcessState)
	}
	w.cmd = nil
	mustHold(w.t, w.output.String(), wants...)
}

func isDelivery(o output) bool { return o.Type == events.TypeDeliver }

func TestNewerStoredDataStopsTheWorkerAndIsLeftAlone(t *testing.T) {
	t.Parallel()
	for name, upgrade := range map[string]func(*rig) func() []byte{
		"facts beside the thread's state": func(r *rig) func() []byte { return r.changeFact("tacet.facts.thread.>", inNewerFormat) },
		"facts alone": func(r *rig) func() []byte {
			r.ageOutInput()
			r.flushRedis()
			return r.changeFact("tacet.facts.thread.>", inNewerFormat)
		},
		"thread":               func(r *rig) func() []byte { return r.changeInRedis("t", "t:t", inNewerFormat) },
		"checkpoint":           func(r *rig) func() []byte { return r.changeInRedis("t", "checkpoint", inNewerFormat) },
		"copy of a checkpoint": func(r *rig) func() []byte { return r.changeFact("tacet.facts.judged.*", inNewerFormat) },
		"copy of a policy": func(r *rig) func() []byte {
			return r.changeFact("tacet.facts.control.*", func([]byte) []byte { return []byte(`{"format":2,"body":{"new":"shape"}}`) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := startShared(t, "--policy", policyFile(t, "loop: {sends: 5}"))
			r.user("t", "m1", "STOP")
			r.settle()
			r.worker.drain()
			read := upgrade(r)
			stored := read()

			r.publish("owner", "t", "o1", `{"status":"escalated"}`)
			r.draft("t", "d1", events.KindNotice, "Rent is due tomorrow.")
			r.worker.start().halts("this build reads up to format", "run th")
			if !bytes.Equal(read(), stored) || r.count(isDelivery) != 0 {
				t.Errorf("%x became %x, with %d deliveries", stored, read(), r.count(isDelivery))
			}
		})
	}
}

func TestDamagedFactsSilenceAndAreKeptUntilAcknowledged(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.user("t", "m1", "STOP")
	r.settle()
	r.ageOutInput()
	r.publish("ack", "t", "of something else", `{}`)
	r.settle()
	r.worker.drain()
	r.flushRedis()
	read := r.changeFact("tacet.facts.thread.>", func(value []byte) []byte { return value[:len(value)-1] })
	damaged := read()
	r.worker.start()

	mustHold(t, r.attention("_gate", events.AttentionGap, events.AttentionOpen).Explanation, "tacet.facts.thread.", "is damaged")
	r.publish("promise", "t", "p1", `{"promise":"p1","status":"open"}`)
	r.judge("t", "d1", events.KindNotice, "Rent is due tomorrow.", events.ReasonStateUnknown)
	r.attention("t", events.AttentionStateUnknown, events.AttentionOpen)
	if r.settle(); !bytes.Equal(read(), damaged) {
		t.Fatal("the damaged record was overwritten")
	}

	r.publish("consent", "t", "c1", `{"status":"out","name":"desk"}`)
	r.publish("ack", "t", "a1", `{"kind":"state_unknown"}`)
	if kept := r.lastFact("tacet.facts.damaged.*").Data; !bytes.Equal(kept, damaged) {
		t.Errorf("%x was kept, not the damaged record", kept)
	}
	r.settle()
	r.worker.drain()
	r.ageOutInput()
	r.flushRedis()
	r.worker.start()
	r.judge("t", "d2", events.KindNotice, "Rent is due today.", events.ReasonOptedOut)
}

func TestAStoredPolicyThatCannotBeReadStopsTheGateUntilItIsReplaced(t *testing.T) {
	t.Parallel()
	type copied struct {
		Format   int             `json:"format"`
		Verb     string          `json:"verb"`
		Body     []byte          `json:"body"`
		Position events.Position `json:"position"`
	}
	for name, change := range map[string]func([]byte) []byte{
		"damaged": func(value []byte) []byte { return value[:20] },
		"with a setting of another version": func(value []byte) []byte {
			var c copied
			must(0, json.Unmarshal(value, &c))
			c.Body = bytes.Replace(c.Body, []byte("forbidden"), []byte("banned"), 1)
			return must(json.Marshal(c))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const policy = "forbidden: [{name: no guarantees, phrases: [we guarantee]}]"
			r := startShared(t)
			run(t, 0, policy, "policy", "apply", "--nats", r.url, "-")
			r.settle()
			r.worker.drain()
			r.ageOutInput()
			r.changeFact("tacet.facts.control.*", change)

			r.draft("t", "d1", events.KindNotice, "We guarantee a flat by May.")
			r.worker.start().halts("a stored policy or pause cannot be read", "tacet policy apply FILE")
			mustHold(t, run(t, 2, "", "policy", "show", "--nats", r.url), "cannot be read")

			r.addWorker("--policy", policyFile(t, policy))
			r.expect("t", "d1", events.ReasonForbidden)
		})
	}
}

func TestADamagedCopyOfAPolicyYieldsToItsOriginal(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	run(t, 0, "forbidden: [{name: no guarantees, phrases: [we guarantee]}]", "policy", "apply", "--nats", r.url, "-")
	r.settle()
	r.worker.drain()
	r.changeFact("tacet.facts.control.*", func(value []byte) []byte { return value[:20] })
	r.worker.start()
	r.judge("t", "d1", events.KindNotice, "We guarantee a flat by May.", events.ReasonForbidden)
}

// buildNextVersion builds this program with every stored format raised, and one more policy setting.
func buildNextVersion(t *testing.T) string {
	dir, replace := t.TempDir(), map[string]string{}
	for file, edit := range map[string][2]string{
		"../state/encoding.go":             {`(?m)^(\t\w+Format\s+= \d+)`, "$1 + 1"},
		"../processors/policy/settings.go": {`(?m)^type Settings struct \{`, "$0\n\tLater bool `yaml:\"later\" doc:\"Later.\"`"},
	} {
		source, pattern := must(os.ReadFile(file)), regexp.MustCompile(edit[0])
		if !pattern.Match(source) {
			t.Fatalf("%s no longer matches %s", file, pattern)
		}
		replace[must(filepath.Abs(file))] = tempFile(t, filepath.Base(file), pattern.ReplaceAllString(string(source), edit[1]))
	}
	overlay := tempFile(t, "overlay.json", fmt.Sprintf(`{"Replace":%s}`, must(json.Marshal(replace))))
	if output, err := exec.Command("go", "build", "-overlay", overlay, "-o", dir, "../cmd/tacet").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return filepath.Join(dir, "tacet")
}

func TestTwoVersionsSideBySide(t *testing.T) {
	t.Parallel()
	next := buildNextVersion(t)
	const threads = 16

	t.Run("the older leaves the work to the newer", func(t *testing.T) {
		r := startShared(t)
		for n := range threads {
			r.user(fmt.Sprint("before", n), "m1", "STOP")
		}
		r.settle()
		newer := newWorker(t, "--nats", r.url, "--redis", r.redis.URL)
		newer.program = next
		newer.start().ready()
		for n := range threads {
			r.user(fmt.Sprint("beside", n), "m1", "STOP")
		}
		r.settle()
		newer.drain()
		r.worker.halts("stored by a newer tacet", "run that version")

		r.ageOutInput()
		r.flushRedis()
		newer.start()
		for n := range threads {
			r.judge(fmt.Sprint("before", n), "d1", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
			r.judge(fmt.Sprint("beside", n), "d1", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
		}
	})

	t.Run("the older does not judge without the newer's policy", func(t *testing.T) {
		r := startShared(t)
		apply := exec.Command(next, "policy", "apply", "--nats", r.url, "-")
		apply.Stdin = strings.NewReader("later: true\nforbidden: [{name: no guarantees, phrases: [we guarantee]}]")
		r.must(apply.Run())
		r.draft("t", "d1", events.KindNotice, "We guarantee a flat by May.")
		r.worker.halts("a stored policy or pause cannot be read", "later", "Run the tacet that stored it")

		r.worker.program = next
		r.worker.start()
		r.expect("t", "d1", events.ReasonForbidden)
	})
}
