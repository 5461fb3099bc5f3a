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

// otherSpellings returns the other threads whose consent may bear on a draft, as they stood at a
// place in the input. Each spelling hashes to its own partition, and that one may be behind or ahead.
func (g *Gate) otherSpellings(ctx context.Context, thread, to string, at events.Position, region string) ([]decide.Spelling, error) {
	others, err := decide.Spellings(thread, to, region, func(key string) ([]string, error) {
		if err := g.awaitIndex(ctx, at.Sequence); err != nil {
			return nil, fmt.Errorf("look for other spellings of an address: %w", err)
		}
		return g.addresses.threads(key), nil
	})
	for i := range others {
		if others[i].Thread, err = g.threadAt(ctx, others[i].Name, at); err != nil {
			return nil, fmt.Errorf("read another spelling of an address: %w", err)
		}
	}
	return others, err
}

// currentSpellings is otherSpellings, after every event that the bus has acknowledged.
func (g *Gate) currentSpellings(ctx context.Context, thread, to, region string) ([]decide.Spelling, error) {
	if address.Key(thread) == "" && address.Key(to) == "" {
		return nil, nil
	}
	extent, err := g.bus.Extent(ctx)
	if err != nil {
		return nil, err
	}
	return g.otherSpellings(ctx, thread, to, extent.Last, region)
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
