package relay

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// mostRefused leaves room for new events, even in a consumer that may hold only 1,000.
const mostRefused = 500

// refusedEvents holds what a hook has refused for good, without trying it again. They are
// given back to be posted once the hook takes something, or when the relay starts again.
type refusedEvents struct {
	stop context.CancelFunc

	mu       sync.Mutex
	messages []jetstream.Msg
}

func keepRefused(ctx context.Context) *refusedEvents {
	r := &refusedEvents{}
	ctx, r.stop = context.WithCancel(ctx)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(alertTimeout):
			}
			r.mu.Lock()
			tell(r.messages, jetstream.Msg.InProgress)
			r.mu.Unlock()
		}
	}()
	return r
}

// add lets go of the oldest past the limit. They are still on the attention queue.
func (r *refusedEvents) add(messages []jetstream.Msg) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.messages = append(r.messages, messages...)
	excess := max(0, len(r.messages)-mostRefused)
	tell(r.messages[:excess], jetstream.Msg.Ack)
	r.messages = slices.Delete(r.messages, 0, excess)
}

func (r *refusedEvents) giveBack() {
	r.mu.Lock()
	defer r.mu.Unlock()
	tell(r.messages, jetstream.Msg.Nak)
	r.messages = nil
}

func (r *refusedEvents) close() {
	r.stop()
	r.giveBack()
}
