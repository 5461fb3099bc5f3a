package lane

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

// redeliverAfter is how soon another process gets a delivery that a dead one held.
const redeliverAfter = 5 * time.Second

// Sender sends deliveries at most once each, in order within a thread, and
// publishes a receipt for each.
//
// The consumer only says which threads have work. The order comes from the
// stream, since a redelivery can arrive behind its successors, and "at most
// once" from a claim on the bus.
type Sender struct {
	client *Client
	bus    *bus.Bus
	config SenderConfig
	routes map[string]*route
	stop   context.CancelCauseFunc
	intake intake

	mu       sync.Mutex
	consumer jetstream.Consumer
	floor    uint64 // every delivery up to here is settled
	run      unbrokenRun
	threads  map[string]*queue
	workers  sync.WaitGroup
}

// Run sends until the context ends, and then finishes the attempts in flight.
// It fails if the connection is closed, or if its name gains a channel that it lacks.
func (s *Sender) Run(ctx context.Context) error {
	running, stop := context.WithCancelCause(ctx)
	s.stop = stop
	defer s.release()
	defer s.workers.Wait()
	defer stop(nil)

	s.noteFloor(s.consumer.CachedInfo())
	s.workers.Go(func() { s.keepHold(running) })
	for running.Err() == nil {
		err := s.read(running)
		if s.bus.Conn().IsClosed() {
			return err
		} else if running.Err() == nil {
			// The consumer may have been deleted. One made again must miss nothing.
			s.report(err)
			s.mu.Lock()
			floor := s.floor
			s.mu.Unlock()
			if sleep(running, time.Second) {
				_ = s.join(running, floor+1) // the next read reports it
			}
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

func (s *Sender) read(ctx context.Context) error {
	messages, err := s.currentConsumer().Messages(jetstream.PullMaxMessages(128), jetstream.PullExpiry(4*time.Second))
	if err != nil {
		return fmt.Errorf("read deliveries: %w", err)
	}
	defer messages.Stop()
	s.mu.Lock()
	s.run = unbrokenRun{}
	s.mu.Unlock()
	for {
		s.intake.awaitRoom(ctx)
		message, err := messages.Next(jetstream.NextContext(ctx))
		if err != nil {
			return fmt.Errorf("read deliveries: %w", err)
		}
		s.take(ctx, message)
	}
}

func (s *Sender) take(ctx context.Context, message jetstream.Msg) {
	meta, metaErr := message.Metadata()
	out, err := wire.DecodeOutput(message.Data())
	if err = errors.Join(err, metaErr); err != nil || !out.Delivers() {
		s.report(fmt.Errorf("passing over something on the deliver subject that is no delivery: %w", err))
		s.signal(message.Reply(), acknowledge)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.run.extend(meta)
	q := s.threads[out.Thread]
	if q == nil {
		q = &queue{}
		s.threads[out.Thread] = q
	}
	q.hold(held{sequence: meta.Sequence.Stream, times: meta.NumDelivered, reply: message.Reply()})
	s.floor = min(s.floor, meta.Sequence.Stream-1) // the bus may have lost its tail, and used a sequence again
	if !q.working {
		q.working = true
		s.intake.enter()
		s.workers.Go(func() {
			defer s.intake.leave()
			s.work(ctx, out.Thread, q)
		})
	}
}

// keepHold tells the server that the held deliveries are in hand, and follows the floor.
func (s *Sender) keepHold(ctx context.Context) {
	for sleep(ctx, redeliverAfter/3) {
		s.signalHeld(inProgress)
		if info, err := s.currentConsumer().Info(ctx); err == nil {
			s.noteFloor(info)
		}
	}
}

func (s *Sender) noteFloor(info *jetstream.ConsumerInfo) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.floor = max(info.AckFloor.Stream, max(info.Config.OptStartSeq, 1)-1)
	maps.DeleteFunc(s.threads, func(_ string, q *queue) bool { return !q.working && q.settled <= s.floor })
}

// release hands what is still held to the next process without a wait.
func (s *Sender) release() {
	s.signalHeld(giveBack)
	s.mu.Lock()
	clear(s.threads)
	s.mu.Unlock()
	_ = s.bus.Conn().FlushTimeout(time.Second) // otherwise they time out and come again
}

// JetStream's words for an acknowledgement. Keeping only the reply subject lets go of the message.
const acknowledge, giveBack, inProgress = "+ACK", "-NAK", "+WPI"

func giveBackFor(delay time.Duration) string { return fmt.Sprintf(`%s {"delay":%d}`, giveBack, delay) }

func (s *Sender) signalHeld(word string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, q := range s.threads {
		for _, h := range q.held {
			s.signal(h.reply, word)
		}
	}
}

// signal ignores failure, which costs only a redelivery.
func (s *Sender) signal(reply, word string) { _ = s.bus.Conn().Publish(reply, []byte(word)) }

func (s *Sender) report(err error) {
	if s.config.OnError != nil {
		s.config.OnError(err)
	}
}
