// Package attention is the queue of open attention items. Events age out of the
// output stream, so the gate keeps the open items in the facts stream, in a fixed
// number of buckets, with a bookmark. The queue is those, with the events since.
package attention

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

const (
	format = 1
	// The facts stream deletes nothing, so a subject for each item would stay after the item was resolved.
	bucketTopic   = "attention"
	bookmarkTopic = "bookmark"
	bookmarkName  = "attention"
)

// record is a bucket as it is stored. The bookmark is one with no items.
type record struct {
	Format int `json:"format"`
	// Through is the place in the output up to which the record has taken events in.
	Through events.Position `json:"through"`
	Open    []entry         `json:"open,omitzero"`
}

// entry is an open item. It has no explanation, which may quote a person and must go when its event does.
type entry struct {
	ID       string               `json:"id"`
	Thread   string               `json:"thread"`
	Time     time.Time            `json:"time"`
	Kind     events.AttentionKind `json:"kind"`
	Severity events.Severity      `json:"severity"`
	Cause    string               `json:"cause"`
}

// change is an attention event.
type change struct {
	entry
	opens bool
	at    events.Position
}

func changeOf(out wire.Output, at events.Position) change {
	a := out.Attention
	return change{
		entry: entry{ID: out.Key, Thread: out.Thread, Time: out.Time, Kind: a.Kind, Severity: a.Severity, Cause: a.Cause},
		opens: a.Status == events.AttentionOpen, at: at,
	}
}

// bucketOf names one of 256 buckets. It is part of the format.
func bucketOf(thread string) string {
	return fmt.Sprintf("%02x", byte(crc32.ChecksumIEEE([]byte(thread))))
}

// apply takes in a bucket's changes since the bookmark, and reports false if the
// record has them all. Taking some again does no harm, since the later ones follow.
func (r *record) apply(changes []change) bool {
	if len(changes) == 0 || !changes[len(changes)-1].at.After(r.Through) {
		return false
	}
	byThread := map[string][]entry{}
	for _, c := range changes {
		byThread[c.Thread] = nil
	}
	var untouched []entry
	for _, e := range r.Open {
		if open, touched := byThread[e.Thread]; touched {
			byThread[e.Thread] = append(open, e)
		} else {
			untouched = append(untouched, e)
		}
	}
	for _, c := range changes {
		byThread[c.Thread] = c.applyTo(byThread[c.Thread])
	}
	r.Open, r.Through = untouched, changes[len(changes)-1].at
	for _, open := range byThread {
		r.Open = append(r.Open, open...)
	}
	return true
}

// applyTo changes a thread's open items. A `resolved` with no cause closes all of its kind.
func (c change) applyTo(open []entry) []entry {
	anyCause := !c.opens && c.Cause == ""
	open = slices.DeleteFunc(open, func(e entry) bool { return e.Kind == c.Kind && (anyCause || e.Cause == c.Cause) })
	if c.opens {
		open = append(open, c.entry)
	}
	return open
}

// load gives an empty record if none is stored.
func load(ctx context.Context, b *bus.Bus, topic, name string) (record, bus.Revised, error) {
	stored, err := b.RevisedNote(ctx, topic, name)
	if err != nil || len(stored.Value) == 0 {
		return record{Format: format}, stored, err
	}
	var r record
	err = json.Unmarshal(stored.Value, &r) // it reads the format even if other fields have changed their types
	switch {
	case r.Format > format:
		return record{}, stored, fmt.Errorf("%s was %w: it has format %d, and this build reads up to format %d; use a newer tacet",
			stored.Subject, state.ErrNewer, r.Format, format)
	case err != nil || r.Format != format:
		return record{}, stored, fmt.Errorf("%[1]s: %[2]w; restore it from a backup, or give up what it held with `nats pub %[1]s ''`",
			stored.Subject, state.ErrCorrupt)
	}
	return r, stored, nil
}

func isUnreadable(err error) bool {
	return errors.Is(err, state.ErrNewer) || errors.Is(err, state.ErrCorrupt)
}
