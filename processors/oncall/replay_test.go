package oncall

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/lab"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state/boltstore"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestSpellings(t *testing.T) {
	for written, want := range map[string]string{
		"(555) 555-0142": "+15555550142", "\u202a+1 555‑555‑0142\u202c": "+15555550142", "0044 20 7946 0000": "+442079460000",
		"bob@example%2Ecom": "bob@example.com", " Bob <Bob@Example.com>": "bob@example.com", "50%": "50%",
	} {
		if got := spellings(written); got[0] != written || !slices.Contains(got, want) {
			t.Errorf("%q gives %q, without %q", written, got, want)
		}
	}
}

// Every scenario, written out as a case from its own run, passes as one.
func TestAThreadWrittenAsACaseGivesTheSameVerdicts(t *testing.T) {
	for _, path := range must(filepath.Glob("../../integration/scenarios/*.yaml")) {
		for c, err := range lab.Read(path, strings.NewReader(string(must(os.ReadFile(path))))) {
			if c = must(c, err); c.Policy == nil {
				c.Policy = policy.Default()
			}
			var inputs []*wire.Input
			var outputs []wire.Output
			for i, turn := range lab.Run(c, c.Policy).Turns {
				if turn.Input.Position.Sequence = uint64(i + 1); !turn.Input.IsControl() {
					inputs = append(inputs, turn.Input)
				}
				for _, out := range turn.Outputs {
					if out.Verdict != nil {
						out.Verdict.Input, outputs = turn.Input.Position, append(outputs, out)
					}
				}
			}
			written := (&Replay{Entries: entriesOf(inputs, outputs)}).AsCase(c.Name, c.Policy, "")
			for again, err := range lab.Read("written", strings.NewReader(written)) {
				if err != nil {
					t.Fatalf("%v in:\n%s", err, written)
				} else if again.Policy == nil {
					again.Policy = policy.Default()
				}
				if faults := lab.Run(again, again.Policy).Faults; faults != nil {
					t.Errorf("%s in:\n%s", faults, written)
				}
			}
		}
	}
}

// BenchmarkReplayAmongAMillion replays one thread whose events are spread over
// the whole of a stream of a million, on a server that has just started.
func BenchmarkReplayAmongAMillion(b *testing.B) {
	const total, threads = 1_000_000, 50_000
	dir, ctx := b.TempDir(), b.Context()
	open := func() (*bus.Bus, func()) {
		server := must(embedded.Start(embedded.Config{Dir: dir, Listen: "127.0.0.1:0", Unsynced: true}))
		conn := must(bus.Connect(server.URL()))
		return must(bus.Provision(ctx, conn, "tacet", bus.Layout{})), func() { conn.Close(); server.Stop() }
	}
	filling, stop := open()
	var batch []wire.Message
	for n := range total {
		m := wire.Message{Verb: "inbound", ThreadToken: fmt.Sprint("t", n%threads), Body: fmt.Appendf(nil, `{"channel":"sms","text":"Is unit %d free?"}`, n)}
		if n/threads%2 == 1 {
			m.Verb, m.Body = "draft", fmt.Appendf(nil, `{"kind":"reply","text":"Unit %d is free."}`, n-threads)
		}
		if batch = append(batch, m); len(batch) == 1000 {
			must(0, filling.Store(ctx, batch...))
			batch = nil
		}
	}
	store := must(boltstore.Open(filepath.Join(dir, "state.db"), "tacet"))
	defer store.Close()
	running, drain := context.WithCancel(ctx)
	stopped := make(chan error)
	go func() { stopped <- gate.New(gate.Config{Bus: filling, Store: store}).Run(running) }()
	for n := range 200 {
		must(0, gate.Await(ctx, filling, store, fmt.Sprint("t", threads-1-n)))
	}
	drain()
	must(0, <-stopped)
	stop()

	cold, stop := open()
	defer stop()
	var slowest time.Duration
	for n := 0; b.Loop(); n++ {
		began := time.Now()
		if r := must((&Desk{Bus: cold}).Replay(ctx, fmt.Sprint("t", n*997%threads), nil)); r.Reproduced != events.Yes || r.Verdicts != total/threads/2 {
			b.Fatal(r.Explanation)
		}
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds(), "slowest-s")
}
