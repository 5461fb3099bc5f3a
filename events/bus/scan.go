package bus

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// ErrStop ends a scan early, with no error, when a visitor returns it.
var ErrStop = errors.New("stop the scan")

// everything is the filter of a scan that leaves nothing out.
const everything = ">"

// Scan picks the events of a long read. Its zero value picks all.
type Scan struct {
	Type   events.Type
	Thread string
	Since  time.Time // by when the bus stored them
	// After and Through are sequences, of which the first is left out. Zero sets no bound.
	After, Through uint64
	// CatchUp reads past the end for as long as it takes to meet what has replaced a message. It needs an unfiltered scan.
	CatchUp bool
	// Follow goes on with new events until the context ends.
	Follow bool
	// Progress, if set, is told how many events have been read and how many remain.
	Progress func(read, left uint64)
}

// ScanOutputs visits verdicts and attention, oldest first. It passes over what no gate wrote.
func (b *Bus) ScanOutputs(ctx context.Context, s Scan, visit func(*Stored) error) error {
	filter := b.outFilter(s.Type, s.Thread)
	if s.Type == "" && s.Thread == "" {
		filter = everything
	}
	return b.scan(ctx, b.out, filter, s, func(m *storedMessage, _ nats.Header) error {
		if out, err := wire.DecodeOutput(m.Data); err == nil {
			return visit(&Stored{Output: out, Sequence: m.Sequence, Body: m.Data})
		}
		return nil
	})
}

// ScanInputs visits the events of threads, oldest first.
func (b *Bus) ScanInputs(ctx context.Context, s Scan, visit func(*wire.Input) error) error {
	filter := b.subject("in." + cmp.Or(wire.Verb(s.Type), "*") + "." + cmp.Or(events.EscapeThread(s.Thread), "*") + ".*")
	return b.scan(ctx, b.in, filter, s, func(m *storedMessage, header nats.Header) error {
		return visit(wire.FromBus(inputAt(m.Subject, header, m.Data, events.Position{Sequence: m.Sequence, StoredAt: m.Time.UTC()})))
	})
}

// Output finds a verdict or an attention event by its id alone, or gives nil.
func (b *Bus) Output(ctx context.Context, key string) (*Stored, error) {
	return b.storedOutput(ctx, query{LastOf: b.subject("out.*.*." + events.EscapeThread(key) + ".*")})
}

func (b *Bus) storedOutput(ctx context.Context, q query) (*Stored, error) {
	message, err := b.get(ctx, b.out, q)
	if message == nil {
		return nil, err
	}
	out, err := wire.DecodeOutput(message.Data)
	if err != nil {
		return nil, ErrForeign
	}
	return &Stored{Output: out, Sequence: message.Sequence, Body: message.Data}, nil
}

// ThreadOutputs reads a thread's verdicts and attention, oldest first. Each has
// a subject of its own, so the server's index finds them with no search of the stream.
func (b *Bus) ThreadOutputs(ctx context.Context, thread string) ([]wire.Output, error) {
	info, err := b.info(ctx, b.out, jetstream.WithSubjectFilter(b.outFilter("", thread)))
	if err != nil {
		return nil, err
	}
	var messages []*storedMessage
	for subject := range info.State.Subjects {
		message, err := b.get(ctx, b.out, query{LastOf: subject})
		if err != nil {
			return nil, err
		} else if message != nil {
			messages = append(messages, message)
		}
	}
	slices.SortFunc(messages, func(a, b *storedMessage) int { return cmp.Compare(a.Sequence, b.Sequence) })
	var outputs []wire.Output
	for _, message := range messages {
		if out, err := wire.DecodeOutput(message.Data); err == nil {
			outputs = append(outputs, out)
		}
	}
	return outputs, nil
}
