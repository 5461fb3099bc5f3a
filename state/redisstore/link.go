package redisstore

import (
	"context"
	"crypto/tls"
	"net"
	"sync/atomic"

	"github.com/redis/go-redis/v9"
)

// link is a connection that does nothing but wait, so that a server that stops is noticed at once.
type link struct {
	client   *redis.Client
	socket   atomic.Pointer[net.Conn] // the last one dialled, beneath any TLS
	held, up atomic.Bool
}

func newLink(options redis.Options) *link {
	l := &link{}
	options.PoolSize, options.MinIdleConns = 1, 0
	dial := redis.NewDialer(&options)
	options.Dialer = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		socket := conn
		if secure, is := conn.(*tls.Conn); is {
			socket = secure.NetConn()
		}
		l.socket.Store(&socket)
		return conn, nil
	}
	l.client = redis.NewClient(&options)
	return l
}

// hold makes the connection if there is none. It blocks on a list that nobody writes.
func (l *link) hold(key string) {
	if !l.held.CompareAndSwap(false, true) {
		return
	}
	go func() {
		ctx := context.Background() // closing the client ends the wait
		err := l.client.Ping(ctx).Err()
		if err == nil {
			l.up.Store(true)
			err = l.client.BLPop(ctx, 0, key).Err()
			l.up.Store(false)
		}
		// A server that forbids or lacks the command is not asked again. It only costs the gate a round trip.
		l.held.Store(isForbidden(err))
	}()
}

// Linked implements state.Linker. A cluster has many servers to lose, and is never linked.
func (s *Store) Linked() bool {
	// On a busy machine the kernel knows of a hang-up long before the waiting goroutine runs.
	return s.link.up.Load() && openAndSilent(*s.link.socket.Load())
}
