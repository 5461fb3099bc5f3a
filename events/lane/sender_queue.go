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
	client   *Client
	bus      *bus.Bus
	consumer *bus.Durable
	config   SenderConfig
	routes   map[string]*route
	stop     context.CancelCauseFunc
	intake   intake
	peers    peers

	mu      sync.Mutex
	reading *bus.Reading // the run, and the queues' sequences, belong to it
	run     unbrokenRun
	threads map[string]*queue
	workers sync.WaitGroup
}

// Run sends until the context ends, and then finishes the attempts in flight.
// It fails if the connection is closed, or if its name gains a channel that it lacks.
func (s *Sender) Run(ctx context.Context) error {
	running, stop := context.WithCancelCause(ctx)
	s.stop = stop
	defer func() {
		stop(nil)
		s.workers.Wait()
		s.release()
		_ = s.bus.Conn().FlushTimeout(time.Second) // otherwise they time out and come again
	}()

	s.workers.Go(func() { s.keepHold(running) })
	for running.Err() == nil {
		err := fmt.Errorf("read deliveries: %w", s.read(running))
		if s.bus.Conn().IsClosed() {
			return err
		} else if running.Err() != nil {
			break
		}
		if s.release(); !errors.Is(err, bus.ErrInterrupted) {
			s.report(err)
			sleep(running, time.Second)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

func (s *Sender) read(ctx context.Context) error {
	reading, err := s.consumer.Read(ctx, 128)
	if err != nil {
		return err
	}
	defer reading.Close()
	s.mu.Lock()
	s.reading = reading
	s.mu.Unlock()
	for {
		s.intake.awaitRoom(ctx)
		message, err := reading.Next(ctx)
		if err != nil {
			return err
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
	q.hold(held{sequence: meta.Sequence.Stream, key: out.Key, times: meta.NumDelivered, reply: message.Reply()})
	if !q.working {
		q.working = true
		s.intake.enter()
		s.workers.Go(func() {
			defer s.intake.leave()
			s.work(ctx, out.Thread, q)
		})
	}
}

// keepHold tells the server that the held deliveries are in hand, and forgets threads that are done.
func (s *Sender) keepHold(ctx context.Context) {
	for sleep(ctx, redeliverAfter/3) {
		s.mu.Lock()
		s.signalHeld(inProgress)
		maps.DeleteFunc(s.threads, func(_ string, q *queue) bool { return !q.working && (q.settled == 0 || q.settled <= s.reading.Floor()) })
		s.mu.Unlock()
	}
}

// release hands back what is held, without a wait, and forgets every sequence: by
// the next reading the bus may have lost its tail, and used them again.
func (s *Sender) release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.signalHeld(giveBack)
	for _, q := range s.threads {
		q.held, q.settled = nil, 0
	}
	s.reading, s.run = nil, unbrokenRun{}
}

// JetStream's words for an acknowledgement. Keeping only the reply subject lets go of the message.
const acknowledge, giveBack, inProgress = "+ACK", "-NAK", "+WPI"

func giveBackFor(delay time.Duration) string { return fmt.Sprintf(`%s {"delay":%d}`, giveBack, delay) }

func (s *Sender) signalHeld(word string) {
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
