package gate

import (
	"context"
	"slices"
	"sync"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Timeline is every policy and pause event, with what was in force after each.
type Timeline struct {
	mu      sync.RWMutex
	changes []Change
	loaded  bool
}

// Change is one control event and its result.
type Change struct {
	Event    *wire.Input
	Controls decide.Controls
	// Refusal is the attention for an event that could not be put in force.
	Refusal []wire.Output
}

// LoadTimeline reads the control events that the bus holds.
func LoadTimeline(ctx context.Context, b *bus.Bus) (*Timeline, error) {
	t := &Timeline{}
	return t, t.load(ctx, b)
}

func (t *Timeline) load(ctx context.Context, b *bus.Bus) error {
	messages, err := b.Controls(ctx)
	for _, message := range messages {
		t.add(message)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.loaded = t.loaded || err == nil
	return err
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
		return nil
	}
	return t.load(ctx, b)
}

// add places a control event, if it is new, and returns its change.
func (t *Timeline) add(message wire.Message) Change {
	t.mu.Lock()
	defer t.mu.Unlock()
	place, known := slices.BinarySearchFunc(t.changes, message.Position, func(c Change, p events.Position) int {
		return c.Event.Position.StoredAt.Compare(p.StoredAt)
	})
	if !known || !t.changes[place].Event.Position.Equal(message.Position) {
		t.changes = slices.Insert(t.changes, place, Change{Event: wire.FromBus(message)})
		for i := place; i < len(t.changes); i++ {
			t.changes[i].Controls, t.changes[i].Refusal = t.after(i).With(t.changes[i].Event)
		}
	}
	return t.changes[place]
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
