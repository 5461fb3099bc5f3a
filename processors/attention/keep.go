package attention

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

const (
	// The keeper rests for restFactor times as long as it worked, within these limits.
	shortestRest, longestRest = 250 * time.Millisecond, 30 * time.Second
	restFactor                = 10
	// lastSave is how long a gate that is stopping may take to save the newest items.
	lastSave = 2 * time.Second
	// saveEvery is how many events the keeper holds before it saves them.
	saveEvery = 20_000
	// bookmarkEvery is how many verdicts move the bookmark with no attention among them.
	bookmarkEvery = 2000
	atOnce        = 8 // requests to the server
)

// Keep saves the open items until the context ends. Any number of workers may run it at once.
func Keep(ctx context.Context, b *bus.Bus, log zerolog.Logger) {
	k := keeper{bus: b}
	var logged string
	for ctx.Err() == nil {
		began := time.Now()
		err := k.catchUp(ctx)
		rest := min(max(restFactor*time.Since(began), shortestRest), longestRest)
		switch {
		case err == nil:
			logged = ""
		case errors.Is(err, errStuck) && err.Error() != logged:
			logged = err.Error()
			log.Error().Err(err).Msg("open attention items are not all being saved, and those that are not will leave the queue when they age out")
		case !errors.Is(err, errStuck): // the gate reports an outage itself
			rest = time.Second
			log.Debug().Err(err).Msg("cannot save the open attention items yet")
		}
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastSave)
	defer cancel()
	_ = k.catchUp(ctx) // the next gate to start goes on from the bookmark
}

// errStuck marks a record that cannot be saved until a person steps in.
var errStuck = errors.New("a record of the attention queue cannot be saved")

type keeper struct {
	bus *bus.Bus
	end events.Position // of the output, when all was last saved

	// For one pass.
	bookmark bus.Revised
	unsaved  map[string][]change // by bucket
}

// catchUp takes the attention events since the bookmark into the buckets.
func (k *keeper) catchUp(ctx context.Context) error {
	output, err := k.bus.OutputEnd(ctx)
	end := output.Last
	if err != nil || end.Equal(k.end) {
		return err
	}
	var mark record
	mark, k.bookmark, err = load(ctx, k.bus, bookmarkTopic, bookmarkName)
	if err != nil {
		return stuckIfUnreadable(err)
	}
	k.unsaved = map[string][]change{}
	seen := 0
	err = k.bus.ScanAttention(ctx, "", mark.Through, end.Sequence, func(out wire.Output, at events.Position) error {
		bucket := bucketOf(out.Thread)
		k.unsaved[bucket] = append(k.unsaved[bucket], changeOf(out, at))
		seen++
		if seen%saveEvery != 0 {
			return nil
		}
		if err := k.save(ctx, at); !errors.Is(err, errStuck) { // the other buckets go on
			return err
		}
		return nil
	})
	if err == nil && (seen > 0 || end.Sequence >= mark.Through.Sequence+bookmarkEvery) {
		err = k.save(ctx, end)
	}
	if err == nil {
		k.end = end
	}
	return err
}

// save writes the buckets that have changed, and moves the bookmark once none is left behind.
func (k *keeper) save(ctx context.Context, through events.Position) error {
	var mu sync.Mutex
	var writes errgroup.Group
	writes.SetLimit(atOnce)
	left := map[string][]change{}
	for bucket, changes := range k.unsaved {
		writes.Go(func() error {
			err := k.saveBucket(ctx, bucket, changes)
			if err != nil {
				mu.Lock()
				defer mu.Unlock()
				left[bucket] = changes
			}
			return err
		})
	}
	err := writes.Wait()
	k.unsaved = left
	if err != nil {
		return err
	}
	// If another worker has moved the bookmark, its place is as good as ours.
	if _, err := k.swap(k.bookmark, record{Format: format, Through: through}); err != nil {
		return err
	}
	mark, stored, err := load(ctx, k.bus, bookmarkTopic, bookmarkName)
	if err == nil && mark.Through.Equal(through) {
		k.bookmark = stored
	}
	return stuckIfUnreadable(err)
}

func (k *keeper) saveBucket(ctx context.Context, bucket string, changes []change) error {
	for {
		r, stored, err := load(ctx, k.bus, bucketTopic, bucket)
		if err != nil {
			return stuckIfUnreadable(err)
		}
		// It is saved even if its items are the same, or a slower worker could open a resolved one again.
		changed := r.apply(changes)
		if !changed {
			return nil
		}
		if saved, err := k.swap(stored, r); saved || err != nil {
			return err
		}
	}
}

func (k *keeper) swap(old bus.Revised, r record) (bool, error) {
	value, err := json.Marshal(r)
	if err != nil {
		return false, err
	}
	saved, err := k.bus.SwapNote(old, value)
	if errors.Is(err, nats.ErrMaxPayload) {
		return false, fmt.Errorf("%w: %s has more open items than one NATS message holds; acknowledge some", errStuck, old.Subject)
	}
	return saved, err
}

func stuckIfUnreadable(err error) error {
	if isUnreadable(err) {
		return fmt.Errorf("%w: %w", errStuck, err)
	}
	return err
}
