package oncall

import (
	"context"
	"errors"
	"fmt"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/attention"
)

// Item is an attention event with its name.
type Item = attention.Item

// OpenAttention lists what is open on one thread, or on all: pages first, then
// oldest first. If part of the queue cannot be read, it gives the rest with the error.
func (d *Desk) OpenAttention(ctx context.Context, thread string) ([]Item, error) {
	queue, err := attention.Read(ctx, d.Bus, thread, 0)
	if err != nil {
		return nil, err
	}
	return queue.Items, queue.Unread
}

// Acknowledge resolves one attention item, by its id, in an operator's name. It
// leaves alone any newer item of that kind, which they have not seen.
func (d *Desk) Acknowledge(ctx context.Context, id, operator string) (Item, error) {
	item, open, err := attention.Find(ctx, d.Bus, id)
	if errors.Is(err, attention.ErrNoItem) {
		return Item{}, fmt.Errorf("%w: no attention item has the id %q; `tacet attention` lists them", ErrNotFound, id)
	} else if err != nil || !open {
		return item, err // it is resolved already
	}
	return item, d.publish(ctx, item.Thread, "ack-"+id, events.Ack{Kind: item.Kind, Cause: item.Cause, Name: operator})
}
