package gate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// spellingsPatience is how long a draft waits for the index before its partition reports trouble and starts again.
// It is short, since a worker that is told to stop waits for the drafts in hand.
const spellingsPatience = 3 * time.Second

// otherSpellings returns the other threads of a thread's address that may have a word on consent, as they stood
// at a place in the input. Each spelling hashes to its own partition, and that one may be behind or ahead.
func (g *Gate) otherSpellings(ctx context.Context, thread string, at events.Position, region string) (others []decide.Spelling, err error) {
	key := address.Key(thread)
	if key == "" {
		return nil, nil
	}
	if err := g.awaitIndex(ctx, at.Sequence); err != nil {
		return nil, fmt.Errorf("look for other spellings of an address: %w", err)
	}
	for _, name := range g.addresses.threads(key) {
		if name == thread || !address.Same(name, thread, region) {
			continue
		}
		other, err := g.threadAt(ctx, name, at)
		if err != nil {
			return nil, fmt.Errorf("read another spelling of an address: %w", err)
		}
		others = append(others, decide.Spelling{Thread: name, Facts: &other.Facts})
	}
	return others, nil
}

// currentSpellings is otherSpellings, after every event that the bus has acknowledged.
func (g *Gate) currentSpellings(ctx context.Context, thread, region string) ([]decide.Spelling, error) {
	if address.Key(thread) == "" {
		return nil, nil
	}
	extent, err := g.bus.Extent(ctx)
	if err != nil {
		return nil, err
	}
	return g.otherSpellings(ctx, thread, extent.Last, region)
}

// threadAt works out, without waiting for its partition, a thread whose consents are those at a place in the input.
func (g *Gate) threadAt(ctx context.Context, name string, at events.Position) (*state.Thread, error) {
	checkpoint, values, err := g.store.Load(ctx, g.bus.PartitionOf(name), []string{name})
	if err != nil {
		return nil, err
	}
	thread, err := state.DecodeThread(values[0])
	switch {
	case errors.Is(err, state.ErrNewer):
		return nil, err
	case err != nil, checkpoint.Sequence > at.Sequence && consentsSince(thread, at):
		thread, checkpoint = nil, events.Position{} // from its first event
	}
	last, err := g.bus.LastInput(ctx, name)
	if through := min(last, at.Sequence); err == nil && through > checkpoint.Sequence {
		err = g.bus.ReadThread(ctx, name, checkpoint.Sequence, through, func(message wire.Message) (err error) {
			if thread == nil {
				if thread, err = g.threadFromFacts(ctx, name, message.Position); err != nil {
					return err
				}
			}
			return g.follow(ctx, thread, wire.FromBus(message), supposeVerdicts)
		})
	}
	// The place just past it ends a rebuild whose durable facts are as of this very event.
	past := events.Position{Sequence: at.Sequence + 1, StoredAt: at.StoredAt}
	if err == nil && thread == nil {
		return g.threadFromFacts(ctx, name, past)
	} else if err == nil {
		err = g.follow(ctx, thread, decide.Tick(name, past), supposeVerdicts)
	}
	return thread, err
}

func consentsSince(thread *state.Thread, at events.Position) bool {
	return slices.ContainsFunc(thread.Facts.Consents, func(c state.Consent) bool { return !c.Stored.Before(state.Moment(at.StoredAt)) })
}
