package oncall

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

// Item is an attention event with its name.
type Item struct {
	ID     string    `json:"id"`
	Thread string    `json:"thread"`
	Time   time.Time `json:"time"`
	*events.Attention
}

func itemOf(out wire.Output) Item {
	return Item{ID: out.Key, Thread: out.Thread, Time: out.Time, Attention: out.Attention}
}

// OpenAttention lists what is open on one thread, or on all: pages first, then oldest first.
func (d *Desk) OpenAttention(ctx context.Context, thread string) ([]Item, error) {
	type slot struct {
		thread, cause string
		kind          events.AttentionKind
	}
	open := map[slot]Item{}
	err := d.Bus.ScanOutputs(ctx, bus.Scan{Type: events.TypeAttention, Thread: thread, Progress: d.Progress}, func(s *bus.Stored) error {
		if a := s.Attention; a != nil && a.Status == events.AttentionOpen {
			open[slot{s.Thread, a.Cause, a.Kind}] = itemOf(s.Output)
		} else if a != nil {
			delete(open, slot{s.Thread, a.Cause, a.Kind})
		}
		return nil
	})
	return slices.SortedFunc(maps.Values(open), func(a, b Item) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID))
	}), err
}

// Acknowledge resolves one attention item, by its id, in an operator's name. It
// leaves alone any newer item of that kind, which they have not seen.
func (d *Desk) Acknowledge(ctx context.Context, id, operator string) (Item, error) {
	stored, err := d.Bus.Output(ctx, id)
	if err != nil {
		return Item{}, err
	} else if stored == nil || stored.Attention == nil || stored.Attention.Status != events.AttentionOpen {
		return Item{}, fmt.Errorf("%w: no attention item has the id %q; `tacet attention` lists them", ErrNotFound, id)
	}
	item := itemOf(stored.Output)
	open, err := d.OpenAttention(ctx, item.Thread)
	if err != nil || !slices.ContainsFunc(open, func(other Item) bool { return other.ID == id }) {
		return item, err // it is resolved already
	}
	return item, d.publish(ctx, item.Thread, "ack-"+id, events.Ack{Kind: item.Kind, Cause: item.Cause, Name: operator})
}
