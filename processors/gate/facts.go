package gate

import (
	"context"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// saveFacts copies changed facts to the bus. It comes before the commit, so the
// store never holds an opt-out that the bus does not.
func (p *partition) saveFacts(ctx context.Context, folds []*fold) error {
	var changed []*fold
	for _, f := range folds {
		if !f.thread.Facts.Equal(&f.factsBefore) {
			changed = append(changed, f)
			p.withFacts.add(events.Key(f.name, "", ""))
		}
	}
	return inParallel(changed, func(f *fold) error {
		record := &state.Record{Thread: f.name, AsOf: f.last, Facts: f.thread.Facts}
		if f.factsBefore.Equal(&state.Facts{}) {
			if created, err := p.bus.SwapFacts(f.name, record.Encode(), 0); err != nil || created {
				return err
			}
		}
		return p.saveRecord(ctx, record)
	})
}

// keepFacts comes before the store drops an idle thread, whose facts the bus may have lost with a tail.
func (p *partition) keepFacts(ctx context.Context, f *fold, asOf events.Position) error {
	value, _, err := p.bus.Facts(ctx, f.name)
	if stored, unreadable := state.DecodeRecord(value); err != nil || unreadable == nil && stored.Facts.Equal(&f.thread.Facts) {
		return err
	}
	p.withFacts.add(events.Key(f.name, "", ""))
	return p.saveRecord(ctx, &state.Record{Thread: f.name, AsOf: asOf, Facts: f.thread.Facts})
}

// saveRecord never goes back: a rebuild, or a slower owner, finds later facts and leaves them.
func (p *partition) saveRecord(ctx context.Context, record *state.Record) error {
	for {
		value, revision, err := p.bus.Facts(ctx, record.Thread)
		if err != nil {
			return err
		}
		if stored, err := state.DecodeRecord(value); err == nil && !record.AsOf.After(stored.AsOf) {
			return nil
		}
		if swapped, err := p.bus.SwapFacts(record.Thread, record.Encode(), revision); err != nil || swapped {
			return err
		}
	}
}
