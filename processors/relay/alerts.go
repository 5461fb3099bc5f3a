package relay

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

const (
	alertTimeout = 10 * time.Second
	alertAckWait = 3 * alertTimeout
	// largestGroup is the most attention events in one request.
	largestGroup = 200
	// longestRetryAfter keeps a mistaken header from silencing a hook for days.
	longestRetryAfter = time.Hour

	refusedForGood = "refuses for good: "
)

// alerter posts one route's attention events. Telling the team twice is better than
// not at all, so it tries again after any failure that may pass, for as long as it takes.
type alerter struct {
	Alerts
	name         string
	endpoint     *endpoint
	consumer     *bus.Durable
	warn         func(error)
	refusedGauge prometheus.Gauge

	refusing bool // the hook's last answer was a refusal for good
}

func (a *alerter) join(ctx context.Context, b *bus.Bus) (err error) {
	if a.consumer, err = b.Durable(ctx, a.name, events.TypeAttention, alertAckWait+a.GroupFor, a.warn); err != nil {
		return err
	}
	trouble, err := a.consumer.Label(ctx, bus.TroubleLabel)
	a.setRefusing(strings.HasPrefix(trouble, refusedForGood))
	return err
}

func (a *alerter) setRefusing(refusing bool) {
	a.refusing = refusing
	if refusing {
		a.refusedGauge.Set(1)
	} else {
		a.refusedGauge.Set(0)
	}
}

// showTrouble leaves word for `tacet status`. An empty text clears it.
func (a *alerter) showTrouble(ctx context.Context, trouble string) {
	if trouble != "" {
		a.warn(fmt.Errorf("the attention hook %s %s", a.name, trouble))
	}
	if err := a.consumer.SetLabel(context.WithoutCancel(ctx), bus.TroubleLabel, wire.Clip(trouble, 256)); err != nil {
		a.warn(err)
	}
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
	kept := keepRefused(ctx)
	defer kept.close()
	for err == nil && ctx.Err() == nil {
		var held []jetstream.Msg
		var items []wire.Output
		held, items, err = a.gather(ctx, reading)
		result := interrupted
		if len(items) > 0 && err == nil {
			result = a.post(ctx, held, items)
		}
		switch {
		case result == interrupted || !reading.Intact(): // after an interruption, the sequence may be another event's
			tell(held, jetstream.Msg.Nak)
		case result == refused:
			kept.add(held)
		default:
			tell(held, jetstream.Msg.Ack)
			kept.giveBack()
		}
	}
	return err
}

// tell ignores failure: a lost word to the server costs a redelivery.
func tell(messages []jetstream.Msg, word func(jetstream.Msg) error) {
	for _, message := range messages {
		_ = word(message)
	}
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

// outcome is what came of posting a group.
type outcome int

const (
	interrupted outcome = iota
	taken
	refused
	skipped
)

// post tries until the hook takes the group or refuses it for good, or the context ends.
func (a *alerter) post(ctx context.Context, held []jetstream.Msg, items []wire.Output) outcome {
	id, body := alertID(items), alertBody(items)
	for pause := 250 * time.Millisecond; ; pause = min(2*pause, alertTimeout) {
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), alertTimeout)
		r, err := a.endpoint.post(attempt, id, body)
		cancel()
		switch {
		case err != nil:
			a.showTrouble(ctx, "is being tried again: "+err.Error())
		case r.status < http.StatusMultipleChoices:
			a.setRefusing(false)
			a.showTrouble(ctx, "")
			return taken
		case mayPass(r.status):
			a.showTrouble(ctx, "is being tried again: it "+a.endpoint.answered(r))
		case !a.refusing && blamesBody(r.status) && !slices.ContainsFunc(held, isFirstDelivery):
			// The hook takes other events, so these would keep it marked as refusing for ever.
			a.warn(fmt.Errorf("the attention hook %s %s again, so %d events are left to `tacet attention`", a.name, a.endpoint.answered(r), len(items)))
			a.showTrouble(ctx, "")
			return skipped
		default:
			a.setRefusing(true)
			a.showTrouble(ctx, refusedForGood+"it "+a.endpoint.answered(r))
			return refused
		}
		if !holdFor(ctx, held, max(pause, min(r.retryAfter, longestRetryAfter))) {
			return interrupted
		}
	}
}

// mayPass reports whether the same request may fare better later. Slack's 400, 403, 404 and 410 never do.
func mayPass(status int) bool {
	return status >= http.StatusInternalServerError ||
		slices.Contains([]int{http.StatusRequestTimeout, http.StatusConflict, http.StatusTooEarly, http.StatusTooManyRequests}, status)
}

func blamesBody(status int) bool {
	return status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge || status == http.StatusUnprocessableEntity
}

func isFirstDelivery(message jetstream.Msg) bool {
	meta, err := message.Metadata()
	return err != nil || meta.NumDelivered == 1
}

// holdFor waits, and keeps the events from being handed out again. It reports whether the whole time passed.
func holdFor(ctx context.Context, held []jetstream.Msg, wait time.Duration) bool {
	for ; wait > 0; wait -= alertTimeout {
		tell(held, jetstream.Msg.InProgress)
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(wait, alertTimeout)):
		}
	}
	return true
}
