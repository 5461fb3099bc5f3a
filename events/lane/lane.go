// Package lane is what a lane or a sender imports to work behind the gate. It
// talks to NATS and pulls in no server.
package lane

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

var (
	// ErrNotStored means that the bus certainly did not take an event. After
	// any other failure of the bus nobody knows, and sending it again under the
	// same id is safe.
	ErrNotStored = bus.ErrNotStored
	// ErrUndecided means that a draft is stored, and will get its verdict later.
	ErrUndecided = errors.New("the draft is stored and not yet decided")
)

// Config says how to reach the gate, and as which lane.
type Config struct {
	// URL is the NATS server's. The default is the embedded one, on this machine.
	URL string
	// Name is the lane, and the source of its events. It is required.
	Name      string
	Namespace events.Namespace // default "tacet"
	// NATS holds options such as nats.UserCredentials and nats.RootCAs.
	NATS []nats.Option
}

// Client is one lane's connection. It is safe for concurrent use.
type Client struct {
	name string
	bus  *bus.Bus

	mu      sync.Mutex
	streams *bus.Bus // opened when first needed, since a lane may have no right to them
}

// Connect dials the bus, and redials by itself from then on. To start while the
// bus is down, add nats.RetryOnFailedConnect(true).
func Connect(config Config) (*Client, error) {
	if config.Name == "" {
		return nil, errors.New("a lane needs a Name")
	}
	conn, err := bus.Connect(cmp.Or(config.URL, nats.DefaultURL), config.NATS...)
	if err != nil {
		return nil, err
	}
	b, err := bus.Dial(conn, cmp.Or(config.Namespace, events.DefaultNamespace))
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &Client{name: config.Name, bus: b}, nil
}

// Close closes the connection.
func (c *Client) Close() { c.bus.Conn().Close() }

func (c *Client) openStreams(ctx context.Context) (*bus.Bus, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.streams == nil {
		opened, err := bus.Open(ctx, c.bus.Conn(), c.bus.Namespace())
		if err != nil {
			return nil, err
		}
		c.streams = opened
	}
	return c.streams, nil
}

// Event is something that happened on a thread.
type Event struct {
	Thread string
	// ID makes it safe to publish the event again. The default is random.
	ID   string
	Time time.Time // default: when the bus stores it
	Data events.Data
}

// Publish returns once the bus has stored the event. One that the gate could
// not read is refused here, with the field at fault. A person's message or an
// opt-out is stored all the same: cut to fit if it is too large, and with the
// team told if words were cut or it has another fault.
func (c *Client) Publish(ctx context.Context, e Event) error {
	if e.Data == nil {
		return errors.New("the event has no Data")
	}
	return bus.Publish(ctx, c.bus, &events.Event[events.Data]{
		Type: e.Data.EventType(), ID: cmp.Or(e.ID, rand.Text()), Source: c.name, Subject: e.Thread, Time: e.Time, Data: e.Data,
	})
}

// PublishCloudEvent is Publish for an event made with the CloudEvents SDK.
func (c *Client) PublishCloudEvent(ctx context.Context, e event.Event) error {
	body, err := e.MarshalJSON()
	if err != nil {
		return fmt.Errorf("encode the event: %w", err)
	}
	message, in := wire.Route(nil, body)
	if fault := in.Refusal(); fault != nil {
		return fault
	}
	return c.bus.Store(ctx, message)
}

// Thread asks what a draft would meet, so that a lane can save the model call.
// It reflects every event that has been acknowledged.
func (c *Client) Thread(ctx context.Context, thread string) (*events.Advice, error) {
	return c.ThreadOn(ctx, thread, "")
}

// ThreadOn is Thread for a channel other than the thread's last.
func (c *Client) ThreadOn(ctx context.Context, thread, channel string) (*events.Advice, error) {
	if thread == "" {
		return nil, errors.New("the thread has no name")
	}
	return c.bus.AskAdvice(ctx, thread, events.AdviceRequest{Lane: c.name, Channel: channel})
}
