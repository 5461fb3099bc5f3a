package redisstore

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/redis/go-redis/v9"
)

// link is a connection that does nothing but wait, so that a server that stops is noticed at once.
type link struct {
	client   *redis.Client
	held, up atomic.Bool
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
		// A server that refuses the command is not asked again. It only costs the gate a round trip.
		_, refused := errors.AsType[redis.Error](err)
		l.held.Store(refused && !redis.IsLoadingError(err))
	}()
}

// Linked implements state.Linker. A cluster has many servers to lose, and is never linked.
func (s *Store) Linked() bool { return s.link.up.Load() }
