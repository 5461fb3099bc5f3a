package gate

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

func (p *partition) reportGap(extent bus.Extent) error {
	first := extent.First.Sequence
	p.log.Error().Uint64("checkpoint", p.checkpoint.Sequence).Uint64("first", first).Msg("input aged out before it was judged")
	detail := fmt.Sprintf("events before sequence %d aged out of %s while the gate was behind", first, p.bus.Namespace().InStream())
	return p.announce(decide.Gap(fmt.Sprint("before-", first), detail, state.Moment(time.Now())))
}

// reportHoles tells of events that the bus has lost from the middle of the stream, as with a damaged block.
func (p *partition) reportHoles(holes []uint64) error {
	var gaps []wire.Output
	for _, first := range holes {
		detail := fmt.Sprintf("events from sequence %d are missing from %s", first, p.bus.Namespace().InStream())
		gaps = append(gaps, decide.Gap(fmt.Sprint("missing-", first), detail, state.Moment(time.Now())))
	}
	return p.announce(gaps...)
}

// lastOutputEntry is stored among a partition's threads, under a name that none can have.
const lastOutputEntry = ""

var never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// lastOutput is a batch's newest verdict or attention event, until that is committed.
type lastOutput struct {
	state.Output
	sequence uint64 // zero if another owner stored it
}

func (l *lastOutput) note(out outgoing) {
	if sequence, _ := out.write.Sequence(); sequence >= l.sequence { // its error has been dealt with
		*l = lastOutput{state.Output{Thread: out.Thread, Key: out.Key, Cause: out.cause}, sequence}
	}
}

// leaderLag is how long the stream's leader is given to catch up with a replica that the feed has read.
const leaderLag, askLeaderEvery = 2 * time.Second, 100 * time.Millisecond

// checkTails notices a stream that has lost its end since the partition came so far.
func (p *partition) checkTails(ctx context.Context, furthest events.Position, last *state.Output) error {
	for waited := time.Duration(0); ; waited += askLeaderEvery {
		stream, lost, err := p.findLostTail(ctx, furthest, last)
		switch {
		case err != nil || stream == "":
			return err
		case waited >= leaderLag:
			return p.recoverFromLostTail(ctx, stream, lost)
		case !sleep(ctx, askLeaderEvery):
			return ctx.Err()
		}
	}
}

// findLostTail names a stream that lacks what the partition read or wrote, and the input that this was for.
func (p *partition) findLostTail(ctx context.Context, furthest events.Position, last *state.Output) (stream string, lost events.Position, err error) {
	if held, err := p.bus.Holds(ctx, furthest); !held {
		return p.bus.Namespace().InStream(), furthest, err
	}
	if last == nil {
		return "", lost, nil
	}
	// An output outlives its cause, so it cannot have aged out while that is held.
	if held, err := p.bus.Holds(ctx, last.Cause); !held {
		return "", lost, err
	}
	if at, err := p.bus.OutputStoredAt(ctx, last.Thread, last.Key); at.IsZero() {
		return p.bus.Namespace().OutStream(), last.Cause, err
	}
	return "", lost, nil
}

// recoverFromLostTail rebuilds, since the threads reflect events that a stream has lost.
// Each draft that is left without a verdict gets one.
func (p *partition) recoverFromLostTail(ctx context.Context, stream string, lost events.Position) error {
	// Partitions stop at different events; the minute lets them share one report.
	around := lost.StoredAt.Truncate(time.Minute).Format(time.RFC3339)
	detail := fmt.Sprintf("%s no longer holds events from around %s", stream, around)
	if err := p.announceLoss(ctx, wire.LostTail+stream+"-"+around, detail, lost); err != nil {
		return err
	}
	p.log.Error().Uint64("checkpoint", p.checkpoint.Sequence).Msg("the bus has lost events that the gate had read or written; rebuilding")
	if err := p.store.Reset(ctx, p.number); err != nil {
		return err
	}
	p.checkpoint, p.judged = events.Position{}, events.Position{}
	return p.bus.SaveNote(progressTopic, strconv.Itoa(p.number), nil)
}

// announceLoss raises one gap for a cause that many partitions or drafts share. One that was
// stored before the lost input arrived told of an earlier loss, and senders need to hear of each.
func (p *partition) announceLoss(ctx context.Context, cause, detail string, lost events.Position) error {
	const mostLosses = 8 // the two times come from servers whose clocks may differ
	for nth, suffix := 1, ""; nth <= mostLosses; nth, suffix = nth+1, fmt.Sprint("-", nth+1) {
		gap := decide.Gap(cause+suffix, detail, state.Moment(lost.StoredAt))
		if at, err := p.bus.OutputStoredAt(ctx, gap.Thread, gap.Key); err != nil || at.After(lost.StoredAt) {
			return err
		} else if at.IsZero() {
			return p.announce(gap)
		}
	}
	return nil
}
