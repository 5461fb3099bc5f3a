package lane

import (
	"context"
	"maps"
	"slices"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// unbrokenRun is a stretch in which the consumer has handed every delivery to this process.
type unbrokenRun struct {
	from   uint64 // the stream's sequence at its start; zero if there is none
	handed uint64 // the consumer's count at its end
}

func (r *unbrokenRun) extend(meta *jetstream.MsgMetadata) {
	if meta.Sequence.Consumer != r.handed+1 {
		r.from = 0
	}
	// Only first deliveries come in the stream's order.
	if r.handed = meta.Sequence.Consumer; r.from == 0 && meta.NumDelivered == 1 {
		r.from = meta.Sequence.Stream
	}
}

// nextDelivery reads a thread's first delivery after a sequence, or gives nil.
// Another process may hold it, and then only a search of the stream finds it.
// That costs the server more the further behind the sender is, so a process
// that has been handed everything goes by what it holds.
func (s *Sender) nextDelivery(ctx context.Context, thread string, q *queue, after uint64) (*bus.Stored, error) {
	s.mu.Lock()
	if s.run.from != 0 && s.run.from <= after+1 && len(q.held) > 0 {
		after = slices.Min(slices.Collect(maps.Keys(q.held))) - 1
	}
	s.mu.Unlock()
	return s.bus.NextOutput(ctx, events.TypeDeliver, thread, after)
}
