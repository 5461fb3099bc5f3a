package gate

import (
	"bytes"
	"context"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

// process judges a batch and moves the checkpoint past it.
func (p *partition) process(ctx context.Context, batch bus.Batch) error {
	if batch.Through.Equal(p.checkpoint) {
		return nil
	}
	if err := p.reportHoles(batch.Holes); err != nil {
		return err
	}
	folds, err := p.gather(ctx, batch.Messages)
	if err != nil {
		return err
	}
	defer recycle(folds)
	p.watchForFlood(ctx, batch, folds)
	if err := p.load(ctx, folds); err != nil {
		return err
	}
	if err := p.foldAll(ctx, folds); err != nil {
		return err
	}
	if err := p.saveFacts(ctx, folds); err != nil {
		return err
	}
	if err := p.commit(ctx, batch.Through, folds); err != nil {
		return err
	}
	for _, f := range folds {
		if parked := f.thread.Parked; parked != nil && parked.Position.Sequence >= f.from.Sequence {
			p.consult(ctx, f)
		}
	}
	return nil
}

// gather reads events and sorts them by thread. Control events go to the timeline.
func (p *partition) gather(ctx context.Context, messages []wire.Message) ([]*fold, error) {
	folds := make([]*fold, 0, len(messages))
	byThread := make(map[string]*fold, len(messages))
	for _, message := range messages {
		if message.ThreadToken == "" {
			if err := p.takeControl(ctx, message); err != nil {
				return nil, err
			}
			continue
		}
		in := wire.FromBus(message)
		p.lanes.hear(in)
		f := byThread[in.Thread]
		if f == nil {
			f = spareFolds.Get().(*fold)
			f.name, f.from, f.judged = in.Thread, in.Position, p.judged
			byThread[in.Thread], folds = f, append(folds, f)
		}
		f.queue, f.bytes = append(f.queue, in), f.bytes+len(message.Body)
	}
	return folds, nil
}

func (p *partition) takeControl(ctx context.Context, message wire.Message) error {
	change := p.timeline.add(bus.Control{Message: message})
	switch {
	case change.unreadable():
		return p.timeline.loadReadable(ctx, p.bus) // its replacement may be waiting further on
	case change.Refusal != nil:
		return p.announce(change.Refusal...)
	}
	return p.bus.ArchiveControl(ctx, message)
}

func (p *partition) commit(ctx context.Context, to events.Position, folds []*fold) error {
	policy := p.timeline.Current().Policy
	writes := make([]state.Write, len(folds))
	var dropped []*fold
	for i, f := range folds {
		writes[i] = state.Write{Thread: f.name, Wake: wakeTime(f.thread, policy)}
		if !writes[i].Wake.IsZero() {
			p.scratch = f.thread.Append(p.scratch[:0])
			writes[i].Value = bytes.Clone(p.scratch)
		} else if f.hasSettledFacts() {
			dropped = append(dropped, f)
		}
	}
	if err := inParallel(dropped, func(f *fold) error { return p.keepFacts(ctx, f, to) }); err != nil {
		return err
	}
	if p.lastOutput.Key != "" {
		writes = append(writes, state.Write{Thread: lastOutputEntry, Value: p.lastOutput.Encode(), Wake: never})
	}
	writes = append(writes, p.lastFacts.take()...)
	if err := p.store.Commit(ctx, p.number, p.checkpoint, to, writes); err != nil {
		return err
	}
	p.checkpoint, p.committedAt, p.lastOutput = to, time.Now(), lastOutput{}
	budget := cacheBytes / max(1, int(p.owned.Load()))
	for i, f := range folds {
		p.cache.put(f.name, writes[i].Value, budget)
	}
	return nil
}
