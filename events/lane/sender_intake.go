package lane

import (
	"context"
	"sync/atomic"
)

// busyThreads is how many threads may be waiting on the bus or the gate before the sender takes no more.
const busyThreads = 128

// intake leaves a backlog in the stream, where it costs nothing. Each delivery
// that is taken must be kept alive, and enough of them would swamp the bus.
type intake struct {
	busy atomic.Int32
	room chan struct{}
}

func (i *intake) enter() { i.busy.Add(1) }

func (i *intake) leave() {
	i.busy.Add(-1)
	select {
	case i.room <- struct{}{}:
	default:
	}
}

// aside does not count a thread while it waits on an endpoint, which must hold up no other.
func aside[T any](i *intake, wait func() T) T {
	i.leave()
	defer i.enter()
	return wait()
}

func (i *intake) awaitRoom(ctx context.Context) {
	for i.busy.Load() >= busyThreads && ctx.Err() == nil {
		select {
		case <-i.room:
		case <-ctx.Done():
		}
	}
}
