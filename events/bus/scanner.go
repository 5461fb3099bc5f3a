package bus

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"math"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// shortScan is how many messages a scan reads by request before it makes a consumer.
	shortScan = 32
	// scanBatch and scanBytes bound one pull. Hosted accounts refuse a batch of over 1000.
	scanBatch = 500
	scanBytes = 2 << 20
	// scanIdle is how long the server keeps the consumer of a process that was killed.
	scanIdle = 5 * time.Second
	// scanQuiet is how long a consumer may deliver nothing before the scan looks for itself.
	scanQuiet = time.Second
)

// scanner reads a stream by request, and through a consumer once that proves
// worth making. Requests also cover whatever the consumer skips: the client drops
// a message when its buffer is just full, and always swallows an event with no
// body and a Status header, on which its ordered consumer would go round for ever.
type scanner struct {
	Scan
	bus    *Bus
	stream jetstream.Stream
	filter string
	visit  func(*storedMessage, nats.Header) error

	last, end uint64 // sequences: the last visited, and the last to visit
	read      uint64

	// For a scan that catches up: the stream's end when it last looked, and whether it has passed a hole since.
	knownEnd   uint64
	passedHole bool
}

// scan visits the messages that the stream holds when it starts. In a stream that
// keeps one message for each subject, it misses one that is replaced meanwhile, unless it catches up.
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
	if err := s.findBounds(ctx); err != nil {
		return err
	}
	// The stretches grow, so that a server that gives no consumer is seldom asked for one.
	for stretch := shortScan; ; stretch = min(2*stretch, 1<<16) {
		caughtUp, err := s.request(ctx, s.end, stretch)
		if err != nil || caughtUp && !s.Follow {
			return err
		}
		before := s.last
		if err := s.consume(ctx); err != nil {
			return err
		}
		if caughtUp && s.last == before {
			waitFor(ctx, scanQuiet)
		}
	}
}

func (s *scanner) findBounds(ctx context.Context) error {
	s.last, s.end = s.After, s.Through
	if s.end == 0 { // new events must not keep a scan going for ever
		final, err := s.bus.get(ctx, s.stream, query{LastOf: s.filter})
		if err != nil {
			return err
		} else if final != nil {
			s.end = final.Sequence
		}
	}
	if !s.Since.IsZero() {
		first, err := s.bus.firstSince(ctx, s.stream, s.Since)
		if err != nil {
			return err
		}
		s.last = max(s.last, cmp.Or(first, s.end+1)-1)
	}
	if s.Follow || s.CatchUp {
		s.knownEnd, s.end = s.end, math.MaxUint64
	}
	return nil
}

// firstSince is the sequence of the first message stored at or after a time, or zero.
func (b *Bus) firstSince(ctx context.Context, stream jetstream.Stream, since time.Time) (uint64, error) {
	// The server counts in nanoseconds since 1970, which a time of another century overflows.
	if since.After(time.Now().AddDate(100, 0, 0)) {
		return 0, nil
	} else if since.Before(time.Unix(1, 0)) {
		since = time.Unix(1, 0)
	}
	message, err := b.get(ctx, stream, query{Since: since, NextOf: everything})
	if message == nil {
		return 0, err
	}
	return message.Sequence, nil
}

// request visits up to limit messages, one request each, and reports whether that was all through a sequence.
func (s *scanner) request(ctx context.Context, through uint64, limit int) (caughtUp bool, err error) {
	for ; limit > 0 && s.last < min(through, s.end); limit-- {
		message, err := s.peek(ctx)
		if message == nil || message.Sequence > through {
			return true, err
		}
		if err := s.take(ctx, message, message.header(), 0); err != nil {
			return false, err
		}
	}
	return s.last >= min(through, s.end), nil
}

// peek asks for the next message. A scan that follows outlasts an outage.
func (s *scanner) peek(ctx context.Context) (*storedMessage, error) {
	conn := s.bus.conn
	for {
		reconnects := conn.Stats().Reconnects
		message, err := s.bus.next(ctx, s.stream, s.filter, s.last+1)
		outage := conn.IsReconnecting() || conn.Stats().Reconnects != reconnects || isLeaderless(err)
		if err == nil || !s.Follow || !outage || ctx.Err() != nil {
			return message, err
		}
		waitFor(ctx, scanQuiet)
	}
}

