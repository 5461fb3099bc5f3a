package bus

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// FactsSubject is where a thread's record is kept.
func (b *Bus) FactsSubject(thread string) string {
	return b.factsPrefix(b.PartitionOf(thread)) + events.Key(thread, "", "")
}

// IsFactsOf reports whether a record's subject belongs to a partition.
func (b *Bus) IsFactsOf(subject string, partition int) bool {
	return strings.HasPrefix(subject, b.factsPrefix(partition))
}

func (b *Bus) factsPrefix(partition int) string {
	return b.subject("facts.thread." + strconv.Itoa(partition) + ".")
}

// Facts reads a thread's record.
func (b *Bus) Facts(ctx context.Context, thread string) (stored Revised, err error) {
	stored.Subject = b.FactsSubject(thread)
	if stored.Value, stored.Revision, err = b.latest(ctx, b.facts, stored.Subject); stored.Revision != 0 || err != nil {
		return stored, err
	}
	// The server also says "not found" when its disk fails it. Its index, in memory, tells the two apart.
	info, err := b.info(ctx, b.facts, jetstream.WithSubjectFilter(stored.Subject))
	if err != nil || len(info.State.Subjects) == 0 {
		return stored, err
	}
	if stored.Value, stored.Revision, err = b.latest(ctx, b.facts, stored.Subject); stored.Revision == 0 && err == nil {
		err = fmt.Errorf("stream %s lists %s and cannot read it; check the NATS server's disk and log", info.Config.Name, stored.Subject)
	}
	return stored, err
}

func storedFacts(m *storedMessage) Revised {
	return Revised{Subject: m.Subject, Value: m.Data, Revision: m.Sequence}
}

// SwapFacts stores a thread's facts and returns their revision, or zero if they are no longer at the revision given.
func (b *Bus) SwapFacts(thread string, value []byte, revision uint64) (uint64, error) {
	return b.swap(&nats.Msg{Subject: b.FactsSubject(thread), Data: value}, revision)
}

// swap returns the new revision, or zero if the subject is no longer at the one given.
func (b *Bus) swap(message *nats.Msg, revision uint64) (uint64, error) {
	return b.startSwap(message, revision).Sequence()
}

func (b *Bus) startSwap(message *nats.Msg, revision uint64) *Write {
	message.Header = nats.Header{jetstream.ExpectedLastSubjSeqHeader: {strconv.FormatUint(revision, 10)}}
	return b.start(message)
}

// FactKeys lists, as events.Key(thread, "", ""), the threads of a partition that have facts.
func (b *Bus) FactKeys(ctx context.Context, partition int) ([]string, error) {
	return b.namesUnder(ctx, b.factsPrefix(partition))
}

// FactsPerPartition is about how many threads of a partition had facts when the bus last looked.
func (b *Bus) FactsPerPartition() uint64 { return b.EvenShare(b.facts.CachedInfo().State.Msgs) }

// ReadFacts visits the facts of every thread in a partition.
func (b *Bus) ReadFacts(ctx context.Context, partition int, visit func(Revised) error) error {
	filter := b.factsPrefix(partition) + "*"
	return b.each(ctx, b.facts, filter, func(message *storedMessage) error { return visit(storedFacts(message)) })
}

// FollowFacts visits the threads' records that were stored after a place in their stream, and moves the place on.
func (b *Bus) FollowFacts(ctx context.Context, place *events.Position, visit func(Revised) error) error {
	info, err := b.info(ctx, b.facts)
	if err != nil {
		return err
	}
	after, last := place.Sequence, info.State.LastSeq
	if after > 0 { // a stream that has lost its tail uses sequences again
		first, err := b.firstSince(ctx, b.facts, place.StoredAt.Add(time.Nanosecond))
		if err != nil {
			return err
		}
		after = min(after, cmp.Or(first, last+1)-1)
	}
	prefix := b.subject("facts.thread.")
	return b.scan(ctx, b.facts, everything, Scan{After: after, Through: last, CatchUp: true}, func(m *storedMessage, _ nats.Header) error {
		if strings.HasPrefix(m.Subject, prefix) {
			if err := visit(storedFacts(m)); err != nil {
				return err
			}
		}
		*place = events.Position{Sequence: m.Sequence, StoredAt: m.Time}
		return nil
	})
}

// Knows reports whether the bus holds anything of a thread.
func (b *Bus) Knows(ctx context.Context, thread string) (bool, error) {
	last, err := b.LastInput(ctx, thread)
	if err == nil && last == 0 {
		var facts Revised
		facts, err = b.Facts(ctx, thread)
		last = facts.Revision
	}
	if err == nil && last == 0 {
		_, last, err = b.latest(ctx, b.out, b.outFilter("", thread))
	}
	return last != 0, err
}
