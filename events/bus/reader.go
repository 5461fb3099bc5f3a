package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// reader is one pass over the input stream, for some of a feed's cursors.
type reader struct {
	feed *Feed
	stop context.CancelFunc
	room chan struct{} // a cursor took events, or wants some

	cursors       []*Cursor
	at            uint64 // the last sequence dealt out
	pending       uint64
	started, open bool // its start is fixed; the server has answered
}

func (r *reader) attach(c *Cursor) { c.reader, r.cursors = r, append(r.cursors, c) }

func (r *reader) detach(c *Cursor) {
	c.reader, r.cursors = nil, slices.DeleteFunc(r.cursors, func(other *Cursor) bool { return other == c })
	if signal(r.room); len(r.cursors) == 0 {
		r.stop()
		r.feed.readers = slices.DeleteFunc(r.feed.readers, func(other *reader) bool { return other == r })
	}
}

func (r *reader) queued() (bytes int) {
	for _, c := range r.cursors {
		bytes += c.queued
	}
	return bytes
}

func (r *reader) fail(err error) {
	r.feed.mu.Lock()
	defer r.feed.mu.Unlock()
	for len(r.cursors) > 0 {
		r.feed.tap.started = false // the stream may have lost its tail, and use its sequences again
		c := r.cursors[0]
		c.err = err
		r.detach(c)
		signal(c.news)
	}
}

// run ends with an error, which matters only while it has cursors.
func (r *reader) run(ctx context.Context) error {
	time.Sleep(gathering)
	r.feed.mu.Lock()
	r.started = true
	r.feed.mu.Unlock()
	// The writes would be refused too, but an idle gate would look ready.
	if err := r.feed.bus.checkFence(); err != nil {
		return err
	}
	source, err := r.feed.bus.startPulling(ctx, r.feed.bus.in, r.at)
	if err != nil {
		return err
	}
	r.feed.running.Go(func() { <-ctx.Done(); source.close() })
	r.opened(source.pending)

	for unread := false; ; {
		for !r.feed.mayRead(r) {
			select {
			case <-r.room:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		before := r.at
		err := source.pull(ctx, func(d *delivery) error { return r.take(ctx, d) })
		if err == nil && r.at == before {
			unread, err = r.checkQuiet(ctx, unread)
		} else {
			unread = false
		}
		if err = cmp.Or(err, r.feed.bus.checkFence()); err != nil {
			return fmt.Errorf("%w: %w", ErrInterrupted, err)
		}
	}
}

func (r *reader) opened(pending uint64) {
	r.feed.mu.Lock()
	defer r.feed.mu.Unlock()
	r.open, r.pending = true, pending
	for _, c := range r.cursors {
		signal(c.news)
	}
}

var errOutOfReach = errors.New("the stream no longer reaches its place")

// checkQuiet holds a silent consumer against the stream's leader, since it may
// sit on a server that has been cut off.
func (r *reader) checkQuiet(ctx context.Context, wasUnread bool) (unread bool, err error) {
	extent, err := r.feed.bus.Extent(ctx)
	switch unread = extent.Last.Sequence > r.at; {
	case err != nil:
	case extent.Last.Sequence < r.at || extent.First.Sequence > r.at+1:
		err = errOutOfReach
	case unread && wasUnread:
		err = errors.New("its consumer gives nothing")
	}
	return unread, err
}

func (r *reader) take(ctx context.Context, d *delivery) error {
	if d.at.Sequence != r.at+1 {
		if err := r.checkSkip(ctx, d.at.Sequence); err != nil {
			return err
		}
	}
	r.deal(d)
	return nil
}

// checkSkip lets the consumer jump to a sequence only over a hole that the leader has too.
// The consumer may read a replica, and the next one that is made may get a better.
func (r *reader) checkSkip(ctx context.Context, to uint64) error {
	b := r.feed.bus
	extent, err := b.Extent(ctx)
	if err != nil {
		return err
	} else if extent.First.Sequence > r.at+1 || to <= r.at {
		return errOutOfReach
	}
	next, err := b.next(ctx, b.in, ">", r.at+1)
	switch {
	case err != nil:
		return err
	case next == nil:
		return errors.New("the leader is behind its replica")
	case next.Sequence < to:
		return fmt.Errorf("its replica lacks sequence %d", next.Sequence)
	}
	return nil
}

func (r *reader) deal(d *delivery) {
	message := inputAt(d.Subject, d.Header, d.Data, d.at)
	partition, _ := strconv.Atoi(d.Subject[strings.LastIndexByte(d.Subject, '.')+1:]) // a control event has none
	if listen := r.feed.tap.listen; listen != nil {
		listen(message)
	}
	r.feed.mu.Lock()
	defer r.feed.mu.Unlock()
	r.feed.tap.passed(r.at, d.at.Sequence)
	for _, c := range r.cursors {
		if d.at.Sequence <= c.through.Sequence {
			continue
		}
		if d.at.Sequence != c.through.Sequence+1 {
			c.holes = append(c.holes, c.through.Sequence+1)
		}
		if c.through = d.at; c.partition == partition || message.ThreadToken == "" {
			c.queue, c.queued = append(c.queue, message), c.queued+footprint(&message)
			if c.waiting {
				c.waiting = false
				signal(c.news)
			}
		}
	}
	r.at, r.pending = d.at.Sequence, d.pending
}
