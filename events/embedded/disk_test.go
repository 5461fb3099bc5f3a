package embedded

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/state/storetest"
)

const mb = 1 << 20

func TestTheLimitFollowsTheDiskBothWays(t *testing.T) {
	var free atomic.Int64
	free.Store(100 * mb)
	s, err := Start(Config{
		Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true,
		freeSpace: func(string) (int64, error) { return free.Load(), nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Stop()
	conn, err := nats.Connect(s.URL())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	js, _ := jetstream.New(conn)
	if _, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "s"}); err != nil {
		t.Fatal(err)
	}
	publish := func() error { _, err := js.Publish(t.Context(), "s", nil); return err }

	free.Store(mb)
	storetest.Eventually(t, func() error {
		if _, refused := errors.AsType[*jetstream.APIError](publish()); !refused {
			return errors.New("the message was not refused")
		}
		return nil
	})
	free.Store(1000 * mb)
	storetest.Eventually(t, publish)
	if info, err := js.AccountInfo(t.Context()); err != nil || info.Limits.MaxStore/mb != 900 {
		t.Errorf("the account is %+v (%v)", info, err)
	}
}

func TestTheStreamsGetNineTenthsOfTheirRoom(t *testing.T) {
	for _, c := range []struct{ used, free, want int64 }{
		{0, 1000 * mb, 900 * mb}, {950 * mb, 50 * mb, 900 * mb}, {4 * mb, 6 * mb, 8 * mb}, {mb, 0, 0},
	} {
		if got := limitFor(c.used, c.free); got != c.want {
			t.Errorf("with %d used and %d free, the limit is %d, want %d", c.used, c.free, got, c.want)
		}
	}
}
