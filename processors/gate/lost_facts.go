package gate

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

// lastFactsEntry is stored among a partition's threads, under a name that none can have.
const lastFactsEntry = "\xff"

// lastFacts is the newest record that a batch wrote to the bus, until that is committed.
type lastFacts struct {
	mu       sync.Mutex
	written  *state.Output
	revision uint64
}

func (l *lastFacts) note(record *state.Record, revision uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if revision > l.revision {
		l.written, l.revision = &state.Output{Thread: record.Thread, Cause: record.AsOf}, revision
	}
}

// take gives the write that stores it, if there is one.
func (l *lastFacts) take() []state.Write {
	written := l.written
	if l.written, l.revision = nil, 0; written == nil {
		return nil
	}
	return []state.Write{{Thread: lastFactsEntry, Value: written.Encode(), Wake: never}}
}

// checkFactsTail notices that the bus has lost the partition's last facts, and saves them all again from the store.
func (p *partition) checkFactsTail(ctx context.Context, entry []byte) error {
	last, err := state.DecodeOutput(entry)
	if errors.Is(err, state.ErrNewer) {
		return err
	} else if last == nil {
		return nil
	}
	stored, err := p.bus.Facts(ctx, last.Thread)
	if err != nil {
		return err
	}
	record, err := p.readRecord(stored)
	if err != nil || record != nil && !last.Cause.After(record.AsOf) {
		return err
	}
	p.log.Error().Msg("the bus has lost facts that the gate had saved; saving them again from the store")
	names, err := p.storedThreads(ctx, p.number)
	if err != nil {
		return err
	}
	// That thread comes last, so that a crash in between leaves the loss to be noticed again.
	names = slices.DeleteFunc(names, func(name string) bool { return name == last.Thread })
	for _, batch := range append(slices.Collect(slices.Chunk(names, bus.MaxBatch)), []string{last.Thread}) {
		if err := p.saveFactsAgain(ctx, batch); err != nil {
			return err
		}
	}
	return p.store.Commit(ctx, p.number, p.checkpoint, p.checkpoint, []state.Write{{Thread: lastFactsEntry}})
}

func (p *partition) saveFactsAgain(ctx context.Context, names []string) error {
	folds := make([]*fold, len(names))
	for i, name := range names {
		folds[i] = &fold{name: name}
	}
	values, err := p.loadValues(ctx, folds)
	if err != nil {
		return err
	}
	var withFacts []*fold
	for i, f := range folds {
		// A damaged thread gets its facts back when its events are folded again.
		if err := f.decode(values[i]); errors.Is(err, state.ErrNewer) {
			return err
		} else if err == nil && f.hasSettledFacts() {
			withFacts = append(withFacts, f)
		}
	}
	return inParallel(withFacts, func(f *fold) error { return p.keepFacts(ctx, f, p.checkpoint) })
}
