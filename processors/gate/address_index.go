package gate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

// addressIndex finds, by address.Key, the threads of every partition that may have a word on
// consent. It is made from the streams and never stored. Up to each partition's saved checkpoint
// the facts on the bus name them. Past it, any thread with a message or a consent event may.
type addressIndex struct {
	reading   chan struct{}   // held by the one who brings it up to date
	factsRead events.Position // of the facts stream
	damaged   []bus.Revised   // records whose threads have yet to be named

	mu          sync.Mutex
	withConsent map[uint64][]string
	unjudged    map[uint64][]sighting
	judged      []events.Position // by partition; nil until the facts have been read
}

// sighting is a thread's latest event that may have changed its consent.
type sighting struct {
	thread string
	at     events.Position
}

func newAddressIndex() *addressIndex {
	return &addressIndex{reading: make(chan struct{}, 1), withConsent: map[uint64][]string{}, unjudged: map[uint64][]sighting{}}
}

// threads returns the threads that share a key, in order.
func (x *addressIndex) threads(key string) []string {
	hash := xxhash.Sum64String(key)
	x.mu.Lock()
	defer x.mu.Unlock()
	names := slices.Clone(x.withConsent[hash])
	for _, s := range x.unjudged[hash] {
		names = append(names, s.thread)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// sight hears every event that the feed passes.
func (g *Gate) sight(message wire.Message) {
	if message.Verb != "inbound" && message.Verb != "consent" {
		return
	}
	thread, _ := events.UnescapeThread(message.ThreadToken) // a bad token gives no address
	key := address.Key(thread)
	if key == "" {
		return
	}
	x, hash, partition := g.addresses, xxhash.Sum64String(key), g.bus.PartitionOf(thread)
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.judged != nil && !message.Position.After(x.judged[partition]) {
		return
	}
	seen := x.unjudged[hash]
	if i := slices.IndexFunc(seen, func(s sighting) bool { return s.thread == thread }); i < 0 {
		x.unjudged[hash] = append(seen, sighting{thread, message.Position})
	} else if message.Position.After(seen[i].at) {
		seen[i].at = message.Position
	}
}

// awaitIndex returns once the index reflects the input through a sequence. The reader
// that dealt a partition its draft has nearly always seen to that.
func (g *Gate) awaitIndex(ctx context.Context, through uint64) error {
	// Advice may be a moment ahead of the readers.
	const look, grace = 500 * time.Microsecond, 25 * time.Millisecond
	for waited := time.Duration(0); waited < grace; waited += look {
		if g.feed.Tapped(through) {
			return nil
		}
		time.Sleep(look)
	}
	ctx, cancel := context.WithTimeout(ctx, spellingsPatience)
	defer cancel()
	return g.addresses.alone(ctx, func() error {
		if g.feed.Tapped(through) {
			return nil
		}
		judged, err := g.readIndex(ctx)
		if err != nil {
			return err
		}
		after, err := g.judgedEverywhere(ctx, judged)
		if err != nil {
			return err
		}
		return g.feed.TapFrom(ctx, after, through)
	})
}

// tidyIndex reads the index at the start, and from then on swaps sightings for the facts that came of them.
func (g *Gate) tidyIndex(ctx context.Context) error {
	x := g.addresses
	x.mu.Lock()
	idle := x.judged != nil && len(x.unjudged) == 0
	x.mu.Unlock()
	if idle || len(x.reading) > 0 {
		return nil
	}
	return x.alone(ctx, func() error {
		_, err := g.readIndex(ctx)
		return err
	})
}

func (x *addressIndex) alone(ctx context.Context, work func() error) error {
	select {
	case x.reading <- struct{}{}:
		defer func() { <-x.reading }()
		return work()
	case <-ctx.Done():
		return errors.Join(errors.New("it is still reading the facts"), ctx.Err())
	}
}

// readIndex takes the checkpoints first: the facts that they cover were stored before them.
func (g *Gate) readIndex(ctx context.Context) (judged []events.Position, err error) {
	x, judged := g.addresses, make([]events.Position, g.bus.Partitions())
	for partition := range judged {
		if judged[partition], err = SavedCheckpoint(ctx, g.bus, partition); err != nil {
			return nil, err
		}
	}
	if err := g.bus.FollowFacts(ctx, &x.factsRead, g.indexFacts); err != nil {
		return nil, err
	}
	// A damaged record may have held an opt-out.
	names, err := g.threadsOf(ctx, x.damaged)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		x.add(name)
	}
	x.damaged = nil
	x.mu.Lock()
	defer x.mu.Unlock()
	x.judged = judged
	left := map[uint64][]sighting{} // a new map, since one that a backlog filled would keep its size
	for hash, seen := range x.unjudged {
		seen = slices.DeleteFunc(seen, func(s sighting) bool { return !s.at.After(judged[g.bus.PartitionOf(s.thread)]) })
		if len(seen) > 0 {
			left[hash] = seen
		}
	}
	x.unjudged = left
	return judged, nil
}

func (g *Gate) indexFacts(stored bus.Revised) error {
	record, err := g.readRecord(stored)
	switch {
	case err != nil:
		return err
	case record == nil:
		g.addresses.damaged = append(g.addresses.damaged, stored)
	case len(record.Facts.Consents) > 0:
		g.addresses.add(record.Thread)
	}
	return nil
}

func (x *addressIndex) add(thread string) {
	key := address.Key(thread)
	if key == "" {
		return
	}
	hash := xxhash.Sum64String(key)
	x.mu.Lock()
	defer x.mu.Unlock()
	if !slices.Contains(x.withConsent[hash], thread) {
		x.withConsent[hash] = append(x.withConsent[hash], strings.Clone(thread))
	}
}

// judgedEverywhere is the sequence up to which every partition has saved its facts, as far as the input bears that out.
func (g *Gate) judgedEverywhere(ctx context.Context, judged []events.Position) (uint64, error) {
	least := slices.MinFunc(judged, func(a, b events.Position) int { return cmp.Compare(a.Sequence, b.Sequence) })
	extent, err := g.bus.Extent(ctx)
	if err != nil || least.Sequence < extent.First.Sequence {
		return extent.First.Sequence - 1, err
	}
	if held, err := g.bus.Holds(ctx, least); !held {
		return extent.First.Sequence - 1, err
	}
	return least.Sequence, nil
}
