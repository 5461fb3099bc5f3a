package bus

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Write is a publish that is on its way.
type Write struct {
	done    sync.WaitGroup
	sent    time.Time
	subject string

	stored  uint64 // its sequence
	err     error
	refused bool // it is certainly not stored
}

// Wait reports whether the write was stored; false means that the fence refused
// it. After an error, nobody knows.
func (w *Write) Wait() (stored bool, err error) {
	sequence, err := w.Sequence()
	return sequence != 0, err
}

// Sequence is Wait, giving where the write was stored, or zero.
func (w *Write) Sequence() (uint64, error) {
	if w.done.Wait(); w.err == nil {
		return w.stored, nil
	}
	if codeOf(w.err) == jetstream.JSErrCodeStreamWrongLastSequence {
		return 0, nil
	}
	return 0, fmt.Errorf("write to NATS: %w", w.err)
}

// settled waits until the writes have their answers, or else the context ends.
func settled(ctx context.Context, writes ...*Write) error {
	done := make(chan struct{})
	go func() {
		defer close(done)
		for _, write := range writes {
			write.done.Wait()
		}
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// writer matches acknowledgements to writes. The client's own futures take a
// timer and two channels each, which came to a tenth of a worker's time. It
// never retries, since a retry could overtake later writes.
type writer struct {
	mu         sync.Mutex
	prefix     string // of the reply subjects; empty until the first write
	count      uint64
	waiting    map[uint64]*Write
	watching   bool
	reconnects uint64
}

// start publishes a message, whose reply subject it sets.
func (b *Bus) start(message *nats.Msg) *Write {
	if _, isFenced := message.Header[jetstream.ExpectedLastSubjSeqSubjHeader]; isFenced {
		if err := b.checkFence(); err != nil {
			return &Write{err: err, refused: true}
		}
	}
	write := &Write{sent: time.Now(), subject: message.Subject}
	number, err := b.writes.add(b, write)
	if err != nil {
		return &Write{err: err, refused: true}
	}
	message.Reply = b.writes.prefix + strconv.FormatUint(number, 36)
	if err := b.conn.PublishMsg(message); err != nil && b.writes.take(number) != nil {
		write.err, write.refused = err, true
		write.done.Done()
	}
	return write
}

func (w *writer) add(b *Bus, write *Write) (uint64, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.prefix == "" {
		prefix := b.conn.NewInbox() + "."
		if _, err := b.conn.Subscribe(prefix+"*", func(reply *nats.Msg) { w.acknowledge(b, reply.Subject[len(prefix):], reply) }); err != nil {
			return 0, err
		}
		w.prefix, w.waiting = prefix, map[uint64]*Write{}
	}
	if !w.watching {
		w.watching, w.reconnects = true, b.conn.Stats().Reconnects
		time.AfterFunc(watchEvery, func() { w.giveUpOnLost(b) })
	}
	w.count++
	w.waiting[w.count] = write
	write.done.Add(1)
	return w.count, nil
}

func (w *writer) take(number uint64) *Write {
	w.mu.Lock()
	defer w.mu.Unlock()
	write := w.waiting[number]
	delete(w.waiting, number)
	return write
}

func (w *writer) acknowledge(b *Bus, token string, reply *nats.Msg) {
	number, _ := strconv.ParseUint(token, 36, 64) // no write has the number zero
	write := w.take(number)
	if write == nil {
		return
	}
	defer write.done.Done()
	var ack struct {
		Sequence uint64              `json:"seq"`
		Error    *jetstream.APIError `json:"error"`
	}
	switch err := json.Unmarshal(reply.Data, &ack); {
	case reply.Header.Get("Status") == "503":
		write.err, write.refused = jetstream.ErrNoStreamResponse, true
	case err == nil && ack.Error != nil:
		write.err, write.refused = ack.Error, true
	case err != nil || ack.Sequence == 0:
		write.err = jetstream.ErrInvalidJSAck
	default:
		write.stored = ack.Sequence
		b.outage.answered()
		return
	}
	b.suspectServer(write.err)
}

// giveUpOnLost fails the writes whose acknowledgement will not come. It runs for as long as any write waits.
func (w *writer) giveUpOnLost(b *Bus) {
	connected, reconnects := b.conn.IsConnected(), b.conn.Stats().Reconnects
	w.mu.Lock()
	defer w.mu.Unlock()
	for number, write := range w.waiting {
		switch {
		case !connected || reconnects != w.reconnects:
			write.err = nats.ErrDisconnected
		case time.Since(write.sent) > requestTimeout:
			write.err = b.explainDenied(nats.ErrTimeout, write.subject)
			b.suspectServer(write.err)
		default:
			continue
		}
		delete(w.waiting, number)
		write.done.Done()
	}
	if w.watching, w.reconnects = len(w.waiting) > 0, reconnects; w.watching {
		time.AfterFunc(watchEvery, func() { w.giveUpOnLost(b) })
	}
}
