package bus

import (
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
)

func connect(t *testing.T) *nats.Conn {
	t.Helper()
	server, err := embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	conn, err := Connect(server.URL())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	return conn
}

func provision(t *testing.T, conn *nats.Conn, namespace events.Namespace) *Bus {
	t.Helper()
	b, err := Provision(t.Context(), conn, namespace, Layout{Partitions: 4})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestCheckServer(t *testing.T) {
	for _, version := range []string{"2.11.7", "2.11.10", "2.11.8-RC.1", "2.15.3", "2.12.0-preview.1", "2.12.0-RC.1", "2.16.0-dev", "3.0.0"} {
		if err := checkServer(version, 1<<20); err != nil {
			t.Error(err)
		}
	}
	for _, version := range []string{"2.11.0", "2.11.6", "2.11.7-RC.1", "2.11.7-dev", "2.12.0-dev", "2.10.29", "2.9.10", "1.14.1", ""} {
		wantError(t, checkServer(version, 1<<20), "upgrade it to 2.11.7")
	}
	wantError(t, checkServer(OldestServer, 512<<10), "set max_payload")
}

func TestStreamsThatExistAreNeverReshaped(t *testing.T) {
	conn := connect(t)
	provision(t, conn, "tacet")
	if b, err := Provision(t.Context(), conn, "tacet", Layout{}); err != nil || b.Partitions() != 4 {
		t.Fatalf("with no layout asked for: %v", err)
	}
	for want, layout := range map[string]Layout{
		"has 4 partitions": {Partitions: 8}, "keeps events for 720h": {Retention: time.Hour}, "has 1 replicas": {Replicas: 3},
		"TACET_IN has no size limit; drop --max-bytes, and to change it run `nats stream edit TACET_IN --max-bytes 2GB`": {MaxBytes: 2 << 30},
		"TACET_OUT has no size limit; drop --max-output-bytes":                                                           {MaxOutputBytes: 2 << 30},
	} {
		_, err := Provision(t.Context(), conn, "tacet", layout)
		wantError(t, err, want)
	}
}

func TestStreamsThatWouldBreakAPromiseAreRefused(t *testing.T) {
	conn := connect(t)
	for namespace, c := range map[events.Namespace]struct {
		edit func(*jetstream.StreamConfig)
		want string
	}{
		"a": {func(c *jetstream.StreamConfig) { c.MaxAge = 0 }, "could be sent twice"},
		"b": {func(c *jetstream.StreamConfig) { c.Discard = jetstream.DiscardOld }, "--discard new"},
		"c": {func(c *jetstream.StreamConfig) { c.SubjectTransform = nil }, "subject transform"},
		"d": {func(c *jetstream.StreamConfig) { c.Metadata[formatKey] = "2" }, "use a newer tacet"},
	} {
		b := provision(t, conn, namespace)
		config := b.in.CachedInfo().Config
		c.edit(&config)
		if _, err := b.js.UpdateStream(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		_, err := Open(t.Context(), conn, namespace)
		wantError(t, err, c.want)
	}
}

func TestTheFenceHoldsWhicheverWayAVerdictWent(t *testing.T) {
	b := provision(t, connect(t), "tacet")
	first := wire.Output{Type: events.TypeSilence, Key: "k", Thread: "a.b", Verdict: &events.Verdict{Reason: events.ReasonCloser}}
	second := wire.Output{Type: events.TypeDeliver, Key: "k", Thread: "a.b", Verdict: &events.Verdict{Channel: "sms"}}
	for i, out := range []wire.Output{first, second, first} {
		if stored, err := b.WriteOnce(out).Wait(); err != nil || stored != (i == 0) {
			t.Errorf("write %d: stored is %v (%v)", i, stored, err)
		}
	}
	if got, exists, err := b.Verdict(t.Context(), "a.b", "k"); !exists || got.Verdict.Reason != events.ReasonCloser {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestConnectDoesNotShowAPassword(t *testing.T) {
	for _, url := range []string{"nats://user:sesame@127.0.0.1:port", "nats://sesame@127.0.0.1:%zz"} {
		if _, err := Connect(url); err == nil || strings.Contains(err.Error(), "sesame") {
			t.Errorf("got %v", err)
		}
	}
}
