package lane

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Verdict is what the gate did with a draft.
type Verdict struct {
	// Key is the verdict's id, and the idempotency key for sending it.
	Key     string
	Thread  string
	Outcome events.Outcome
	events.Verdict
}

func verdictOf(out wire.Output) *Verdict {
	return &Verdict{Key: out.Key, Thread: out.Thread, Outcome: out.Outcome(), Verdict: *out.Verdict}
}

// withOwnText puts back a code that the gate hid because the login does not have the lane's name.
func (v *Verdict) withOwnText(d *events.Draft) *Verdict {
	if v.Text == events.HiddenCode && v.Draft.Essential == events.EssentialCode && d.Essential == events.EssentialCode {
		v.Text, v.Subject, v.HTML, v.Media, v.Metadata = d.Text, d.Subject, d.HTML, d.Media, d.Metadata
	}
	return v
}

const (
	defaultPatience = 10 * time.Second
	// clockMargin allows for the gate's clock being behind the lane's.
	clockMargin = 2 * time.Second
)

// Submit publishes a draft and waits for its verdict, until the context's
// deadline or for 10 seconds. Submitting the same id again gives the same
// verdict. It sends nothing itself: a sender reads the deliver subject.
func (c *Client) Submit(ctx context.Context, thread, id string, draft events.Draft) (*Verdict, error) {
	id = cmp.Or(id, rand.Text())
	if err := c.Publish(ctx, Event{Thread: thread, ID: id, Data: draft}); err != nil {
		return nil, err
	}
	deadline, limited := ctx.Deadline()
	if !limited {
		deadline = time.Now().Add(defaultPatience)
	}
	verdict, err := c.await(ctx, thread, id, &draft, deadline)
	if verdict == nil {
		return nil, errors.Join(ErrUndecided, err)
	}
	return verdict, nil
}

// await returns nil and no error only if the draft had no verdict after the deadline.
func (c *Client) await(ctx context.Context, thread, id string, draft *events.Draft, deadline time.Time) (*Verdict, error) {
	const slice = time.Second // short, so that a worker that dies is soon replaced
	key := events.Key(thread, c.name, id)
	for {
		left := time.Until(deadline)
		out, exists, err := c.lookUp(ctx, thread, key, min(max(left, 0), slice))
		switch {
		case exists:
			return verdictOf(out).withOwnText(draft), nil
		case left <= 0 || ctx.Err() != nil:
			return nil, cmp.Or(ctx.Err(), err)
		case err != nil:
			sleep(ctx, min(left, slice/4))
		}
	}
}

// lookUp asks the gate, which any lane may. With no gate it tries the stream itself.
func (c *Client) lookUp(ctx context.Context, thread, key string, wait time.Duration) (wire.Output, bool, error) {
	out, exists, err := c.bus.AskVerdict(ctx, thread, key, wait)
	if err == nil || ctx.Err() != nil {
		return out, exists, err
	}
	streams, openErr := c.openStreams(ctx)
	if openErr != nil {
		return out, false, err
	}
	return streams.AwaitVerdict(ctx, thread, key, wait)
}

// StaySilent records that the lane chose to say nothing, and why. If a message
// is waiting for an answer, or why is SilenceFailed, the team is told.
func (c *Client) StaySilent(ctx context.Context, thread, id string, kind events.Kind, why events.Silence, note string) error {
	if why == "" {
		return errors.New("a silence needs a reason, such as events.SilenceNothingNew")
	}
	return c.Publish(ctx, Event{Thread: thread, ID: id, Data: events.Draft{Kind: kind, Silence: why, Note: note}})
}

// ErrSendYourself means that the gate has not delivered a draft and never will.
var ErrSendYourself = errors.New("the gate will never deliver this draft")

// SubmitOrYield is Submit for a message that should go out even if the gate is
// down. It gives ErrSendYourself only when no second copy can follow: the draft
// was never stored, or it has expired with no verdict. The lane may then send
// it, and should publish an events.Sent once it can. After any other error it
// must not send. Use each id once: an earlier attempt may have been stored.
func (c *Client) SubmitOrYield(ctx context.Context, thread, id string, draft events.Draft, patience time.Duration) (*Verdict, error) {
	id, draft.ExpiresAt = cmp.Or(id, rand.Text()), time.Now().Add(patience)
	err := c.Publish(ctx, Event{Thread: thread, ID: id, Data: draft})
	if errors.Is(err, ErrNotStored) {
		return nil, fmt.Errorf("%w: %w", ErrSendYourself, err)
	} else if errors.As(err, new(*wire.Fault)) {
		return nil, err
	}
	deadline := draft.ExpiresAt.Add(clockMargin)
	verdict, err := c.await(ctx, thread, id, &draft, deadline)
	if verdict == nil && err == nil {
		// A node that is cut off still answers reads, from before the cut. Only a write shows that ours is not.
		if err := c.Publish(ctx, Event{Thread: thread, ID: id, Data: draft}); err != nil {
			return nil, fmt.Errorf("%w: the bus cannot confirm it: %s", ErrUndecided, err.Error()) // it must not read as ErrNotStored
		}
		verdict, err = c.await(ctx, thread, id, &draft, deadline)
	}
	if err == nil && (verdict == nil || verdict.Reason == events.ReasonExpired) {
		return nil, fmt.Errorf("%w: it was not decided within %s", ErrSendYourself, patience)
	}
	return verdict, err
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
