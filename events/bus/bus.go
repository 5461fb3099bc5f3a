// Package bus is the gate's client of NATS JetStream: its streams, ordered
// reads of the input, and writes that can happen only once.
package bus

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// requestTimeout bounds each wait for the server.
const requestTimeout = 5 * time.Second

// Bus is one namespace's streams on a connection.
type Bus struct {
	conn       *nats.Conn
	js         jetstream.JetStream
	namespace  events.Namespace
	partitions int
	gets       chan struct{}
	outage     outage
	writes     writer
	versions   versions
	chosen     map[string]Size // by stream

	in, out, facts, sends jetstream.Stream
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
	}, append(options, privateInbox)...)...)
	if err != nil {
		if parse, ok := errors.AsType[*url.Error](err); ok {
			err = parse.Err // its text would repeat the password
		}
		return nil, fmt.Errorf("cannot reach NATS at %s: %w", withoutLogin(address), err)
	}
	return conn, nil
}

// InboxPrefix is where replies to a user go, so that a server can keep one user from reading another's.
func InboxPrefix(user string) string { return "_INBOX." + events.EscapeThread(user) }

func privateInbox(o *nats.Options) error {
	user := o.User
	if address, err := url.Parse(append(o.Servers, o.Url)[0]); err == nil && address.User != nil {
		if _, named := address.User.Password(); named { // without a password it is a token
			user = address.User.Username()
		}
	}
	if user != "" && o.InboxPrefix == "" {
		o.InboxPrefix = InboxPrefix(user)
	}
	return nil
}

func withoutLogin(addresses string) string {
	list := strings.Split(addresses, ",")
	for i, address := range list {
		list[i] = address[strings.LastIndexByte(address, '@')+1:]
	}
	return strings.Join(list, ",")
}

// Dial returns a bus that can only publish and ask, which needs no right to look at the streams.
func Dial(conn *nats.Conn, namespace events.Namespace) (*Bus, error) {
	if err := namespace.Validate(); err != nil {
		return nil, err
	}
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(requestTimeout))
	return &Bus{conn: conn, js: js, namespace: namespace, gets: make(chan struct{}, getsAtOnce)}, err
}

// Conn is the connection under the bus.
func (b *Bus) Conn() *nats.Conn { return b.conn }

// Namespace is the prefix of the bus's subjects.
func (b *Bus) Namespace() events.Namespace { return b.namespace }

// Partitions is the number of partitions that the input stream was made with.
func (b *Bus) Partitions() int { return b.partitions }
