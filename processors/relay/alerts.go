package relay

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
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
	consumer *bus.Durable
	warn     func(error)
}

func (a *alerter) join(ctx context.Context, b *bus.Bus) (err error) {
	a.consumer, err = b.Durable(ctx, a.name, events.TypeAttention, alertAckWait+a.GroupFor, a.warn)
	return err
}

func (a *alerter) run(ctx context.Context) error {
	for ctx.Err() == nil {
		if err := a.read(ctx); err != nil && ctx.Err() == nil && !errors.Is(err, bus.ErrInterrupted) {
			a.warn(fmt.Errorf("read attention: %w", err))
			select {
			case <-ctx.Done():
			case <-time.After(time.Second):
			}
		}
	}
	return nil
}

func (a *alerter) read(ctx context.Context) error {
	reading, err := a.consumer.Read(ctx, largestGroup)
	if err != nil {
		return err
	}
	defer reading.Close()
	for err == nil && ctx.Err() == nil {
		var held []jetstream.Msg
		var items []wire.Output
		held, items, err = a.gather(ctx, reading)
		posted := len(items) > 0 && err == nil && a.post(ctx, held, items)
		for _, message := range held {
			// A lost word to the server costs a redelivery. After an interruption, the sequence may be another event's.
			if posted && reading.Intact() {
				_ = message.Ack()
			} else {
				_ = message.Nak()
			}
		}
	}
	return err
}

// gather waits for an event, and then for those that come soon after it.
func (a *alerter) gather(ctx context.Context, reading *bus.Reading) (held []jetstream.Msg, items []wire.Output, err error) {
	for window := ctx; len(items) < largestGroup; {
		message, err := reading.Next(window)
		switch {
		case err != nil && window.Err() != nil:
			return held, items, nil
		case err != nil:
			return held, items, err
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
