package lane

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// queue is one thread's deliveries that this process has been handed.
type queue struct {
	settled uint64 // through this sequence
	held    []held // in the stream's order
	working bool
}

type held struct {
	sequence uint64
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

func (q *queue) letGo(sequence uint64) (h held, wasHeld bool) {
	place, wasHeld := q.find(sequence)
	if wasHeld {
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

// work settles a thread's deliveries in stream order, for as long as it holds any.
func (s *Sender) work(ctx context.Context, thread string, q *queue) {
	for ctx.Err() == nil {
		after, first := s.stretchToSearch(q)
		if first == 0 {
			return
		}
		next, err := s.bus.NextOutput(ctx, events.TypeDeliver, thread, after)
		if err == nil && (next == nil || next.Sequence > first) {
			s.handBack(q, first)
			continue
		} else if err == nil {
			err = s.settle(ctx, next)
		}
		if err == nil {
			s.markSettled(q, next.Sequence)
		} else if ctx.Err() == nil {
			s.report(err)
			sleep(ctx, time.Second)
		}
	}
}

// stretchToSearch says where a thread's next delivery lies: after one sequence, and no
// later than the first that is held, which is zero if none is.
//
// Another process may hold it, and then only a search of the stream finds it. That
// costs the server more the further behind the sender is, so a process that has been
// handed everything goes by what it holds.
func (s *Sender) stretchToSearch(q *queue) (after, first uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if q.working = len(q.held) > 0; !q.working {
		return 0, 0
	}
	// Going back over what is settled costs a look at its claim; skipping it on trust could lose a message.
	after, first = max(q.settled, s.floor), q.held[0].sequence
	if after >= first || s.run.from != 0 && s.run.from <= after+1 {
		after = first - 1
	}
	return after, first
}

func (s *Sender) markSettled(q *queue, sequence uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	q.settled = sequence
	if h, wasHeld := q.letGo(sequence); wasHeld {
		s.signal(h.reply, acknowledge)
	}
}

// handBack deals with a delivery that the stream's leader does not have. If it has aged
// out, it will not come again. If the leader is behind the consumer's replica it will,
// and until then its successors must search for it.
func (s *Sender) handBack(q *queue, sequence uint64) {
	const soon, quietTries = 100 * time.Millisecond, 5
	s.mu.Lock()
	h, _ := q.letGo(sequence)
	s.run.from = 0
	s.mu.Unlock()
	s.signal(h.reply, giveBackFor(min(time.Duration(h.times)*soon, redeliverAfter)))
	if h.times > quietTries {
		s.report(fmt.Errorf("the delivery at sequence %d waits, since the stream's leader does not have it", sequence))
	}
}
