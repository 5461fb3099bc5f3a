package bus

import (
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Bounds on one batch.
const (
	MaxBatch      = 256
	maxBatchBytes = 1 << 20
)

// Cursor reads one partition in order, with the control events among its own.
// Unlike the client's ordered consumer it never resumes by itself, since that
// would silently skip what was trimmed or lost in between.
type Cursor struct {
	feed      *Feed
	partition int
	news      chan struct{}

	reader  *reader // nil once closed or failed
	through events.Position
	queue   []wire.Message
	queued  int // bytes
	holes   []uint64
	waiting bool
	err     error
}

// Batch is a partition's next events.
type Batch struct {
	Messages []wire.Message
	// Through is how far the stream has been read. The partition has no other event up to there.
	Through events.Position
	// Holes are the first sequences of runs that are missing from the middle of the stream.
	Holes []uint64
	// Behind is how many more events wait, counting an even share of those that are still unread.
	Behind uint64
	// Open is false for an empty batch from before the server answered, when Behind is not known.
	Open bool
}

// Next returns the events that are waiting, or none if the wait passes first.
func (c *Cursor) Next(wait time.Duration) (Batch, error) {
	c.feed.mu.Lock()
	defer c.feed.mu.Unlock()
	if len(c.queue) == 0 && c.err == nil {
		c.await(wait)
	}
	if c.err != nil {
		return Batch{}, c.err
	}
	count, size := 0, 0
	for ; count < min(len(c.queue), MaxBatch) && size < maxBatchBytes; count++ {
		size += footprint(&c.queue[count])
	}
	batch := Batch{Messages: slices.Clone(c.queue[:count]), Through: c.through, Holes: c.holes, Open: c.reader.open || count+len(c.holes) > 0}
	c.queue, c.queued, c.holes = slices.Delete(c.queue, 0, count), c.queued-size, nil
	if len(c.queue) > 0 {
		batch.Through = batch.Messages[count-1].Position
	}
	batch.Behind = uint64(len(c.queue)) + c.feed.bus.EvenShare(c.reader.pending)
	signal(c.reader.room)
	return batch, nil
}

func (c *Cursor) await(wait time.Duration) {
	select {
	case <-c.news: // of events that have been taken
	default:
	}
	c.waiting = true
	signal(c.reader.room)
	c.feed.mu.Unlock()
	select {
	case <-c.news:
	case <-time.After(wait):
	}
	c.feed.mu.Lock()
	c.waiting = false
}

// Close stops reading.
func (c *Cursor) Close() {
	c.feed.mu.Lock()
	defer c.feed.mu.Unlock()
	if c.reader != nil {
		c.reader.detach(c)
	}
}

func (c *Cursor) moveTo(r *reader) {
	c.reader.detach(c)
	r.attach(c)
}

// footprint is about what a message takes in memory.
func footprint(m *wire.Message) int {
	size := 256 + len(m.Body)
	for name, values := range m.Header {
		for _, value := range values {
			size += 32 + len(name) + len(value)
		}
	}
	return size
}

// EvenShare is one partition's part of a number of events, rounded up.
func (b *Bus) EvenShare(count uint64) uint64 {
	return (count + uint64(b.partitions) - 1) / uint64(b.partitions)
}
