package relay

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events/wire"
)

const (
	alertTimeout = 10 * time.Second
	alertAckWait = 3 * alertTimeout
	// largestGroup is the most attention events in one request.
	largestGroup = 200
)

// alerter posts one route's attention events. Telling the team twice is better
// than not at all, so it tries again after any failure, for as long as it takes.
type alerter struct {
	Alerts
	name     string
	endpoint *endpoint
	bus      *bus.Bus
	consumer jetstream.Consumer
	next     uint64 // where to start again if the consumer is deleted
	warn     func(error)
}

func (a *alerter) join(ctx context.Context) error {
	consumer, err := a.bus.Durable(ctx, a.name, events.TypeAttention, alertAckWait+a.GroupFor, a.next)
	if err == nil {
		info := consumer.CachedInfo()
		a.consumer, a.next = consumer, max(info.AckFloor.Stream+1, info.Config.OptStartSeq)
	}
	return err
}

func (a *alerter) run(ctx context.Context) error {
	for {
		if err := a.read(ctx); err != nil {
			a.warn(err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Second):
			_ = a.join(ctx) // the next read reports it
		}
	}
}

func (a *alerter) read(ctx context.Context) error {
	messages, err := a.consumer.Messages(jetstream.PullMaxMessages(largestGroup), jetstream.PullExpiry(4*time.Second))
	if err != nil {
		return fmt.Errorf("read attention: %w", err)
	}
	defer messages.Stop()
	for ctx.Err() == nil {
		held, items, err := a.gather(ctx, messages)
		if err != nil {
			return err
		}
		posted := len(items) > 0 && a.post(ctx, held, items)
		for _, message := range held {
			// A lost word to the server costs a redelivery.
			if posted {
				_ = message.Ack()
				if meta, err := message.Metadata(); err == nil {
					a.next = max(a.next, meta.Sequence.Stream+1)
				}
			} else {
				_ = message.Nak()
			}
		}
	}
	return nil
}

// gather waits for an event, and then for those that come soon after it.
func (a *alerter) gather(ctx context.Context, messages jetstream.MessagesContext) (held []jetstream.Msg, items []wire.Output, err error) {
	for window := ctx; len(items) < largestGroup; {
		message, err := messages.Next(jetstream.NextContext(window))
		switch {
		case err != nil && window.Err() != nil:
			return held, items, nil
		case err != nil:
			return nil, nil, fmt.Errorf("read attention: %w", err)
		}
		out, err := wire.DecodeOutput(message.Data())
		if err != nil || !a.wants(out) {
			_ = message.Ack()
			continue
		}
		if held = append(held, message); !slices.ContainsFunc(items, func(o wire.Output) bool { return o.Key == out.Key }) {
			items = append(items, out)
		}
		if len(held) == 1 {
			var cancel context.CancelFunc
			window, cancel = context.WithTimeout(ctx, a.GroupFor)
			defer cancel()
		}
	}
	return held, items, nil
}

func (a *alerter) wants(out wire.Output) bool {
	item := out.Attention
	return item != nil && allows(a.Kinds, item.Kind) && allows(a.Severities, item.Severity) && allows(a.Statuses, item.Status)
}

func allows[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}

// post reports whether the hook took the group before the context ended.
func (a *alerter) post(ctx context.Context, held []jetstream.Msg, items []wire.Output) bool {
	id, body := alertID(items), alertBody(items)
	for pause := 250 * time.Millisecond; ; pause = min(2*pause, alertTimeout) {
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), alertTimeout)
		r, err := a.endpoint.post(attempt, id, body)
		cancel()
		if err == nil && r.status < http.StatusMultipleChoices {
			return true
		} else if err == nil {
			err = fmt.Errorf("it answered %d", r.status)
		}
		a.warn(fmt.Errorf("the attention hook %s: %w", a.name, err))
		for _, message := range held {
			_ = message.InProgress()
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(max(pause, min(r.retryAfter, alertTimeout))):
		}
	}
}
