package oncall

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/read"
)

// Release is a draft that an operator sent after all.
type Release struct {
	Record Record `json:"verdict"`
	// Already is set if it had been released before, so that nothing more was sent.
	Already bool `json:"already"`
	// Receipt is the release's own, if a sender has given one.
	Receipt *events.Receipt `json:"receipt,omitzero"`
}

// ReleaseID is the id of the draft that releases another.
func ReleaseID(key string) string { return "release-" + key }

// CanRelease says why a verdict's draft cannot be released, given its receipt if it has one, or is nil.
func CanRelease(r Record, receipt *events.Receipt) error {
	var why string
	switch delivered := r.Outcome == events.OutcomeDeliver; {
	case delivered && receipt == nil:
		why = "it was delivered and has no receipt yet, so it may be on its way"
	case delivered && receipt.Status == events.ReceiptConfirmed:
		why = "it was delivered, and its sender confirmed it"
	case r.Reason == events.ReasonObserved:
		why = "its lane has sent it already"
	case slices.Contains([]events.Reason{events.ReasonInvalid, events.ReasonDeclared, events.ReasonEmpty}, r.Reason):
		why = fmt.Sprintf("it holds no message to send (%s)", r.Reason)
	case r.Draft.Essential == events.EssentialCode:
		why = "it is a code, which only its sender may read; have its lane issue a new one"
	default:
		return nil
	}
	return fmt.Errorf("%w: the draft cannot be released, since %s", ErrRefused, why)
}

// FindReleasable looks up a verdict as FindVerdict does, with its receipt, and refuses one that cannot be released.
func (d *Desk) FindReleasable(ctx context.Context, id string) (e Entry, err error) {
	stored, err := d.FindVerdict(ctx, id)
	if err != nil {
		return e, err
	}
	e = Entry{Source: stored.Verdict.Draft.Source, Verdict: new(RecordOf(stored.Output))}
	if stored.Delivers() {
		if e.Receipt, err = d.Bus.Receipt(ctx, stored.Output); err != nil {
			return Entry{}, err
		}
	}
	if err := CanRelease(*e.Verdict, e.Receipt); err != nil {
		return Entry{}, err
	}
	return e, nil
}

// Release publishes a draft again, approved by an operator, if it was withheld or its send did not
// succeed. However often it is called, the draft goes out at most once more, and never past an opt-out.
// Unless told to go on anyway, it refuses a text that may have been sent, or that has gone out since.
func (d *Desk) Release(ctx context.Context, id, operator string, anyway bool) (*Release, error) {
	if strings.TrimSpace(operator) == "" {
		return nil, fmt.Errorf("%w: a release needs the operator's name", ErrRefused)
	}
	e, err := d.FindReleasable(ctx, id)
	if err != nil {
		return nil, err
	}
	original := *e.Verdict
	key := events.Key(original.Thread, source, ReleaseID(original.ID))
	switch out, exists, err := d.Bus.Verdict(ctx, original.Thread, key); {
	case err != nil:
		return nil, err
	case exists && out.Delivers():
		receipt, err := d.Bus.Receipt(ctx, out)
		return &Release{Record: RecordOf(out), Already: true, Receipt: receipt}, err
	case exists: // that release was withheld, so its own release is the next try
		return d.Release(ctx, key, operator, anyway)
	}

	draft, err := d.approvedCopy(ctx, original, operator)
	if err == nil {
		err = d.checkRelease(ctx, original, &draft, anyway)
	}
	if err == nil && e.Receipt != nil {
		e, err = d.withdraw(ctx, e, anyway)
	}
	if err == nil {
		err = d.publish(ctx, original.Thread, ReleaseID(original.ID), draft)
	}
	if err == nil && e.Receipt != nil && e.Receipt.Status == events.ReceiptUnclaimed {
		err = d.publish(ctx, original.Thread, original.ID+"-withdrawn", events.Receipt{
			Draft: original.Draft.ID, Source: original.Draft.Source, Status: events.ReceiptFailed,
			Detail: "no sender took it, and " + operator + " released it in its place",
		})
	}
	if err != nil {
		return nil, err
	}
	out, exists, err := d.Bus.AwaitVerdict(ctx, original.Thread, key, 10*time.Second)
	if !exists {
		return nil, cmp.Or(err, errors.New("the release is stored, and has no verdict yet; release it again to see the verdict"))
	}
	release := &Release{Record: RecordOf(out)}
	if e.Receipt != nil && out.Delivers() {
		release.Receipt = d.awaitReceipt(ctx, out)
	}
	return release, nil
}

