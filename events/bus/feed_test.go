package bus

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state/storetest"
)

// feedRig knows which sequences it gave each partition.
type feedRig struct {
	*testing.T
	*Feed
	want [4][]uint64
	last uint64
}

func startFeed(t *testing.T) *feedRig {
	r := &feedRig{T: t}
	server, err := embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true})
	r.must(err)
	t.Cleanup(server.Stop)
	conn, err := Connect(server.URL())
	r.must(err)
	t.Cleanup(conn.Close)
	b, err := Provision(t.Context(), conn, "tacet", Layout{Partitions: len(r.want)})
	r.must(err)
	r.Feed = b.NewFeed()
	return r
}

func (r *feedRig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// fill stores events of a size. One in a hundred is a control event, which every partition reads.
func (r *feedRig) fill(count, size int) {
	messages := make([]wire.Message, count)
	for i := range messages {
		r.last++
		messages[i] = wire.Message{Verb: "draft", ThreadToken: fmt.Sprint("t", r.last%97), Body: []byte(strings.Repeat("x", size))}
		if r.last%100 == 0 {
			messages[i].ThreadToken = ""
		}
		for partition := range r.want {
			if token := messages[i].ThreadToken; token == "" || r.bus.PartitionOf(token) == partition {
				r.want[partition] = append(r.want[partition], r.last)
			}
		}
	}
	// A write's timeout runs while it queues behind the others, so one burst would test the machine's speed.
	for batch := range slices.Chunk(messages, MaxBatch) {
		r.must(r.bus.Store(r.Context(), batch...))
	}
}

func (r *feedRig) follow(partition int, after uint64) *Cursor {
	c := r.Follow(partition, events.Position{Sequence: after})
	r.Cleanup(c.Close)
	return c
}

// drain reads to the end of the stream.
func (r *feedRig) drain(c *Cursor) (sequences, holes []uint64) {
	r.Helper()
	for {
		batch, err := c.Next(10 * time.Millisecond)
		r.must(err)
		if !batch.Open && len(batch.Messages) > 0 {
			r.Fatal("a batch with events is not open, so the gate would pass over it")
		}
		for _, m := range batch.Messages {
			sequences = append(sequences, m.Position.Sequence)
		}
		if holes = append(holes, batch.Holes...); batch.Through.Sequence == r.last {
			return sequences, holes
		}
	}
}

func (r *feedRig) awaitOneReader() {
	r.Helper()
	storetest.Eventually(r, func() error {
		r.mu.Lock()
		defer r.mu.Unlock()
		if len(r.readers) != 1 {
			return fmt.Errorf("there are %d readers", len(r.readers))
		}
		return nil
	})
}

func TestAStalledCursorHoldsUpNoOtherAndMissesNothing(t *testing.T) {
	t.Parallel()
	r := startFeed(t)
	stalled, moving := r.follow(0, 0), r.follow(1, 0)
	r.fill(3000, 16<<10)
	if got, _ := r.drain(moving); !slices.Equal(got, r.want[1]) {
		t.Errorf("the moving cursor read %d events of %d", len(got), len(r.want[1]))
	}
	r.mu.Lock()
	held := stalled.queued
	r.mu.Unlock()
	if held > readAhead+2*pullBytes {
		t.Errorf("the stalled cursor holds %d bytes", held)
	}
	if got, _ := r.drain(stalled); !slices.Equal(got, r.want[0]) {
		t.Errorf("the stalled cursor read %d events of %d", len(got), len(r.want[0]))
	}
	r.awaitOneReader()
}

func TestCursorsThatComeAndGoEachReadTheirOwnInOrder(t *testing.T) {
	t.Parallel()
	r, random := startFeed(t), rand.New(rand.NewPCG(1, 1))
	r.fill(3*near, 600)
	var cursors [4]*Cursor
	var through [4]uint64
	var got [4][]uint64
	for slices.Min(through[:]) < r.last {
		partition := min(random.IntN(4), random.IntN(4)) // some are slower than others
		if cursors[partition] == nil {
			cursors[partition] = r.follow(partition, through[partition])
		}
		batch, err := cursors[partition].Next(5 * time.Millisecond)
		r.must(err)
		for _, m := range batch.Messages {
			got[partition] = append(got[partition], m.Position.Sequence)
		}
		if through[partition] = batch.Through.Sequence; random.IntN(12) == 0 {
			cursors[partition].Close()
			cursors[partition] = nil
		}
	}
	for partition := range got {
		if !slices.Equal(got[partition], r.want[partition]) {
			t.Errorf("partition %d read %d events of %d", partition, len(got[partition]), len(r.want[partition]))
		}
	}
}

func (r *feedRig) allowRemoval() {
	config := r.bus.in.CachedInfo().Config
	r.must(r.bus.js.DeleteStream(r.Context(), config.Name))
	config.DenyDelete = false
	_, err := r.bus.js.CreateStream(r.Context(), config)
	r.must(err)
}

func TestEventsMissingFromTheMiddleAreAHole(t *testing.T) {
	t.Parallel()
	r := startFeed(t)
	r.allowRemoval()
	r.fill(20, 10)
	r.must(errors.Join(r.bus.in.DeleteMsg(r.Context(), 7), r.bus.in.DeleteMsg(r.Context(), 8)))
	if _, holes := r.drain(r.follow(0, 0)); !slices.Equal(holes, []uint64{7}) {
		t.Errorf("got the holes %v", holes)
	}
}

func TestAJumpOverEventsThatTheLeaderHoldsIsRefused(t *testing.T) {
	t.Parallel()
	r := startFeed(t)
	r.fill(20, 10)
	if err := (&reader{feed: r.Feed, at: 6}).checkSkip(r.Context(), 9); err == nil || !strings.Contains(err.Error(), "lacks sequence 7") {
		t.Errorf("got %v", err)
	}
}

func TestACursorFailsRatherThanSkip(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*feedRig) *Cursor{
		"its place was trimmed": func(r *feedRig) *Cursor {
			r.must(r.bus.in.DeleteMsg(r.Context(), 1))
			return r.follow(0, 0)
		},
		"its place is past the end": func(r *feedRig) *Cursor { return r.follow(0, 50) },
		"its consumer was deleted": func(r *feedRig) *Cursor {
			c := r.follow(0, 0)
			r.drain(c)
			r.must(r.bus.in.DeleteConsumer(r.Context(), <-r.bus.in.ConsumerNames(r.Context()).Name()))
			return c
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := startFeed(t)
			r.allowRemoval()
			r.fill(20, 10)
			c := spoil(r)
			storetest.Eventually(t, func() error {
				if batch, err := c.Next(time.Millisecond); len(batch.Messages) > 0 {
					t.Fatalf("it gave sequence %d", batch.Messages[0].Position.Sequence)
				} else if !errors.Is(err, ErrInterrupted) {
					return fmt.Errorf("got %w", err)
				}
				return nil
			})
		})
	}
}

func TestADeliveryIsPlacedInBothFormsOfItsReplySubject(t *testing.T) {
	for reply, readable := range map[string]bool{
		"$JS.ACK.IN.c.1.42.7.1000.3": true, "$JS.ACK.hub.HASH.IN.c.1.42.7.1000.3": true, "$JS.ACK._.HASH.IN.c.1.42.7.1000.3.more": true,
		"$JS.ACK.IN.c.1.42": false, "$JS.ACK.IN.c.1.x.7.1000.3": false,
	} {
		d := delivery{Msg: &nats.Msg{Reply: reply}}
		if got := d.readPlace() && d.at.Equal(events.Position{Sequence: 42, StoredAt: time.Unix(0, 1000)}) && d.number == 7 && d.pending == 3; got != readable {
			t.Errorf("%s: got %+v", reply, d)
		}
	}
}
