package gate

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// saveFacts copies changed facts to the bus. It comes before the commit, so the
// store never holds an opt-out that the bus does not.
func (p *partition) saveFacts(ctx context.Context, folds []*fold) error {
	var changed []*fold
	for _, f := range folds {
		if acknowledged := f.unknownBefore && !f.thread.Unknown; acknowledged || !f.thread.Facts.Equal(&f.factsBefore) {
			changed = append(changed, f)
			p.withFacts.add(events.Key(f.name, "", ""))
		}
	}
	return inParallel(changed, func(f *fold) error {
		record := &state.Record{Thread: f.name, AsOf: f.last, Facts: f.thread.Facts}
		if f.factsBefore.Equal(&state.Facts{}) {
			if created, err := p.swapRecord(record, 0); err != nil || created {
				return err
			}
		}
		return p.saveRecord(ctx, record, f.thread.Unknown)
	})
}

// hasSettledFacts is false during a rebuild that has yet to reach the facts on the bus.
func (f *fold) hasSettledFacts() bool {
	return f.thread.Later == nil && !f.thread.Facts.Equal(&state.Facts{})
}

// keepFacts sees to it that the bus has a thread's facts, as before the store drops an idle thread.
func (p *partition) keepFacts(ctx context.Context, f *fold, asOf events.Position) error {
	stored, err := p.bus.Facts(ctx, f.name)
	if record, _ := state.DecodeRecord(stored.Value); err != nil || record != nil && record.Facts.Equal(&f.thread.Facts) {
		return err
	}
	p.withFacts.add(events.Key(f.name, "", ""))
	return p.saveRecord(ctx, &state.Record{Thread: f.name, AsOf: asOf, Facts: f.thread.Facts}, f.thread.Unknown)
}

// damagedTopic keeps the bytes of each damaged record that has been replaced, by its revision.
const damagedTopic = "damaged"

// saveRecord never goes back: a rebuild, or a slower owner, finds later facts and leaves them.
// Facts that may be incomplete do not replace a damaged record, which would hide the loss.
func (p *partition) saveRecord(ctx context.Context, record *state.Record, incomplete bool) error {
	for {
		stored, err := p.bus.Facts(ctx, record.Thread)
		if err != nil {
			return err
		}
		old, err := p.readRecord(stored)
		damaged := old == nil && stored.Revision != 0
		switch {
		case err != nil, damaged && incomplete, old != nil && !record.AsOf.After(old.AsOf):
			return err
		case damaged:
			if err := p.bus.SaveNote(damagedTopic, strconv.FormatUint(stored.Revision, 10), stored.Value); err != nil {
				return err
			}
		}
		if swapped, err := p.swapRecord(record, stored.Revision); err != nil || swapped {
			return err
		}
	}
}

// swapRecord reports false if the stored record is no longer at the revision given.
func (p *partition) swapRecord(record *state.Record, revision uint64) (bool, error) {
	next, err := p.bus.SwapFacts(record.Thread, record.Encode(), revision)
	p.lastFacts.note(record, next)
	return next != 0, err
}

// readRecord gives nil for a record that is missing or damaged, and tells the team of the second.
func (g *Gate) readRecord(stored bus.Revised) (*state.Record, error) {
	if stored.Revision == 0 {
		return nil, nil
	}
	record, err := state.DecodeRecord(stored.Value)
	switch {
	case errors.Is(err, state.ErrNewer):
		return nil, newerOnBus(stored.Subject, err)
	case err != nil:
		whose := "a thread"
		if name := g.threadIn(stored); name != "" {
			whose = strconv.Quote(name)
		}
		detail := fmt.Sprintf("%s, the record of the opt-outs, owner and promises of %s, is damaged", stored.Subject, whose)
		return nil, g.announce(decide.Gap(fmt.Sprint("facts-", stored.Revision), detail, state.Moment(time.Now())))
	}
	return record, nil
}