// awaitReceipt gives a sender a moment, since a send that has failed once may well fail again.
func (d *Desk) awaitReceipt(ctx context.Context, delivery wire.Output) *events.Receipt {
	const patience, pause = 2 * time.Second, 50 * time.Millisecond
	for began := time.Now(); time.Since(began) < patience; time.Sleep(pause) {
		if receipt, err := d.Bus.Receipt(ctx, delivery); receipt != nil || err != nil {
			return receipt // the release stands either way
		}
	}
	return nil
}

// withdraw keeps every sender from a delivery, and returns it with the receipt that it ended with.
func (d *Desk) withdraw(ctx context.Context, e Entry, anyway bool) (Entry, error) {
	id := e.Verdict.ID
	mayBeSent := fmt.Errorf("%w: nobody knows whether it was sent, so the person may get it twice; "+
		"check with the provider, and to send it again run `tacet release --anyway %s`", ErrRefused, id)
	if e.Receipt.Status == events.ReceiptUnknown && !anyway {
		return e, mayBeSent
	}
	switch err := d.Bus.Withdraw(ctx, id, anyway); {
	case errors.Is(err, bus.ErrInHand):
		return e, fmt.Errorf("%w: the draft cannot be released, since %w", ErrRefused, err)
	case errors.Is(err, bus.ErrMayBeSent):
		return e, mayBeSent
	case err != nil:
		return e, err
	}
	// A sender may have finished with it in the meantime.
	e, err := d.FindReleasable(ctx, id)
	if err == nil && e.Receipt.Status == events.ReceiptUnknown && !anyway {
		return e, mayBeSent
	}
	return e, err
}

// checkRelease keeps the one release from being spent on a draft that the gate would withhold again.
func (d *Desk) checkRelease(ctx context.Context, original Record, again *events.Draft, anyway bool) error {
	advice, err := d.Bus.AskAdvice(ctx, original.Thread, events.AdviceRequest{Lane: source, Channel: original.Channel, To: events.Recipient(original.To)})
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
	if anyway {
		return nil
	}
	for _, send := range advice.Said {
		// Another operator may have made this very release a moment ago.
		isThisRelease := send.Source == source && send.ID == ReleaseID(original.ID)
		if isThisRelease || !send.Time.After(original.DecidedAt) {
			continue
		}
		same, err := d.saysTheSame(ctx, original.Thread, again, send)
		if err != nil {
			return err
		} else if same {
			return fmt.Errorf("%w: %s has said this since; to send it again, run `tacet release --anyway %s`", ErrRefused, send.Source, original.ID)
		}
	}
	return nil
}

// saysTheSame goes by the occurrence where both messages name one, and otherwise by their words.
func (d *Desk) saysTheSame(ctx context.Context, thread string, draft *events.Draft, send events.LastSend) (bool, error) {
	if draft.Occurrence != "" {
		out, exists, err := d.Bus.Verdict(ctx, thread, events.Key(thread, send.Source, send.ID))
		var later events.Draft
		if exists {
			later, err = d.draftOf(ctx, out.Verdict)
		}
		if err != nil || later.Occurrence != "" {
			anotherPart := later.Part.Of == draft.Part.Of && later.Part != draft.Part
			return later.Occurrence == draft.Occurrence && !anotherPart, err
		}
	}
	reader := read.Default()
	words := reader.Draft(read.Outbound{Text: draft.Text})
	return words.Repeats(reader.Draft(read.Outbound{Text: send.Text}).Gist), nil
}

// draftOf is a verdict's draft as its lane wrote it, or zero if that has aged out.
func (d *Desk) draftOf(ctx context.Context, v *events.Verdict) (events.Draft, error) {
	in, err := d.Bus.Input(ctx, v.Input.Sequence)
	if in == nil || in.Draft == nil || !in.Position.Equal(v.Input) {
		return events.Draft{}, err
	}
	return *in.Draft, nil
}

// approvedCopy answers what the draft answered, and not what the person has written since.
func (d *Desk) approvedCopy(ctx context.Context, v Record, operator string) (events.Draft, error) {
	written, err := d.draftOf(ctx, v.Verdict)
	draft := events.Draft{
		Kind: v.Draft.Kind, Channel: v.Channel, Text: v.Text, Media: v.Media, ApprovedBy: operator,
		To: v.To, Subject: v.Subject, HTML: v.HTML, Metadata: v.Metadata,
		InReplyTo: written.InReplyTo, Occurrence: written.Occurrence, Part: written.Part,
	}
	if err != nil || draft.Kind != events.KindReply || draft.InReplyTo != "" {
		return draft, err
	}
	draft.InReplyTo = "none" // if its message has aged out, it answers no later one
	err = d.Bus.ReadThread(ctx, v.Thread, 0, v.Input.Sequence, func(m wire.Message) error {
		if in := wire.FromBus(m); in.Refusal() == nil && in.Inbound != nil {
			draft.InReplyTo = in.ID
		}
		return nil
	})
	return draft, err
}
