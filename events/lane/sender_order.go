package lane

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// queue is one thread's deliveries that this process has been handed.
type queue struct {
	settled uint64 // through this sequence
	held    []held // in the stream's order
	working bool
}

type held struct {
	sequence uint64
	key      string
	times    uint64 // that it has been handed out
	reply    string // where to acknowledge it
}

func (q *queue) find(sequence uint64) (place int, found bool) {
	return slices.BinarySearchFunc(q.held, sequence, func(h held, sequence uint64) int { return cmp.Compare(h.sequence, sequence) })
}

func (q *queue) hold(h held) {
	if place, again := q.find(h.sequence); again {
		q.held[place] = h
	} else {
		q.held = slices.Insert(q.held, place, h)
	}
}

// letGo takes a delivery out of the queue, unless another has taken its sequence.
func (q *queue) letGo(sequence uint64, key string) (h held, wasHeld bool) {
	place, found := q.find(sequence)
	if wasHeld = found && q.held[place].key == key; wasHeld {
		h = q.held[place]
		q.held = slices.Delete(q.held, place, place+1)
	}
	return h, wasHeld
}

// unbrokenRun is a stretch in which this process has settled, or still holds, every delivery.
type unbrokenRun struct {
	from   uint64 // the stream's sequence at its start; zero if there is none
	handed uint64 // the consumer's count at its end
}

func (r *unbrokenRun) extend(meta *jetstream.MsgMetadata) {
	if meta.Sequence.Consumer != r.handed+1 {
		r.from = 0
	}
	// Only first deliveries come in the stream's order.
	if r.handed = meta.Sequence.Consumer; r.from == 0 && meta.NumDelivered == 1 {
		r.from = meta.Sequence.Stream
	}
}

// search is where a thread's next delivery lies: after a sequence, and no later than the first that is held.
type search struct {
	reading *bus.Reading
	after   uint64
	first   held
}

func (w search) fits(next *bus.Stored) bool {
	return next != nil && (next.Sequence < w.first.sequence || next.Sequence == w.first.sequence && next.Key == w.first.key)
}

// work settles a thread's deliveries in stream order, for as long as it holds any.
func (s *Sender) work(ctx context.Context, thread string, q *queue) {
	for ctx.Err() == nil {
		where, more := s.nextSearch(q)
		if !more {
			return
		}
		next, err := s.bus.NextOutput(ctx, events.TypeDeliver, thread, where.after)
		switch {
		case err != nil:
		case !where.fits(next) || !where.reading.Intact():
			s.handBack(q, where.first)
		default:
			if err = s.settle(ctx, next); err == nil {
				s.markSettled(q, where, next)
			}
		}
		if err != nil && ctx.Err() == nil {
			s.report(err)
			sleep(ctx, time.Second)
		}
	}
}

// nextSearch allows for a delivery that another process holds, which only the stream
// shows. Searching costs the server more the further behind the sender is, so a
// process that has been handed everything goes by what it holds.
func (s *Sender) nextSearch(q *queue) (where search, more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if q.working = len(q.held) > 0; !q.working {
		return where, false
	}
	// Going back over what is settled costs a look at its claim; skipping it on trust could lose a message.
	where = search{reading: s.reading, after: max(q.settled, s.reading.Floor()), first: q.held[0]}
	if where.after >= where.first.sequence || s.run.from != 0 && s.run.from <= where.after+1 {
		where.after = where.first.sequence - 1
	}
	return where, true
}

func (s *Sender) markSettled(q *queue, where search, done *bus.Stored) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.reading == where.reading {
		q.settled = done.Sequence
	}
	if h, wasHeld := q.letGo(done.Sequence, done.Key); wasHeld && s.reading.Intact() {
		s.signal(h.reply, acknowledge)
	}
}

// handBack deals with a delivery that the stream's leader does not have. If it is
// gone, it will not come again. If the leader is behind the consumer's replica it
// will, and until then its successors must search for it.
func (s *Sender) handBack(q *queue, first held) {
	const soon, quietTries = 100 * time.Millisecond, 5
	s.mu.Lock()
	h, wasHeld := q.letGo(first.sequence, first.key)
	s.run.from = 0
	s.mu.Unlock()
	if wasHeld {
		s.signal(h.reply, giveBackFor(min(time.Duration(h.times)*soon, redeliverAfter)))
	}
	if h.times > quietTries {
		s.report(fmt.Errorf("the delivery %s waits, since the stream's leader does not have it", h.key))
	}
}
