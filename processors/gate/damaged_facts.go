package gate

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

// threadIn is the name that a damaged record still holds, or empty. Its subject's hash vouches for it.
func (g *Gate) threadIn(damaged bus.Revised) string {
	if name := state.RecordThread(damaged.Value); g.bus.FactsSubject(name) == damaged.Subject {
		return name
	}
	return ""
}

// threadsOf names the threads of damaged records, by what is left of them, by the store or by the input.
func (g *Gate) threadsOf(ctx context.Context, damaged []bus.Revised) (names []string, err error) {
	unnamed := map[string]bool{}
	for _, record := range damaged {
		if name := g.threadIn(record); name != "" {
			names = append(names, name)
		} else {
			unnamed[record.Subject] = true
		}
	}
	for partition := range g.bus.Partitions() {
		if !slices.ContainsFunc(damaged, func(record bus.Revised) bool {
			return unnamed[record.Subject] && g.bus.IsFactsOf(record.Subject, partition)
		}) {
			continue
		}
		inStore, err := g.storedThreads(ctx, partition)
		if err != nil {
			return nil, err
		}
		inInput, err := g.bus.InputThreads(ctx, partition)
		if err != nil {
			return nil, err
		}
		names = append(names, slices.DeleteFunc(append(inStore, inInput...), func(name string) bool { return !unnamed[g.bus.FactsSubject(name)] })...)
	}
	return names, nil
}

func (g *Gate) storedThreads(ctx context.Context, partition int) ([]string, error) {
	return g.store.Due(ctx, partition, never.Add(-time.Hour), math.MaxInt32)
}
