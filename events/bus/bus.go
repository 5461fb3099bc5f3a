// Package bus is the gate's client of NATS JetStream: its streams, ordered
// reads of the input, and writes that can happen only once.
package bus

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// requestTimeout bounds each wait for the server.
const requestTimeout = 5 * time.Second

// Bus is one namespace's streams on a connection.
type Bus struct {
	conn       *nats.Conn
	js         jetstream.JetStream
	namespace  events.Namespace
	partitions int

	in, out, facts jetstream.Stream
}

// Connect dials NATS and keeps redialling for as long as the connection is open.
func Connect(address string, options ...nats.Option) (*nats.Conn, error) {
	conn, err := nats.Connect(address, append([]nats.Option{
		nats.Name("tacet"),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(250 * time.Millisecond),
		nats.PingInterval(2 * time.Second),
		// A write that waited out an outage would be stale; let it fail instead.
		nats.ReconnectBufSize(-1),
		// Every error that matters also fails a call; the default handler would print them.
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}),
	}, options...)...)
	if err != nil {
		if parse, ok := errors.AsType[*url.Error](err); ok {
			err = parse.Err // its text would repeat the password
		}
		return nil, fmt.Errorf("cannot reach NATS at %s: %w", withoutLogin(address), err)
	}
	return conn, nil
}

func withoutLogin(addresses string) string {
	list := strings.Split(addresses, ",")
	for i, address := range list {
		list[i] = address[strings.LastIndexByte(address, '@')+1:]
	}
	return strings.Join(list, ",")
}

func newBus(conn *nats.Conn, namespace events.Namespace) (*Bus, error) {
	if err := namespace.Validate(); err != nil {
		return nil, err
	}
	js, err := jetstream.New(conn,
		jetstream.WithDefaultTimeout(requestTimeout),
		jetstream.WithPublishAsyncTimeout(requestTimeout),
		jetstream.WithPublishAsyncMaxPending(1<<16))
	return &Bus{conn: conn, js: js, namespace: namespace}, err
}

// Conn is the connection under the bus.
func (b *Bus) Conn() *nats.Conn { return b.conn }

// Namespace is the prefix of the bus's subjects.
func (b *Bus) Namespace() events.Namespace { return b.namespace }

// Partitions is the number of partitions that the input stream was made with.
func (b *Bus) Partitions() int { return b.partitions }

// Publish stores an input event, and returns its sequence.
func Publish[T any](ctx context.Context, b *Bus, event *events.Event[T]) (uint64, error) {
	message, err := inputMessage(b, event)
	if err != nil {
		return 0, err
	}
	ack, err := b.js.PublishMsg(ctx, message)
	if err != nil {
		return 0, fmt.Errorf("publish to %s: %w", message.Subject, err)
	}
	return ack.Sequence, nil
}

// Tick wakes threads whose deadlines are due.
func (b *Bus) Tick(threads []string, now time.Time) error {
	writes := make([]Write, 0, len(threads))
	for _, thread := range threads {
		message, err := inputMessage(b, &events.Event[struct{}]{
			Type: events.TypeTick, ID: fmt.Sprint("tick-", now.UnixMilli()), Source: wire.GateSource, Subject: thread,
		})
		if err != nil {
			return err
		}
		writes = append(writes, b.start(message))
	}
	for _, write := range writes {
		if _, err := write.Wait(); err != nil {
			return err
		}
	}
	return nil
}

func inputMessage[T any](b *Bus, event *events.Event[T]) (*nats.Msg, error) {
	subject := b.namespace.ControlSubject(event.Type)
	if event.Subject != "" {
		subject = b.namespace.InSubject(event.Type, event.Subject)
	}
	body, err := wire.Encode(event)
	if len(body) > events.MaxEventBytes {
		return nil, fmt.Errorf("the event is %d bytes long; the limit is %d", len(body), events.MaxEventBytes)
	}
	return &nats.Msg{Subject: subject, Header: nats.Header{contentType: {structuredJSON}}, Data: body}, err
}

const (
	contentType    = "Content-Type"
	structuredJSON = "application/cloudevents+json"
)

// next returns the first message from a sequence on whose subject matches, or nil.
func next(ctx context.Context, stream jetstream.Stream, filter string, from uint64) (*jetstream.RawStreamMsg, error) {
	return orNil(stream.GetMsg(ctx, max(from, 1), jetstream.WithGetMsgSubject(filter)))
}

// each visits, in order, the messages from a sequence on whose subject matches.
func each(ctx context.Context, stream jetstream.Stream, filter string, from uint64, visit func(*jetstream.RawStreamMsg) error) error {
	for {
		message, err := next(ctx, stream, filter, from)
		if err != nil || message == nil {
			return err
		}
		if err := visit(message); err != nil {
			return err
		}
		from = message.Sequence + 1
	}
}

func orNil(message *jetstream.RawStreamMsg, err error) (*jetstream.RawStreamMsg, error) {
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("read from NATS: %w", err)
	}
	return message, nil
}
