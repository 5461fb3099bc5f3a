package oncall

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/processors/read"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
)

// source is the lane of what operators publish. It is the same for all of
// them, so that two who release one draft send it once.
const source = wire.GateSource + "-operator"

func (d *Desk) publish(ctx context.Context, thread, id string, data events.Data) error {
	err := bus.Publish(ctx, d.Bus, &events.Event[events.Data]{Type: data.EventType(), ID: id, Source: source, Subject: thread, Data: data})
	if err == nil {
		// Advice comes only once the event is taken in. With no gate, the event waits on the bus.
		_, _ = d.Bus.AskAdvice(ctx, thread, events.AdviceRequest{})
	}
	return err
}

// Tell publishes an operator's event on a thread: a takeover, a hand-back or consent.
func (d *Desk) Tell(ctx context.Context, thread string, data events.Data) error {
	return d.publish(ctx, thread, rand.Text(), data)
}

// SetPause pauses or resumes, and returns the pauses that are then in force.
func (d *Desk) SetPause(ctx context.Context, pause events.Pause) ([]events.Pause, error) {
	if err := bus.Publish(ctx, d.Bus, &events.Event[events.Pause]{Type: events.TypePause, ID: rand.Text(), Source: source, Data: pause}); err != nil {
		return nil, err
	}
	timeline, err := gate.LoadTimeline(ctx, d.Bus)
	return timeline.Current().Pauses(), err
}

// Release is a withheld draft that an operator sent after all.
type Release struct {
	Record Record `json:"verdict"`
	// Already is set if it had been released before, so that nothing more was sent.
	Already bool `json:"already"`
}

// ReleaseID is the id of the draft that releases a withheld one.
func ReleaseID(key string) string { return "release-" + key }

// CanRelease says why a verdict's draft can never be released, or is nil.
func CanRelease(r Record) error {
	var why string
	switch {
	case r.Outcome == events.OutcomeDeliver:
		why = "it was delivered"
	case r.Reason == events.ReasonObserved:
		why = "its lane has sent it already"
	case slices.Contains([]events.Reason{events.ReasonInvalid, events.ReasonDeclared, events.ReasonEmpty, events.ReasonFallback}, r.Reason):
		why = fmt.Sprintf("it holds no message to send (%s)", r.Reason)
	default:
		return nil
	}
	return fmt.Errorf("%w: the draft cannot be released, since %s", ErrRefused, why)
}

// Release publishes a withheld draft again, approved by an operator. However
// often it is called, the draft goes out at most once, and never past an opt-out.
// Unless told to go on anyway, it refuses a text that has gone out since.
func (d *Desk) Release(ctx context.Context, id, operator string, anyway bool) (*Release, error) {
	if strings.TrimSpace(operator) == "" {
		return nil, fmt.Errorf("%w: a release needs the operator's name", ErrRefused)
	}
	stored, err := d.FindVerdict(ctx, id)
	if err != nil {
		return nil, err
	}
	withheld := RecordOf(stored.Output)
	if err := CanRelease(withheld); err != nil {
		return nil, err
	}
	key := events.Key(withheld.Thread, source, ReleaseID(withheld.ID))
	switch out, exists, err := d.Bus.Verdict(ctx, withheld.Thread, key); {
	case err != nil:
		return nil, err
	case exists && out.Delivers():
		return &Release{Record: RecordOf(out), Already: true}, nil
	case exists: // that release was withheld too, so its own release is the next try
		return d.Release(ctx, key, operator, anyway)
	}

	draft, err := d.approvedCopy(ctx, withheld, operator)
	if err == nil {
		err = d.checkRelease(ctx, withheld, anyway)
	}
	if err == nil {
		err = d.publish(ctx, withheld.Thread, ReleaseID(withheld.ID), draft)
	}
	if err != nil {
		return nil, err
	}
	out, exists, err := d.Bus.AwaitVerdict(ctx, withheld.Thread, key, 10*time.Second)
	if !exists {
		return nil, cmp.Or(err, errors.New("the release is stored, and has no verdict yet; release it again to see the verdict"))
	}
	return &Release{Record: RecordOf(out)}, nil
}

// checkRelease keeps the one release from being spent on a draft that the gate would withhold again.
func (d *Desk) checkRelease(ctx context.Context, withheld Record, anyway bool) error {
	advice, err := d.Bus.AskAdvice(ctx, withheld.Thread, events.AdviceRequest{Lane: source, Channel: withheld.Channel})
	switch {
	case err != nil:
		return err
	case advice.Notice.Passes == events.CannotTell:
		return errors.New(advice.Explanation)
	case advice.OptedOut: // even where a policy has turned the rule off
		return fmt.Errorf("%w: the person has opted out; if that was misread, undo it first with `tacet consent`", ErrRefused)
	case advice.Notice.Firm:
		return fmt.Errorf("%w: %s", ErrRefused, advice.Notice.Explanation)
	}
	reader := read.Default()
	draft := reader.Draft(read.Outbound{Text: withheld.Text})
	for _, send := range advice.Said {
		if !anyway && send.Time.After(withheld.DecidedAt) && draft.Repeats(reader.Draft(read.Outbound{Text: send.Text}).Gist) {
			return fmt.Errorf("%w: %s has said this since; to send it again, run `tacet release --anyway %s`", ErrRefused, send.Source, withheld.ID)
		}
	}
	return nil
}

// approvedCopy answers what the withheld draft answered, and not what the person has written since.
func (d *Desk) approvedCopy(ctx context.Context, v Record, operator string) (events.Draft, error) {
	draft := events.Draft{
		Kind: v.Draft.Kind, Channel: v.Channel, Text: v.Text, Media: v.Media, ApprovedBy: operator,
		To: v.To, Subject: v.Subject, HTML: v.HTML, Metadata: v.Metadata,
	}
	if draft.Kind != events.KindReply {
		return draft, nil
	}
	draft.InReplyTo = "none" // if its message has aged out, it answers no later one
	err := d.Bus.ReadThread(ctx, v.Thread, 0, v.Input.Sequence, func(m wire.Message) error {
		if in := wire.FromBus(m); in.Fault == nil && in.Inbound != nil {
			draft.InReplyTo = in.ID
		} else if in.Draft != nil && in.Position.Equal(v.Input) {
			draft.InReplyTo = cmp.Or(in.Draft.InReplyTo, draft.InReplyTo)
		}
		return nil
	})
	return draft, err
}
