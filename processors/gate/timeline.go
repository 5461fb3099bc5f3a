package gate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
)

// The sources of the policy events that our commands publish, having checked them.
const (
	SourceApply = wire.GateSource + "-policy-apply"
	SourceServe = wire.GateSource + "-serve"
)

// Timeline is every policy and pause event, with what was in force after each.
type Timeline struct {
	mu      sync.RWMutex
	changes []Change
	loaded  bool
	// unarchived is what was in force, and had no copy, when it was last loaded.
	unarchived []wire.Message
}

// Change is one control event and its result.
type Change struct {
	Event    *wire.Input
	Controls decide.Controls
	// Refusal is the attention for an event that could not be put in force.
	Refusal []wire.Output

	accepted bool // by some build, so a refusal by this one is no mistake of its author's
	damaged  bool
}

func (c *Change) unreadable() bool { return c.accepted && c.Refusal != nil }

// LoadTimeline reads the control events that the bus holds.
func LoadTimeline(ctx context.Context, b *bus.Bus) (*Timeline, error) {
	t := &Timeline{}
	return t, t.load(ctx, b)
}

func (t *Timeline) load(ctx context.Context, b *bus.Bus) error {
	controls, err := b.Controls(ctx)
	var unarchived []wire.Message
	for _, control := range controls {
		if change := t.add(control); !control.Archived && change.Refusal == nil {
			unarchived = append(unarchived, control.Message)
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.loaded, t.unarchived = t.loaded || err == nil, unarchived
	return err
}

// archive copies what has no copy, as after the bus has lost the tail of its facts.
func (t *Timeline) archive(ctx context.Context, b *bus.Bus) error {
	t.mu.RLock()
	unarchived := t.unarchived
	t.mu.RUnlock()
	for _, message := range unarchived {
		if err := b.ArchiveControl(ctx, message); err != nil {
			return err
		}
	}
	return nil
}

// refresh loads again if the bus has a control event that the timeline lacks.
func (t *Timeline) refresh(ctx context.Context, b *bus.Bus) error {
	last, err := b.LastControl(ctx)
	if err != nil {
		return err
	}
	t.mu.RLock()
	fresh := t.loaded && (last.Sequence == 0 || len(t.changes) > 0 && t.changes[len(t.changes)-1].Event.Position.Equal(last))
	t.mu.RUnlock()
	if fresh {
		return t.Unreadable()
	}
	return t.loadReadable(ctx, b)
}

// loadReadable is load, for one who is to decide by the timeline.
func (t *Timeline) loadReadable(ctx context.Context, b *bus.Bus) error {
	if err := t.load(ctx, b); err != nil {
		return err
	}
	return t.Unreadable()
}

// recheckRefusal notices that a newer worker has put in force the last event, which this one refused.
func (t *Timeline) recheckRefusal(ctx context.Context, b *bus.Bus) error {
	var last Change
	t.mu.RLock()
	if len(t.changes) > 0 {
		last = t.changes[len(t.changes)-1]
	}
	t.mu.RUnlock()
	if last.Refusal == nil || last.accepted {
		return nil
	}
	if archived, err := b.IsArchived(ctx, last.Event.Position); !archived {
		return err
	}
	return t.loadReadable(ctx, b)
}

// Unreadable says why nothing may be decided: a policy or pause that was put
// in force cannot be read by this build, and no later one has replaced it.
func (t *Timeline) Unreadable() error {
	t.mu.RLock()
	defer t.mu.RUnlock()
	for i := range t.changes {
		if c := &t.changes[i]; c.unreadable() && t.replacement(i).Policy == nil {
			return c.whyUnreadable()
		}
	}
	return nil
}

func (c *Change) whyUnreadable() error {
	why, remedy := c.Refusal[0].Attention.Explanation, "Run the tacet that stored it, or replace it with `tacet serve --policy FILE` or `tacet policy apply FILE`"
	switch {
	case c.damaged:
		why, remedy = "Its copy is damaged.", "Put the policy in force again with `tacet serve --policy FILE` or `tacet policy apply FILE`, and check the pauses in `tacet status`"
	case c.Event.Type == events.TypePause:
		remedy = "Run the tacet that stored it, or pause or resume again"
	}
	return fmt.Errorf("%w: the one of %s. %s %s", bus.ErrUnreadableControl, c.Event.Position.StoredAt.Format(time.RFC3339), why, remedy)
}

// replacement is what the next readable event of a change's type puts in force. It is zero if there is none.
func (t *Timeline) replacement(i int) decide.Controls {
	for _, later := range t.changes[i+1:] {
		if later.Event.Type == t.changes[i].Event.Type && later.Refusal == nil {
			return later.Controls
		}
	}
	return decide.Controls{}
}

// add places a control event, if it is new, and returns its change.
func (t *Timeline) add(control bus.Control) Change {
	t.mu.Lock()
	defer t.mu.Unlock()
	place, known := slices.BinarySearchFunc(t.changes, control.Position, func(c Change, p events.Position) int {
		return c.Event.Position.StoredAt.Compare(p.StoredAt)
	})
	if !known || !t.changes[place].Event.Position.Equal(control.Position) {
		event := wire.FromBus(control.Message)
		checked := event.Source == SourceApply || event.Source == SourceServe
		t.changes = slices.Insert(t.changes, place, Change{Event: event, accepted: checked || control.Archived, damaged: control.Damaged})
		t.rework(place)
	} else if control.Archived && !t.changes[place].accepted {
		t.changes[place].accepted = true
		if t.changes[place].Refusal != nil {
			t.rework(place)
		}
	}
	return t.changes[place]
}

// rework works out what is in force from one change on. Drafts that came under an
// unreadable policy are judged by its replacement, and never by the one before it.
func (t *Timeline) rework(from int) {
	for i := from; i < len(t.changes); i++ {
		t.changes[i].Controls, t.changes[i].Refusal = t.after(i).With(t.changes[i].Event)
	}
	var standIn *policy.Policy
	for i := range t.changes {
		c := &t.changes[i]
		switch {
		case c.Event.Type != events.TypePolicy:
		case c.Refusal == nil:
			standIn = nil
		case c.accepted:
			standIn = t.replacement(i).Policy
		}
		c.Controls.Policy = cmp.Or(standIn, c.Controls.Policy)
	}
}

// after is what the first count changes leave in force.
func (t *Timeline) after(count int) decide.Controls {
	if count == 0 {
		return decide.Controls{Policy: policy.Default()}
	}
	return t.changes[count-1].Controls
}

// At is what is in force for the event at a position.
func (t *Timeline) At(p events.Position) decide.Controls {
	t.mu.RLock()
	defer t.mu.RUnlock()
	count := len(t.changes)
	for count > 0 && !p.After(t.changes[count-1].Event.Position) {
		count--
	}
	return t.after(count)
}

// Current is what is in force for new events.
func (t *Timeline) Current() decide.Controls {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.after(len(t.changes))
}

// Policies lists the policies that were put in force, oldest first.
func (t *Timeline) Policies() []Change {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return slices.DeleteFunc(slices.Clone(t.changes), func(c Change) bool {
		return c.Event.Type != events.TypePolicy || c.Refusal != nil
	})
}
