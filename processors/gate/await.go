package gate

import (
	"context"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

// Await returns once the group has taken in every event of a thread that the
// bus has acknowledged, and has published all that came of them.
func Await(ctx context.Context, b *bus.Bus, store state.Store, thread string) error {
	_, err := currentValue(ctx, b, store, thread)
	return err
}

// currentValue is Await, also giving the stored thread.
func currentValue(ctx context.Context, b *bus.Bus, store state.Store, thread string) ([]byte, error) {
	last, err := b.LastInput(ctx, thread)
	if err != nil {
		return nil, err
	}
	for pause := 500 * time.Microsecond; ; pause = min(2*pause, 50*time.Millisecond) {
		checkpoint, values, err := store.Load(ctx, b.PartitionOf(thread), []string{thread})
		if err != nil {
			return nil, err
		} else if checkpoint.Sequence >= last {
			return values[0], nil
		}
		if !sleep(ctx, pause) {
			return nil, ctx.Err()
		}
	}
}
