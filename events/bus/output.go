package bus

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/events"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events/wire"
)

// fenced is a message with a verdict's headers. The connection copies what it sends, so it can be used again.
type fenced struct {
	nats.Msg
	filter [1]string
}

var spareMessages = sync.Pool{New: func() any {
	m := &fenced{}
	m.Header = nats.Header{
		wire.ContentType:                        {wire.StructuredJSON},
		jetstream.ExpectedLastSubjSeqHeader:     {"0"},
		jetstream.ExpectedLastSubjSeqSubjHeader: m.filter[:],
	}
	return m
}}

// WriteOnce starts to publish an output, fenced by its key: the bus refuses it
// if any event with that key exists, whichever way that one went.
func (b *Bus) WriteOnce(out wire.Output) *Write {
	m := spareMessages.Get().(*fenced)
	defer spareMessages.Put(m)
	var err error
	if m.Data, err = out.Append(m.Data[:0]); err != nil {
		return &Write{err: err}
	}
	m.Subject, m.filter[0] = out.Subject(b.namespace), b.namespace.VerdictFilter(out.Thread, out.Key)
	return b.start(&m.Msg)
}

// ErrForeign is a stored event, under a verdict's subject, that no gate wrote.
var ErrForeign = errors.New("something other than a verdict holds its place")

// Verdict returns a draft's stored verdict, and whether there is one.
func (b *Bus) Verdict(ctx context.Context, thread, key string) (wire.Output, bool, error) {
	message, err := b.get(ctx, b.out, query{LastOf: b.namespace.VerdictFilter(thread, key)})
	if message == nil {
		return wire.Output{}, false, err
	}
	out, err := wire.DecodeOutput(message.Data)
	if err != nil || out.Verdict == nil {
		return wire.Output{}, false, ErrForeign
	}
	return out, true, nil
}

// OutputStoredAt is when the stream stored a verdict or an attention event, or zero if it holds none.
func (b *Bus) OutputStoredAt(ctx context.Context, thread, key string) (time.Time, error) {
	message, err := b.get(ctx, b.out, query{LastOf: b.namespace.VerdictFilter(thread, key)})
	if message == nil {
		return time.Time{}, err
	}
	return message.Time, nil
}

// AwaitVerdict is Verdict for a lane: it waits up to a time for one to be stored, and its state quotes no code.
func (b *Bus) AwaitVerdict(ctx context.Context, thread, key string, wait time.Duration) (wire.Output, bool, error) {
	// The subscription only says when to look: it also hears writes that the fence refuses.
	hints := make(chan *nats.Msg, 1)
	if subscription, err := b.conn.ChanSubscribe(b.namespace.VerdictFilter(thread, key), hints); err == nil {
		defer func() { _ = subscription.Unsubscribe() }() // fails only on a closed connection
	}
	const soon, rarely = 500 * time.Microsecond, 250 * time.Millisecond
	for pause, deadline := rarely, time.Now().Add(wait); ; pause = min(2*pause, rarely) {
		out, exists, err := b.Verdict(ctx, thread, key)
		if exists {
			err = b.hideEarlierCodes(ctx, out)
			return out, err == nil, err
		}
		if err != nil || !time.Now().Before(deadline) {
			return out, false, err
		}
		select {
		case <-hints:
			pause = soon
		case <-time.After(min(pause, time.Until(deadline))):
		case <-ctx.Done():
			return out, false, ctx.Err()
		}
	}
}

// Stored is an output with its place in the stream.
type Stored struct {
	wire.Output
	Sequence uint64
	Body     []byte
}

// NextOutput returns the first output after a sequence, of one type and one
// thread; either may be empty for all. It returns nil if there is none, and
// passes over what no gate wrote.
func (b *Bus) NextOutput(ctx context.Context, t events.Type, thread string, after uint64) (*Stored, error) {
	for {
		message, err := b.next(ctx, b.out, b.outFilter(t, thread), after+1)
		if message == nil {
			return nil, err
		}
		if out, err := wire.DecodeOutput(message.Data); err == nil {
			return &Stored{Output: out, Sequence: message.Sequence, Body: message.Data}, nil
		}
		after = message.Sequence
	}
}

func (b *Bus) outFilter(t events.Type, thread string) string {
	return b.subject("out." + cmp.Or(wire.Verb(t), "*") + "." + cmp.Or(events.EscapeThread(thread), "*") + ".*.*")
}

// ReadOutputs visits the stored outputs after a sequence, and returns the last
// sequence that it read.
func (b *Bus) ReadOutputs(ctx context.Context, after uint64, visit func(wire.Output)) (uint64, error) {
	for {
		stored, err := b.NextOutput(ctx, "", "", after)
		if stored == nil {
			return after, err
		}
		visit(stored.Output)
		after = stored.Sequence
	}
}
