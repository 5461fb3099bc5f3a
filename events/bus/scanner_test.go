package bus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state/storetest"
)

// scanRig has drafts on two threads, on a server with the limits of a hosted account.
type scanRig struct {
	*testing.T
	*Bus
	server *server.Server
}

const scanRigEvents = 2400

func startScanRig(t *testing.T, limits server.JSLimitOpts) *scanRig {
	t.Parallel()
	r := &scanRig{T: t}
	var err error
	r.server, err = server.NewServer(&server.Options{Host: "127.0.0.1", Port: -1, NoSigs: true, JetStream: true, StoreDir: t.TempDir(), JetStreamLimits: limits})
	r.must(err)
	r.server.Start()
	t.Cleanup(func() { r.server.Shutdown(); r.server.WaitForShutdown() })
	if !r.server.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	r.Bus, err = Provision(t.Context(), r.dial(), "tacet", Layout{Partitions: 2})
	r.must(err)
	for range scanRigEvents / 200 {
		r.add(200)
	}
	return r
}

var hostedLimits = server.JSLimitOpts{MaxAckPending: 1000, MaxRequestBatch: 1000}

func (r *scanRig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *scanRig) dial() *nats.Conn {
	conn, err := Connect(r.server.ClientURL())
	r.must(err)
	r.Cleanup(conn.Close)
	return conn
}

func (r *scanRig) add(count int) {
	messages := make([]wire.Message, count)
	for i := range messages {
		messages[i] = wire.Message{Verb: "draft", ThreadToken: fmt.Sprint("t", i%2), Body: []byte("{}")}
	}
	r.must(r.Store(r.Context(), messages...))
}

func (r *scanRig) consumers() []string {
	var names []string
	list := r.in.ConsumerNames(r.Context())
	for name := range list.Name() {
		names = append(names, name)
	}
	r.must(list.Err())
	return names
}

func (r *scanRig) sequences(s Scan) (seen []uint64) {
	r.must(r.ScanInputs(r.Context(), s, func(in *wire.Input) error {
		seen = append(seen, in.Position.Sequence)
		return nil
	}))
	return seen
}

func sequencesFrom(first, last, step uint64) (all []uint64) {
	for ; first <= last; first += step {
		all = append(all, first)
	}
	return all
}

func TestAScanLeavesNoConsumer(t *testing.T) {
	r := startScanRig(t, hostedLimits)
	broken := errors.New("the visitor failed")
	for name, c := range map[string]struct {
		follow bool
		end    func(cancel func()) error
		want   error
	}{
		"done":      {end: func(func()) error { return nil }},
		"stopped":   {end: func(func()) error { return ErrStop }},
		"failed":    {end: func(func()) error { return broken }, want: broken},
		"cancelled": {end: func(cancel func()) error { cancel(); return nil }, want: context.Canceled},
		"followed":  {follow: true, end: func(cancel func()) error { cancel(); return nil }, want: context.Canceled},
	} {
		for _, at := range []uint64{1, shortScan, 100} {
			ctx, cancel := context.WithCancel(t.Context())
			err := r.ScanInputs(ctx, Scan{Follow: c.follow}, func(in *wire.Input) error {
				if in.Position.Sequence == at {
					return c.end(cancel)
				}
				return nil
			})
			cancel()
			if left := r.consumers(); !errors.Is(err, c.want) || len(left) > 0 {
				t.Errorf("%s at %d: got %v and the consumers %v, want %v and none", name, at, err, left, c.want)
			}
		}
	}
}

func TestTheServerDropsTheConsumerOfAKilledScan(t *testing.T) {
	r := startScanRig(t, hostedLimits)
	doomed, err := Open(t.Context(), r.dial(), "tacet")
	r.must(err)
	r.must(doomed.ScanInputs(t.Context(), Scan{}, func(in *wire.Input) error {
		if in.Position.Sequence < 100 {
			return nil
		}
		consumer, err := r.in.Consumer(t.Context(), r.consumers()[0])
		r.must(err)
		if idle := consumer.CachedInfo().Config.InactiveThreshold; idle > 10*time.Second {
			t.Errorf("the consumer is kept for %s", idle)
		}
		doomed.conn.Close()
		return ErrStop
	}))
	storetest.Eventually(t, func() error {
		if left := r.consumers(); len(left) > 0 {
			return fmt.Errorf("the consumers %v are left", left)
		}
		return nil
	})
}

func TestAScanPullsWithinAnAccountsLimits(t *testing.T) {
	r := startScanRig(t, hostedLimits)
	requests, err := r.conn.SubscribeSync("$JS.API.STREAM.MSG.GET.>")
	r.must(err)
	if got := r.sequences(Scan{}); !slices.Equal(got, sequencesFrom(1, scanRigEvents, 1)) {
		t.Errorf("it read %d of %d events", len(got), scanRigEvents)
	}
	if n, _, _ := requests.Pending(); n > scanRigEvents/2 {
		t.Errorf("it took %d requests, so its pulls were refused", n)
	}
}

func TestAScanKeepsToItsBounds(t *testing.T) {
	r := startScanRig(t, hostedLimits)
	middle, err := r.Input(t.Context(), 2001)
	r.must(err)
	for _, c := range []struct {
		scan Scan
		want []uint64
	}{
		{Scan{After: 10, Through: 700}, sequencesFrom(11, 700, 1)},
		{Scan{Thread: "t1", After: 10, Through: 701}, sequencesFrom(12, 700, 2)},
		{Scan{Thread: "t0", After: 2000, Through: 9000}, sequencesFrom(2001, scanRigEvents, 2)},
		{Scan{Since: middle.Position.StoredAt}, sequencesFrom(2001, scanRigEvents, 1)},
		{Scan{Since: time.Date(1500, 1, 1, 0, 0, 0, 0, time.UTC), Through: 3}, []uint64{1, 2, 3}},
		{Scan{Since: time.Now().Add(time.Hour)}, nil},
		{Scan{Type: events.TypeInbound}, nil},
	} {
		if got := r.sequences(c.scan); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.scan, got, c.want)
		}
	}
}

func TestAScanOutlivesItsConsumer(t *testing.T) {
	r := startScanRig(t, hostedLimits)
	var seen []uint64
	r.must(r.ScanInputs(t.Context(), Scan{Follow: true}, func(in *wire.Input) error {
		seen = append(seen, in.Position.Sequence)
		switch len(seen) {
		case 100:
			for _, name := range r.consumers() {
				r.must(r.in.DeleteConsumer(t.Context(), name))
			}
		case scanRigEvents:
			r.add(50)
		case scanRigEvents + 50:
			return ErrStop
		}
		return nil
	}))
	if !slices.Equal(seen, sequencesFrom(1, scanRigEvents+50, 1)) {
		t.Errorf("got %v", seen)
	}
}
