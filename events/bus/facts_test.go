package bus

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/tacet-gate/tacet/events"
)

func TestFollowingFactsEndsAndMissesNoneWhileTheyChange(t *testing.T) {
	b := provision(t, connect(t), "tacet")
	const threads = 200
	revisions := make([]uint64, threads)
	save := func(n int) {
		revisions[n] = valueOf(b.SwapFacts(fmt.Sprint("t", n), fmt.Append(nil, n), revisions[n]))
	}
	for n := range threads {
		save(n)
	}

	ctx, stop := context.WithCancel(t.Context())
	var writer sync.WaitGroup
	defer writer.Wait()
	defer stop()
	writer.Go(func() {
		// From the far end, so that records are replaced ahead of the reader.
		for n := 0; ctx.Err() == nil; n++ {
			save(threads - 1 - n%threads)
			valueOf(0, b.SaveNote("lane", "agent", nil))
		}
	})
	for range 5 {
		var place events.Position
		seen := map[string]bool{}
		err := b.FollowFacts(ctx, &place, func(f Revised) error {
			seen[string(f.Value)] = true
			return nil
		})
		if err != nil || len(seen) != threads {
			t.Fatalf("%d of %d threads were visited: %v", len(seen), threads, err)
		}
	}
}
