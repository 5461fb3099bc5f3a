package gate

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// resume finds where to read from. The store's checkpoint is trusted only as
// far as the stream bears it out.
func (p *partition) resume(ctx context.Context) error {
	checkpoint, values, err := p.store.Load(ctx, p.number, []string{lastOutputEntry, lastFactsEntry})
	if err != nil {
		return err
	}
	p.checkpoint = checkpoint
	last, err := state.DecodeOutput(values[0]) // a damaged one is replaced at the next output
	if errors.Is(err, state.ErrNewer) {
		return err
	}
	if err := p.timeline.loadReadable(ctx, p.bus); err != nil {
		return err
	}
	if err := p.timeline.archive(ctx, p.bus); err != nil {
		return err
	}
	extent, err := p.bus.Extent(ctx)
	if err != nil {
		return err
	}
	furthest, err := p.furthestJudged(ctx)
	if err != nil {
		return err
	}
	switch {
	case furthest.StoredAt.IsZero():
	case furthest.Sequence+1 < extent.First.Sequence:
		err = p.reportGap(extent)
	case furthest.Sequence >= extent.First.Sequence:
		err = p.checkTails(ctx, furthest, last)
	}
	if err == nil && !p.checkpoint.StoredAt.IsZero() { // or else the store's state has just been dropped
		err = p.checkFactsTail(ctx, values[1])
	}
	if err == nil && (p.checkpoint.StoredAt.IsZero() || p.checkpoint.Sequence+1 < extent.First.Sequence) {
		return p.startAtFirst(ctx, extent)
	}
	return err
}

// furthestJudged is the checkpoint, or its copy on the bus if the store has
// fallen back behind that.
func (p *partition) furthestJudged(ctx context.Context) (events.Position, error) {
	copied, err := SavedCheckpoint(ctx, p.bus, p.number)
	if p.judged = (events.Position{}); copied.After(p.checkpoint) {
		p.judged = copied
		return copied, err
	}
	return p.checkpoint, err
}

const progressTopic = "judged"

// SavedCheckpoint is the bus's copy of a partition's checkpoint. It is zero if that is missing or damaged.
func SavedCheckpoint(ctx context.Context, b *bus.Bus, partition int) (events.Position, error) {
	value, err := b.Note(ctx, progressTopic, strconv.Itoa(partition))
	if err != nil {
		return events.Position{}, err
	}
	copied, err := state.DecodeCheckpoint(value)
	if errors.Is(err, state.ErrCorrupt) {
		return events.Position{}, nil
	} else if err != nil {
		return events.Position{}, newerOnBus("the copy of a checkpoint", err)
	}
	return copied, nil
}

// saveProgress copies the checkpoint to the bus, unless a rebuild has yet to pass the copy there.
func (p *partition) saveProgress() error {
	if p.checkpoint.Equal(p.saved) || p.checkpoint.Sequence < p.judged.Sequence {
		return nil
	}
	if err := p.bus.SaveNote(progressTopic, strconv.Itoa(p.number), state.EncodeCheckpoint(p.checkpoint)); err != nil {
		return err
	}
	p.saved, p.savedAt = p.checkpoint, time.Now()
	return nil
}

// startAtFirst moves the checkpoint to just before the stream's first event.
func (p *partition) startAtFirst(ctx context.Context, extent bus.Extent) error {
	if err := p.recallFacts(ctx, extent.First); err != nil {
		return err
	}
	return p.commit(ctx, events.Position{Sequence: extent.First.Sequence - 1, StoredAt: extent.First.StoredAt}, nil)
}

// recallFacts restores the threads that cannot wait for their next event: those
// with a promise falling due, and those whose stored state missed a change.
func (p *partition) recallFacts(ctx context.Context, from events.Position) error {
	var folds []*fold
	var records []*state.Record
	flush := func() error {
		values, err := p.loadValues(ctx, folds)
		if err != nil {
			return err
		}
		for i, f := range folds {
			if f.thread, err = state.DecodeThread(values[i]); errors.Is(err, state.ErrNewer) {
				return err
			} else if err != nil {
				f.thread = &state.Thread{}
			}
			decide.Restore(f.thread, records[i], from)
		}
		err = p.commit(ctx, p.checkpoint, folds)
		folds, records = nil, nil
		return err
	}
	hasThreads := !p.checkpoint.StoredAt.IsZero()
	err := p.bus.ReadFacts(ctx, p.number, func(stored bus.Revised) error {
		record, err := p.readRecord(stored)
		if record == nil {
			return err
		}
		missedChange, hasDeadline := hasThreads && record.AsOf.After(p.checkpoint), !hasThreads && record.Facts.HasOpenPromise()
		if missedChange || hasDeadline {
			folds, records = append(folds, &fold{name: record.Thread, from: from}), append(records, record)
		}
		if len(folds) < bus.MaxBatch {
			return nil
		}
		return flush()
	})
	if err != nil || len(folds) == 0 {
		return err
	}
	return flush()
}
