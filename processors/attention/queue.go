package attention

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
)

// mostUnsaved is how many events past the bookmark a bounded read takes.
const mostUnsaved = 50_000

// ErrNoItem is an id that is neither open nor among the events on the bus.
var ErrNoItem = errors.New("no such attention item")

// Item is an attention event with its name.
type Item struct {
	ID     string    `json:"id"`
	Thread string    `json:"thread"`
	Time   time.Time `json:"time"`
	*events.Attention
}

// ItemOf names an attention event that the gate published.
func ItemOf(out wire.Output) Item {
	return Item{ID: out.Key, Thread: out.Thread, Time: out.Time, Attention: out.Attention}
}

// Queue is what is open.
type Queue struct {
	Items        []Item // pages first, then oldest first
	Total, Pages int    // including any that Items leaves out
	// Unread is set if a record cannot be read, so that more may be open.
	Unread error
}

// Read returns the queue of one thread, or of all. It needs no running gate. Unless most
// is zero, it lists only so many items, and its memory does not grow with the queue.
func Read(ctx context.Context, b *bus.Bus, thread string, most int) (*Queue, error) {
	q := &Queue{}
	var first []entry
	trim := func() {
		slices.SortFunc(first, func(a, b entry) int {
			return cmp.Or(cmp.Compare(a.Severity, b.Severity), a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID))
		})
		first = first[:min(len(first), cmp.Or(most, len(first)))]
	}
	err := visitOpen(ctx, b, thread, most > 0, func(e entry) {
		q.Total++
		if e.Severity == events.SeverityPage {
			q.Pages++
		}
		first = append(first, e)
		if most > 0 && len(first) > 2*most {
			trim()
		}
	})
	if isUnreadable(err) {
		q.Unread = fmt.Errorf("part of the attention queue cannot be read: %w", err)
	} else if err != nil {
		return nil, err
	}
	trim()

	q.Items = make([]Item, len(first))
	reads, ctx := errgroup.WithContext(ctx)
	reads.SetLimit(atOnce)
	for i, e := range first {
		reads.Go(func() (err error) {
			q.Items[i], err = e.item(ctx, b)
			return err
		})
	}
	return q, reads.Wait()
}

// Find looks an item up by its id, and reports whether it is open.
func Find(ctx context.Context, b *bus.Bus, id string) (item Item, open bool, err error) {
	stored, err := b.Output(ctx, id)
	if err != nil {
		return item, false, err
	}
	if stored != nil {
		if stored.Attention == nil || stored.Attention.Status != events.AttentionOpen {
			return item, false, ErrNoItem
		}
		item = ItemOf(stored.Output)
	}
	// With the event gone the thread is not known, so every bucket is read.
	err = visitOpen(ctx, b, item.Thread, false, func(e entry) {
		if e.ID != id {
			return
		}
		open = true
		if stored == nil {
			item = e.agedItem()
		}
	})
	switch {
	case open:
		return item, true, nil
	case stored != nil && isUnreadable(err):
		return item, true, nil // it may be open, and a second ack does no harm
	case stored == nil && err == nil:
		return item, false, ErrNoItem
	}
	return item, false, err
}

// Keeps reports whether the gate has saved an open item of a thread.
func Keeps(ctx context.Context, b *bus.Bus, thread string) (bool, error) {
	r, _, err := load(ctx, b, bucketTopic, bucketOf(thread))
	if isUnreadable(err) {
		return false, nil // a read of the queue says so; it must not keep anyone from other threads
	}
	return slices.ContainsFunc(r.Open, func(e entry) bool { return e.Thread == thread }), err
}

// visitOpen visits the open items, one at a time. It goes on past a record that
// it cannot read, and returns that error last.
func visitOpen(ctx context.Context, b *bus.Bus, thread string, bounded bool, visit func(entry)) error {
	// The bookmark is read first, so that each bucket holds at least the events before it.
	mark, _, unread := load(ctx, b, bookmarkTopic, bookmarkName)
	if unread != nil && !isUnreadable(unread) {
		return unread
	}
	changes, err := changesSince(ctx, b, thread, mark.Through, bounded)
	if err != nil {
		return err
	}
	buckets := []string{bucketOf(thread)}
	if thread == "" {
		saved, err := b.NoteNames(ctx, bucketTopic)
		if err != nil {
			return err
		}
		buckets = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(saved, maps.Keys(changes)))))
	}

	var mu sync.Mutex
	reads, ctx := errgroup.WithContext(ctx)
	reads.SetLimit(atOnce / 2) // a bucket may be large
	for _, bucket := range buckets {
		reads.Go(func() error {
			r, _, err := load(ctx, b, bucketTopic, bucket)
			if err != nil && !isUnreadable(err) {
				return err
			}
			r.apply(changes[bucket])
			mu.Lock()
			defer mu.Unlock()
			unread = cmp.Or(unread, err)
			for _, e := range r.Open {
				if thread == "" || e.Thread == thread {
					visit(e)
				}
			}
			return nil
		})
	}
	return cmp.Or(reads.Wait(), unread)
}

// changesSince reads the attention events past the bookmark, by bucket.
func changesSince(ctx context.Context, b *bus.Bus, thread string, mark events.Position, bounded bool) (map[string][]change, error) {
	end, err := b.OutputEnd(ctx)
	if err != nil {
		return nil, err
	}
	changes, count := map[string][]change{}, 0
	return changes, b.ScanAttention(ctx, thread, mark, end.Last.Sequence, func(out wire.Output, at events.Position) error {
		count++
		if bounded && count > mostUnsaved {
			return fmt.Errorf("the gate has yet to take over %d attention events into the queue; try again shortly, or run `tacet attention`", mostUnsaved)
		}
		bucket := bucketOf(out.Thread)
		changes[bucket] = append(changes[bucket], changeOf(out, at))
		return nil
	})
}

// item takes the explanation from the item's event, for as long as the bus holds that.
func (e entry) item(ctx context.Context, b *bus.Bus) (Item, error) {
	stored, err := b.AttentionEvent(ctx, e.Thread, e.ID, e.Kind)
	if err != nil && !errors.Is(err, bus.ErrForeign) {
		return Item{}, err
	} else if stored == nil || stored.Attention == nil {
		return e.agedItem(), nil
	}
	return ItemOf(stored.Output), nil
}

func (e entry) agedItem() Item {
	return Item{ID: e.ID, Thread: e.Thread, Time: e.Time, Attention: &events.Attention{
		Kind: e.Kind, Status: events.AttentionOpen, Severity: e.Severity, Cause: e.Cause,
		Explanation: cmp.Or(decide.Summary(e.Kind), "Nobody has resolved this") + ". The details have aged out of the bus.",
	}}
}
