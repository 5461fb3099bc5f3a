package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Bounds on one batch.
const (
	MaxBatch      = 256
	maxBatchBytes = 2 << 20
	// batchLinger is how long to wait for an event that the server says is coming.
	batchLinger = 2 * time.Millisecond
)

// ErrInterrupted means that a cursor may have missed events, or that the stream
// may have changed under it. The caller checks its place and follows again.
var ErrInterrupted = errors.New("the read from NATS was interrupted")

// Cursor reads one partition in order, with the control events among its own.
// Unlike the client's ordered consumer it never resumes by itself, since that
// would silently skip what was trimmed or lost in between.
type Cursor struct {
	bus        *Bus
	name       string
	messages   jetstream.MessagesContext
	reconnects uint64
	delivered  uint64
	pending    uint64
}

// Follow starts reading a partition after a sequence.
func (b *Bus) Follow(ctx context.Context, partition int, after uint64) (*Cursor, error) {
	c := &Cursor{bus: b, reconnects: b.conn.Stats().Reconnects}
	consumer, err := b.in.CreateConsumer(ctx, jetstream.ConsumerConfig{
		Description:    fmt.Sprint("tacet gate, partition ", partition),
		FilterSubjects: b.partitionFilters(partition),
		DeliverPolicy:  jetstream.DeliverByStartSequencePolicy, OptStartSeq: after + 1,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1,
		InactiveThreshold: 30 * time.Second,
	})
	if err != nil {
		return nil, explainStream(b.namespace.InStream(), err)
	}
	info := consumer.CachedInfo()
	c.name, c.pending = info.Name, info.NumPending
	// The byte limit must fit the largest message, or that one would never come.
	limit := max(2*maxBatchBytes, 2*int(b.conn.MaxPayload()))
	c.messages, err = consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(2*MaxBatch, limit))
	return c, err
}

// Next returns the events that are waiting, or none if the wait passes first.
func (c *Cursor) Next(wait time.Duration) ([]wire.Message, error) {
	var batch []wire.Message
	for size := 0; len(batch) < MaxBatch && size < maxBatchBytes; wait = batchLinger {
		message, err := c.messages.Next(jetstream.NextMaxWait(wait))
		if errors.Is(err, nats.ErrTimeout) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrInterrupted, err)
		}
		meta, err := message.Metadata()
		if c.delivered++; err != nil || meta.Sequence.Consumer != c.delivered {
			return nil, fmt.Errorf("%w: a message went missing", ErrInterrupted)
		}
		at := events.Position{Sequence: meta.Sequence.Stream, StoredAt: meta.Timestamp.UTC()}
		batch = append(batch, inputAt(message.Subject(), message.Headers(), message.Data(), at))
		size += len(message.Data())
		if c.pending = meta.NumPending; c.pending == 0 {
			break
		}
	}
	if c.bus.conn.Stats().Reconnects != c.reconnects {
		return nil, fmt.Errorf("%w: it reconnected", ErrInterrupted)
	}
	return batch, nil
}

// Pending is how many events were still to come when the last one was delivered.
func (c *Cursor) Pending() uint64 { return c.pending }

// Close stops reading.
func (c *Cursor) Close() {
	c.messages.Stop()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = c.bus.in.DeleteConsumer(ctx, c.name) // the server drops it by itself before long
}