// consume reads through a consumer until that has no more to give. If the server
// makes none, it reads nothing, and requests do the work or name the fault.
func (s *scanner) consume(ctx context.Context) error {
	// The name is ours, so that the consumer can be deleted even if the answer to its making is lost.
	name := "scan-" + rand.Text()
	defer s.deleteConsumer(ctx, name)
	messages := s.subscribe(ctx, name)
	if messages == nil {
		return nil
	}
	defer messages.Stop()
	defer context.AfterFunc(ctx, messages.Stop)()

	for delivered := uint64(0); s.last < s.end; {
		message, meta, err := s.receive(ctx, messages)
		if message == nil {
			return err
		}
		if meta.Sequence.Consumer != delivered+1 {
			if _, err := s.request(ctx, min(meta.Sequence.Stream-1, s.end), math.MaxInt); err != nil {
				return err
			}
		}
		delivered = meta.Sequence.Consumer
		if meta.Sequence.Stream > s.end {
			return nil
		}
		stored := &storedMessage{Subject: message.Subject(), Sequence: meta.Sequence.Stream, Data: message.Data(), Time: meta.Timestamp}
		if err := s.take(ctx, stored, message.Headers(), meta.NumPending); err != nil {
			return err
		}
		if meta.NumPending == 0 && !s.Follow && !s.CatchUp {
			return nil
		}
	}
	return nil
}

func (s *scanner) subscribe(ctx context.Context, name string) jetstream.MessagesContext {
	// A request that was cut short could make its consumer after the deletion.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	config := jetstream.ConsumerConfig{
		Name: name, Description: "tacet scan", DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: s.last + 1,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: scanIdle,
	}
	if s.filter != everything { // a filter costs the server a search of the stream, to count its matches
		config.FilterSubject = s.filter
	}
	consumer, err := createEphemeral(ctx, s.stream, config)
	if err != nil {
		return nil
	}
	batch := batchWithin(consumer.CachedInfo(), scanBatch)
	messages, err := consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(batch, max(scanBytes, 2*int(s.bus.conn.MaxPayload()))))
	if err != nil {
		return nil
	}
	return messages
}

// receive gives nil once the consumer is gone, or has gone quiet with messages left.
func (s *scanner) receive(ctx context.Context, messages jetstream.MessagesContext) (jetstream.Msg, *jetstream.MsgMetadata, error) {
	for {
		message, err := messages.Next(jetstream.NextMaxWait(scanQuiet))
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		if err == nil {
			if meta, err := message.Metadata(); err == nil {
				return message, meta, nil
			}
		}
		if !s.Follow || !errors.Is(err, nats.ErrTimeout) {
			return nil, nil, nil
		}
		if missed, err := s.peek(ctx); missed != nil || err != nil {
			return nil, nil, err
		}
	}
}

func (s *scanner) deleteConsumer(ctx context.Context, name string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	_ = s.stream.DeleteConsumer(ctx, name) // failing that, the server drops it after scanIdle
}

func (s *scanner) take(ctx context.Context, message *storedMessage, header nats.Header, left uint64) error {
	if message.Sequence <= s.last {
		return nil
	}
	s.passedHole = s.passedHole || message.Sequence > s.last+1
	s.last = message.Sequence
	s.read++
	if s.Progress != nil && left > 0 {
		s.Progress(s.read, left)
	}
	if err := s.visit(message, header); err != nil || !s.CatchUp || s.last < s.knownEnd {
		return err
	}
	return s.checkCaughtUp(ctx)
}

// checkCaughtUp ends the scan unless what filled a hole may lie ahead. A consumer's count of
// pending messages cannot tell: it drops a replaced message before it counts the new one.
func (s *scanner) checkCaughtUp(ctx context.Context) error {
	if s.passedHole {
		final, err := s.bus.get(ctx, s.stream, query{LastOf: s.filter})
		if err != nil {
			return err
		}
		if final != nil && final.Sequence > s.last {
			s.knownEnd, s.passedHole = final.Sequence, false
			return nil
		}
	}
	s.end = s.last
	return nil
}

func waitFor(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
