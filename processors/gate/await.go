package gate

import (
	"context"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

// Await returns once the group has taken in the input event at a sequence, and
// has published all that came of it.
func Await(ctx context.Context, b *bus.Bus, store state.Store, sequence uint64) error {
	partitions, err := b.PartitionsOf(ctx, sequence)
	for pause := time.Millisecond; err == nil && len(partitions) > 0; pause = min(2*pause, 50*time.Millisecond) {
		checkpoint, _, loadErr := store.Load(ctx, partitions[0], nil)
		if err = loadErr; checkpoint.Sequence >= sequence {
			partitions = partitions[1:]
		} else if !sleep(ctx, pause) {
			err = ctx.Err()
		}
	}
	return err
}
