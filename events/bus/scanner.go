package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// scanner reads a stream through a consumer, and fetches by request whatever the
// consumer skips: the client drops a message when its buffer is just full, and
// always swallows an event with no body and a Status header, on which its
// ordered consumer would go round for ever.
type scanner struct {
	Scan
	bus    *Bus
	stream jetstream.Stream
	filter string
	visit  func(*storedMessage, nats.Header) error

	last, end uint64 // sequences: the last visited, and the last to visit
	read      uint64
}

func (b *Bus) scan(ctx context.Context, stream jetstream.Stream, filter string, s Scan, visit func(*storedMessage, nats.Header) error) error {
	err := (&scanner{Scan: s, bus: b, stream: stream, filter: filter, visit: visit}).run(ctx)
	if s.Progress != nil {
		s.Progress(0, 0)
	}
	if errors.Is(err, ErrStop) {
		return nil
	}
	return err
}

func (s *scanner) run(ctx context.Context) error {
	config := jetstream.ConsumerConfig{
		FilterSubject: s.filter, AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: time.Minute,
	}
	if !s.Since.IsZero() {
		config.DeliverPolicy, config.OptStartTime = jetstream.DeliverByStartTimePolicy, &s.Since
	}
	consumer, err := s.stream.CreateConsumer(ctx, config)
	if err != nil {
		return fmt.Errorf("read from NATS: %w", err)
	}
	// New events must not keep a scan going for ever.
	final, err := s.bus.get(ctx, s.stream, query{LastOf: s.filter})
	if s.last = consumer.CachedInfo().Delivered.Stream; final != nil {
		s.end = final.Sequence
	}
	if err != nil || s.finished() {
		return err
	}
	messages, err := consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(1024, max(8<<20, 2*int(s.bus.conn.MaxPayload()))))
	if err != nil {
		return fmt.Errorf("read from NATS: %w", err)
	}
	defer messages.Stop()
	defer context.AfterFunc(ctx, messages.Stop)()
	return s.consume(ctx, messages)
}

func (s *scanner) finished() bool { return !s.Follow && s.last >= s.end }

func (s *scanner) consume(ctx context.Context, messages jetstream.MessagesContext) error {
	for delivered := uint64(0); !s.finished(); {
		message, err := messages.Next(jetstream.NextMaxWait(time.Second))
		var meta *jetstream.MsgMetadata
		if err == nil {
			meta, err = message.Metadata()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			if err := s.goOnByRequest(ctx, errors.Is(err, nats.ErrTimeout)); err != nil {
				return err
			}
			continue
		}
		if meta.Sequence.Consumer != delivered+1 {
			if err := s.fetchBefore(ctx, meta.Sequence.Stream); err != nil {
				return err
			}
		}
		delivered = meta.Sequence.Consumer
		stored := &storedMessage{Subject: message.Subject(), Sequence: meta.Sequence.Stream, Data: message.Data(), Time: meta.Timestamp}
		if err := s.take(stored, message.Headers(), meta.NumPending); err != nil {
			return err
		}
	}
	return nil
}

// goOnByRequest covers for a consumer that is quiet or gone. One that follows outlasts an outage.
func (s *scanner) goOnByRequest(ctx context.Context, waited bool) error {
	if !s.Follow {
		err := s.fetchBefore(ctx, s.end+1)
		s.last = s.end
		return err
	}
	if !waited {
		time.Sleep(time.Second)
	}
	if !s.bus.conn.IsConnected() && !s.bus.conn.IsClosed() {
		return nil
	}
	return s.fetchBefore(ctx, ^uint64(0))
}

func (s *scanner) fetchBefore(ctx context.Context, sequence uint64) error {
	for {
		message, err := s.bus.next(ctx, s.stream, s.filter, s.last+1)
		if message == nil || message.Sequence >= sequence {
			return err
		}
		if err := s.take(message, message.header(), 0); err != nil {
			return err
		}
	}
}

func (s *scanner) take(message *storedMessage, header nats.Header, left uint64) error {
	if message.Sequence <= s.last {
		return nil
	}
	if s.last, s.read = message.Sequence, s.read+1; s.Progress != nil && left > 0 {
		s.Progress(s.read, left)
	}
	return s.visit(message, header)
}
