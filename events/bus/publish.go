package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// ErrNotStored means that the bus certainly did not take an event. After any
// other error from a publish, nobody knows.
var ErrNotStored = errors.New("the event was not stored")

// Publish checks an input event and stores it. An event that the gate would
// not heed gives a *wire.Fault.
func Publish[T any](ctx context.Context, b *Bus, event *events.Event[T]) error {
	message, err := route(event)
	if err != nil {
		return err
	}
	return b.Store(ctx, message)
}

func route[T any](event *events.Event[T]) (wire.Message, error) {
	body, err := wire.Encode(event)
	if err != nil {
		return wire.Message{}, err
	}
	message, in := wire.Route(nil, body)
	if fault := in.Refusal(); fault != nil {
		return message, fault
	}
	return message, nil
}

// Store publishes routed events, in order, and returns once all are stored.
func (b *Bus) Store(ctx context.Context, messages ...wire.Message) error {
	if !b.conn.IsConnected() {
		return fmt.Errorf("%w: NATS is not connected", ErrNotStored)
	}
	writes := make([]*Write, len(messages))
	for i, m := range messages {
		subject := b.subject("control." + m.Verb)
		if m.ThreadToken != "" {
			subject = b.subject("in." + m.Verb + "." + m.ThreadToken)
		}
		writes[i] = b.start(&nats.Msg{Subject: subject, Header: m.Header, Data: m.Body})
	}
	if err := settled(ctx, writes...); err != nil {
		return fmt.Errorf("publish to NATS: %w", err)
	}
	var refusals int
	var first error
	for _, write := range writes {
		if write.err != nil && first == nil {
			first = fmt.Errorf("publish to NATS: %w", write.err)
		}
		if write.refused {
			refusals++
		}
	}
	if first != nil && refusals == len(writes) {
		return fmt.Errorf("%w: %w", ErrNotStored, first)
	}
	return first
}

// Tick wakes threads whose deadlines are due.
func (b *Bus) Tick(ctx context.Context, threads []string, now time.Time) (err error) {
	messages := make([]wire.Message, len(threads))
	for i, thread := range threads {
		messages[i], err = route(&events.Event[struct{}]{
			Type: events.TypeTick, ID: fmt.Sprint("tick-", now.UnixMilli()), Source: wire.GateSource, Subject: thread,
		})
		if err != nil {
			return err
		}
	}
	return b.Store(ctx, messages...)
}
