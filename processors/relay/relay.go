// Package relay posts deliveries and attention events to webhooks.
package relay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/lane"
)

// Relay is a set of durable consumers, ready to run.
type Relay struct {
	tasks    []func(context.Context) error
	closers  []func()
	log      zerolog.Logger
	receipts *prometheus.CounterVec
	holdups  prometheus.Counter

	refusedHooks *prometheus.GaugeVec

	bus       *bus.Bus
	consumers []string

	mu         sync.Mutex
	lastWarned time.Time
}

// New joins the relay's consumers, so that whatever is published from now on
// will be relayed. It takes its name from config, not from where.
func New(ctx context.Context, config *Config, where lane.Config, log zerolog.Logger, metrics prometheus.Registerer) (*Relay, error) {
	r := &Relay{log: log, receipts: promauto.With(metrics).NewCounterVec(prometheus.CounterOpts{
		Namespace: "tacet", Name: "relay_receipts_total", Help: "Receipts that this relay published.",
	}, []string{"status"})}
	// An alert on the rate of a series misses its first event unless it starts at zero.
	for _, status := range []events.ReceiptStatus{events.ReceiptConfirmed, events.ReceiptFailed, events.ReceiptUnknown} {
		r.receipts.WithLabelValues(string(status))
	}
	r.holdups = promauto.With(metrics).NewCounter(prometheus.CounterOpts{
		Namespace: "tacet", Name: "relay_holdups_total", Help: "Failures of the bus, the gate or an attention hook that made this relay wait.",
	})
	r.refusedHooks = promauto.With(metrics).NewGaugeVec(prometheus.GaugeOpts{
		Namespace: "tacet", Name: "relay_hook_refused", Help: "1 while an attention hook refuses requests for good, as with a 410.",
	}, []string{"hook"})
	where.Name = config.Name
	if err := r.join(ctx, config, where); err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

func (r *Relay) join(ctx context.Context, config *Config, where lane.Config) error {
	conn, err := bus.Connect(where.URL, where.NATS...)
	if err != nil {
		return err
	}
	r.closers = append(r.closers, conn.Close)
	if r.bus, err = bus.Open(ctx, conn, where.Namespace); err != nil {
		return err
	}
	return cmp.Or(r.joinDeliveries(ctx, config, where), r.joinAttention(ctx, config))
}

// Ready returns why the relay cannot read its work now, or nil.
func (r *Relay) Ready(ctx context.Context) error {
	if !r.bus.Conn().IsConnected() {
		return errors.New("NATS is not connected")
	}
	js, err := jetstream.New(r.bus.Conn(), jetstream.WithDefaultTimeout(2*time.Second))
	if err != nil {
		return err
	}
	for _, name := range r.consumers {
		if _, err := js.Consumer(ctx, r.bus.Namespace().OutStream(), name); err != nil {
			return fmt.Errorf("consumer %q: %w", name, err)
		}
	}
	return nil
}

func (r *Relay) joinDeliveries(ctx context.Context, config *Config, where lane.Config) error {
	if len(config.Channels) == 0 {
		return nil
	}
	client, err := lane.Connect(where)
	if err != nil {
		return err
	}
	r.closers = append(r.closers, client.Close)
	routes := map[string]lane.Route{}
	for name, c := range config.Channels {
		routes[name] = lane.Route{
			Send: newEndpoint(c.Webhook, c.ContentType).deliver, Idempotent: c.Idempotent, Timeout: c.Timeout, RetryFor: c.RetryFor, AtOnce: c.AtOnce,
		}
	}
	sender, err := client.NewSender(ctx, lane.SenderConfig{Routes: routes, OnReceipt: r.noteReceipt, OnError: r.warn, OnUnrouted: r.noteUnrouted})
	r.tasks, r.consumers = append(r.tasks, sender.Run), append(r.consumers, config.Name)
	return err
}

func (r *Relay) joinAttention(ctx context.Context, config *Config) error {
	for name, alerts := range config.Attention {
		a := &alerter{
			Alerts: alerts, name: config.Name + "-attention-" + name, endpoint: newEndpoint(alerts.Webhook, plainJSON),
			warn: r.warn, refusedGauge: r.refusedHooks.WithLabelValues(name),
		}
		if err := a.join(ctx, r.bus); err != nil {
			return err
		}
		r.tasks, r.consumers = append(r.tasks, a.run), append(r.consumers, a.name)
	}
	return nil
}

func (r *Relay) close() {
	for _, release := range r.closers {
		release()
	}
}

// Run relays until the context ends, and then finishes the requests in flight.
func (r *Relay) Run(ctx context.Context) error {
	defer r.close()
	group, ctx := errgroup.WithContext(ctx)
	for _, task := range r.tasks {
		group.Go(func() error { return task(ctx) })
	}
	return group.Wait()
}

func (r *Relay) noteReceipt(d *lane.Delivery, receipt events.Receipt) {
	r.receipts.WithLabelValues(string(receipt.Status)).Inc()
	// An endpoint's own words may quote the message, so they stay out of the default log.
	r.log.Debug().Str("id", d.Key).Str("status", string(receipt.Status)).Str("detail", receipt.Detail).Msg("receipt")
	if receipt.Status != events.ReceiptConfirmed {
		r.log.Warn().Str("id", d.Key).Str("channel", d.Channel).Str("status", string(receipt.Status)).Msg("a delivery was not confirmed")
	}
}

func (r *Relay) noteUnrouted(d *lane.Delivery) {
	if r.mayWarn() {
		r.log.Warn().Str("id", d.Key).Str("channel", d.Channel).Msg("this relay leaves the delivery's channel to another sender")
	}
}

func (r *Relay) warn(err error) {
	r.holdups.Inc()
	if r.mayWarn() {
		r.log.Warn().Err(err).Msg("the relay is held up")
	}
}

// mayWarn keeps one outage, met by every thread, to a line every few seconds.
func (r *Relay) mayWarn() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.lastWarned) < 5*time.Second {
		return false
	}
	r.lastWarned = time.Now()
	return true
}
