package bus

import (
	"context"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// A consumer that has been made again keeps, in its metadata, when its name
// was first used and up to when it has allowed for lost tails.
const bornKey, mendedKey = "tacet.born", "tacet.mended"

func born(info *jetstream.ConsumerInfo) time.Time { return timeLabel(info, bornKey, info.Created) }

func mended(info *jetstream.ConsumerInfo) time.Time { return timeLabel(info, mendedKey, born(info)) }

func timeLabel(info *jetstream.ConsumerInfo, key string, otherwise time.Time) time.Time {
	if at, err := time.Parse(time.RFC3339Nano, info.Config.Metadata[key]); err == nil {
		return at
	}
	return otherwise
}

// How far back a consumer goes that is past the stream's end, if nothing says since when: the nearer of the two.
const unreportedTime, unreportedOutputs = 24 * time.Hour, 100_000

// rebuildTime is how long before its gap for a missing verdict the gate may have begun to write again.
const rebuildTime = time.Hour

// loss is a tail that the stream lost. Its sequences are then used again, and
// a consumer that had passed them would skip the new outputs without a word.
type loss struct {
	resumeAt uint64
	through  time.Time // it covers every gap up to here
}

// findLoss gives nil if the consumer's place can be trusted.
func (d *Durable) findLoss(ctx context.Context, info *jetstream.ConsumerInfo, stream *jetstream.StreamInfo) (*loss, error) {
	since, through, err := d.reportedLoss(ctx, mended(info))
	if err != nil {
		return nil, err
	}
	var earliest uint64
	if since.IsZero() {
		switch last := stream.State.LastSeq; {
		case info.Delivered.Stream <= last:
			d.soundAt = stream.TimeStamp
			return nil, nil
		case d.consumer == nil || time.Since(d.checkedAt) < checkEvery || d.consumer.CachedInfo().Delivered.Stream <= last:
			return nil, nil // for now, since the leader may be behind the consumer's replica
		}
		if since, through = d.soundAt, mended(info); since.IsZero() {
			since, earliest = stream.TimeStamp.Add(-unreportedTime), max(stream.State.LastSeq, unreportedOutputs)-unreportedOutputs
		}
	}
	if since.Before(born(info)) {
		since = born(info)
	}
	first, err := d.bus.get(ctx, d.bus.out, query{Since: since, NextOf: ">"})
	if first == nil {
		return &loss{resumeAt: stream.State.LastSeq + 1, through: through}, err
	}
	return &loss{resumeAt: max(first.Sequence, earliest), through: through}, nil
}

// reportedLoss reads the gate's gaps after a time. It returns a time before each
// tail that they say was lost, or zero, and when the last of them was stored.
func (d *Durable) reportedLoss(ctx context.Context, after time.Time) (since, through time.Time, err error) {
	b := d.bus
	gaps := b.subject("out.attention." + wire.GateThread + ".*." + string(events.AttentionGap))
	last, err := b.get(ctx, b.out, query{LastOf: gaps})
	if last == nil || !last.Time.After(after) || last.Time.Equal(d.gapsRead) {
		return since, through, err
	}
	gap, err := b.get(ctx, b.out, query{Since: after.Add(1), NextOf: gaps})
	for ; gap != nil; gap, err = b.next(ctx, b.out, gaps, gap.Sequence+1) {
		if at := beforeLoss(gap); !at.IsZero() && (since.IsZero() || at.Before(since)) {
			since = at
		}
		through = gap.Time
	}
	if err == nil && since.IsZero() {
		d.gapsRead = through
	}
	return since, through, err
}

// beforeLoss is a time before any output took a lost sequence, or zero if the gap tells of no lost tail.
func beforeLoss(gap *storedMessage) time.Time {
	switch out, unreadable := wire.DecodeOutput(gap.Data); {
	case unreadable != nil || out.Attention == nil:
	case strings.HasPrefix(out.Attention.Cause, wire.LostTail):
		return out.Time
	case strings.HasPrefix(out.Attention.Cause, wire.LostVerdict):
		return gap.Time.Add(-rebuildTime)
	}
	return time.Time{}
}
