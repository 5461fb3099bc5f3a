package lane

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// Delivery is a draft that the gate has let through.
type Delivery struct {
	Verdict
	// Event is the deliver event as it is stored.
	Event []byte
}

// Result is what came of one attempt to send. The zero Result is unknown.
type Result struct {
	status      events.ReceiptStatus
	providerID  string
	detail      string
	retry       bool
	thisAttempt bool
	after       time.Duration
}

// Confirmed says that the provider was seen to take the message, and gave it
// this id. With no id there is no evidence, and the outcome is unknown.
func Confirmed(providerID string) Result {
	if providerID == "" {
		return Unproven("the provider gave no id for the message")
	}
	return Result{status: events.ReceiptConfirmed, providerID: providerID}
}

// Failed says that the message was certainly not sent, and never can be.
func Failed(why string) Result { return Result{status: events.ReceiptFailed, detail: why} }

// Rejected says that this attempt certainly sent nothing, and that another would
// fare no better. Unlike Failed, it says nothing of earlier attempts.
func Rejected(why string) Result {
	return Result{status: events.ReceiptFailed, detail: why, thisAttempt: true}
}

// Refused says that the message was certainly not sent, and may be tried again:
// a refused connection, or a 429. A zero wait leaves the pace to the sender.
func Refused(why string, wait time.Duration) Result {
	return Result{status: events.ReceiptFailed, detail: why, retry: true, after: wait}
}

// Unknown says that the message may have been sent: a timeout, or a dropped
// connection. It is tried again only on an idempotent route.
func Unknown(why string) Result {
	return Result{status: events.ReceiptUnknown, detail: why, retry: true}
}

// Unproven says that the provider answered, but gave no evidence that it took
// the message. It is never tried again; a later receipt can settle it.
func Unproven(why string) Result { return Result{status: events.ReceiptUnknown, detail: why} }

// Route is how one channel is sent.
type Route struct {
	// Send makes one attempt. It is called for one delivery of a thread at a time.
	Send func(context.Context, *Delivery) Result
	// Idempotent declares that sending the same Key twice sends one message.
	Idempotent bool
	// Timeout bounds an attempt. The default is 15 seconds.
	Timeout time.Duration
	// RetryFor is how long to go on trying before the team is told, by a failed
	// receipt. The default is 10 minutes.
	RetryFor time.Duration
	// AtOnce bounds the attempts in flight, across threads; essential drafts
	// do not count. The default is 256.
	AtOnce int
}

// AnyChannel is the key of the route for channels that no sender names, and for deliveries with no channel.
const AnyChannel = bus.AnyChannel

// SenderConfig describes a sender.
type SenderConfig struct {
	// Routes are by channel. Deliveries on other channels are left to
	// senders of other names. A name can gain channels, but not lose them.
	Routes map[string]Route
	// These, if set, are for logs and metrics. They may be called concurrently.
	OnReceipt  func(*Delivery, events.Receipt)
	OnUnrouted func(*Delivery)
	OnError    func(error)
}

// NewSender joins the durable consumer named after the client, which any number
// of processes may share. A name that is new starts now, and sends no history.
// A sender needs the rights to read the gate's streams.
func (c *Client) NewSender(ctx context.Context, config SenderConfig) (*Sender, error) {
	if len(config.Routes) == 0 {
		return nil, errors.New("a sender needs at least one route")
	}
	s := &Sender{client: c, config: config, routes: map[string]*route{}, threads: map[string]*queue{}}
	s.intake.room = make(chan struct{}, 1)
	for channel, r := range config.Routes {
		if r.Send == nil {
			return nil, fmt.Errorf("the route for %q has no Send", channel)
		}
		r.Timeout, r.RetryFor = cmp.Or(r.Timeout, 15*time.Second), cmp.Or(r.RetryFor, 10*time.Minute)
		s.routes[strings.ToLower(channel)] = &route{Route: r, slots: make(chan struct{}, cmp.Or(max(r.AtOnce, 0), 256))}
	}
	var err error
	if s.bus, err = c.openStreams(ctx); err != nil {
		return nil, err
	}
	return s, s.join(ctx)
}

func (s *Sender) join(ctx context.Context) (err error) {
	if s.consumer, err = s.bus.Durable(ctx, s.client.name, events.TypeDeliver, redeliverAfter, s.report); err != nil {
		return err
	}
	if err := s.checkChannels(ctx); err != nil {
		return err
	}
	if err := s.bus.NoteSender(ctx); err != nil {
		s.report(err) // the gate also finds a sender by its consumer, and by its claims
	}
	channels, _ := json.Marshal(slices.Sorted(maps.Keys(s.routes))) // text always encodes
	return s.consumer.SetLabel(ctx, bus.ChannelsLabel, string(channels))
}
