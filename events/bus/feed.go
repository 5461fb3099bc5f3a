package bus

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/events"
)

const (
	// readAhead bounds the bytes that wait in one reader's cursors, but for the pull under way.
	readAhead = 4 << 20
	// near is how many events a cursor will wait for a reader to pass over, rather than have its own.
	near = 8192
	// gathering lets partitions that start together share a reader from the first.
	gathering = 25 * time.Millisecond
)

// ErrInterrupted means that a cursor or a reading may have missed events, or that
// the stream may have changed under it. The caller checks its place and reads again.
var ErrInterrupted = errors.New("the read from NATS was interrupted")

// Feed reads the whole input and deals it out by partition. A consumer that
// filtered on the partition, the subject's last token, would cost the server
// a search for each event: ten times as much, and more as threads grow.
//
// Cursors that are near each other share a reader. One that falls behind gets
// a reader of its own, so that it holds up no other, until it catches up.
type Feed struct {
	bus     *Bus
	running sync.WaitGroup

	mu      sync.Mutex // guards every reader and cursor too
	readers []*reader
	tap     tap
}

// NewFeed returns a feed with no cursors.
func (b *Bus) NewFeed() *Feed { return &Feed{bus: b} }

// Wait returns once the readers have left the server, which they do when their last cursor closes.
func (f *Feed) Wait() { f.running.Wait() }

// Follow starts reading a partition after a position.
func (f *Feed) Follow(partition int, after events.Position) *Cursor {
	f.mu.Lock()
	defer f.mu.Unlock()
	c := &Cursor{feed: f, partition: partition, through: after, news: make(chan struct{}, 1)}
	for _, r := range f.readers {
		if !r.started && after.Sequence <= r.at && r.at-after.Sequence <= near {
			r.at = after.Sequence
		}
		if r.at <= after.Sequence && after.Sequence-r.at <= near {
			r.attach(c)
			return c
		}
	}
	f.newReader(after.Sequence).attach(c)
	return c
}

func (f *Feed) newReader(after uint64) *reader {
	ctx, stop := context.WithCancel(context.Background())
	r := &reader{feed: f, at: after, stop: stop, room: make(chan struct{}, 1)}
	f.readers = append(f.readers, r)
	f.running.Go(func() { r.fail(r.run(ctx)) })
	return r
}

// mayRead reports whether a reader should pull more. It first regroups the cursors.
func (f *Feed) mayRead(r *reader) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, behind := range f.readers {
		if behind != r && behind.open && behind.at <= r.at && r.at-behind.at <= near && behind.queued()+r.queued() < readAhead/4 {
			for len(r.cursors) > 0 {
				r.cursors[0].moveTo(behind)
			}
			return false
		}
	}
	if r.queued() >= readAhead && slices.ContainsFunc(r.cursors, func(c *Cursor) bool { return c.waiting }) {
		slowest := slices.MaxFunc(r.cursors, func(a, b *Cursor) int { return a.queued - b.queued })
		if slowest.queued > readAhead/4 {
			own := f.newReader(r.at)
			own.pending = r.pending
			slowest.moveTo(own)
		}
	}
	return len(r.cursors) > 0 && r.queued() < readAhead
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
