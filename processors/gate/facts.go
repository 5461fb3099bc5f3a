package gate

import (
	"context"

	"github.com/tacet-gate/tacet/state"
)

// saveFacts copies changed facts to the bus. It comes before the commit, so the
// store never holds an opt-out that the bus does not.
func (p *partition) saveFacts(ctx context.Context, folds []*fold) error {
	var changed []*fold
	for _, f := range folds {
		if !f.thread.Facts.Equal(&f.factsBefore) {
			changed = append(changed, f)
		}
	}
	return inParallel(changed, func(f *fold) error {
		return p.saveRecord(ctx, &state.Record{Thread: f.name, AsOf: f.last, Facts: f.thread.Facts})
	})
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
