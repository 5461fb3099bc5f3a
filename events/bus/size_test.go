package bus

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestSizes(t *testing.T) {
	for text, want := range map[string]string{"20GB": "20GB", "20g": "20GB", "1.5 GiB": "1536MB", "1024": "1KB", "1000B": "1000B", "1024TB": "1024TB"} {
		if size, err := ParseSize(text); err != nil || size.String() != want {
			t.Errorf("%q is %s (%v), want %s", text, size, err, want)
		}
	}
	for _, text := range []string{"", "GB", "0", "-1GB", "20PB", "20GBB", "NaN", "Inf", "1,5GB", "2000TB"} {
		_, err := ParseSize(text)
		wantError(t, err, "write one like")
	}
}

func TestTheOutputIsSizedToOutlastTheInput(t *testing.T) {
	const day = 24 * time.Hour
	for retention, want := range map[time.Duration]Size{DefaultRetention: 5, 7 * day: 8, day: 32, time.Second: 32} {
		if got := outputFor(1, retention); got != want {
			t.Errorf("for %s it is %d times the input, want %d", retention, got, want)
		}
	}
}

func TestASizeThatDoesNotFitLeavesNothingBehind(t *testing.T) {
	conn := connect(t)
	_, err := Provision(t.Context(), conn, "tacet", Layout{MaxBytes: 1 << 20, MaxOutputBytes: 1 << 50})
	wantError(t, err, "cannot set aside 1024TB for stream TACET_OUT")
	if _, err := Provision(t.Context(), conn, "tacet", Layout{MaxBytes: 2 << 20}); err != nil {
		t.Fatal(err)
	}
	_, err = Provision(t.Context(), conn, "tacet", Layout{MaxBytes: 1 << 20})
	wantError(t, err, "has a limit of 2MB; give --max-bytes 2MB")
}

// checkFullInput publishes twice what fits, all at once.
func checkFullInput(t *testing.T, b *Bus) {
	message := wire.Message{Verb: "inbound", ThreadToken: "t", Body: []byte(strings.Repeat("x", 10<<10))}
	writes, acknowledged := make([]*Write, 200), uint64(0)
	for i := range writes {
		writes[i] = b.start(&nats.Msg{Subject: "tacet.in.inbound.t", Data: message.Body})
	}
	for _, write := range writes {
		if stored, _ := write.Wait(); stored {
			acknowledged++
		}
	}
	err := b.ExplainFull(t.Context(), b.Store(t.Context(), message))
	if wantError(t, err, "stream TACET_IN is full at 1MB"); !errors.Is(err, ErrNotStored) {
		t.Errorf("%v is not ErrNotStored", err)
	}
	info, err := b.in.Info(t.Context())
	if err != nil || info.State.FirstSeq != 1 || info.State.Msgs != acknowledged || acknowledged < 90 {
		t.Fatalf("%d were acknowledged, and the stream is %+v (%v)", acknowledged, info, err)
	}
	info.Config.MaxBytes *= 2
	if _, err := b.js.UpdateStream(t.Context(), info.Config); err != nil {
		t.Fatal(err)
	}
	storetest.Eventually(t, func() error { return b.Store(t.Context(), message) })
	storetest.Eventually(t, func() error {
		if usages, err := b.Usage(t.Context()); err != nil || usages[0].Current != 3 || usages[0].Limit != 2<<20 {
			return fmt.Errorf("the usage is %+v (%w)", usages, err)
		}
		return nil
	})
}
