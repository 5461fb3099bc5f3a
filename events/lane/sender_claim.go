package lane

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
)

const (
	renewEvery = 500 * time.Millisecond
	// abandonedAfter is how long a claim may go unrenewed before its sender counts as dead.
	abandonedAfter = 8 * renewEvery
)

var errClaimed = errors.New("another sender has the delivery")

// store moves the claim to a stage, unless somebody else has changed it. After an
// error it may be stored or not, and a further call goes on from either.
func (e *errand) store(ctx context.Context, next bus.ClaimStage) error {
	c := e.claim
	c.Stage, c.Writer = next, e.id
	value, err := json.Marshal(c)
	if err != nil {
		return err
	}
	// One write that hangs must not let the claim look abandoned.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), abandonedAfter/2)
	defer cancel()
	for {
		revision, err := e.bus.SwapClaim(ctx, e.delivery.Key, value, c.Revision)
		if revision != 0 {
			c.Revision = revision
		}
		if revision != 0 || err != nil {
			return err
		}
		switch stored, err := e.bus.DeliveryClaim(ctx, e.delivery.Key); {
		case err != nil:
			return err
		case stored.Revision == c.Revision:
			return errors.New("the bus refused a claim, and does not show why")
		case stored.Revision != 0 && stored.Writer != e.id:
			return errClaimed
		default: // it is our own, or has gone with the stream's tail
			c.Revision = stored.Revision
		}
	}
}

// renewWhile shows other senders that an attempt is alive.
func (e *errand) renewWhile(ctx context.Context, attempt func() Result) Result {
	done := make(chan Result, 1)
	go func() { done <- attempt() }()
	for {
		select {
		case result := <-done:
			return result
		case <-time.After(renewEvery):
			_ = e.store(ctx, bus.ClaimSending) // at worst another sender reports unknown, which our receipt outranks
		}
	}
}

// abandoned watches a claim that is being sent. It goes by revisions, not by
// anyone's clock, and gives errClaimed as soon as the claim moves.
func (e *errand) abandoned(ctx context.Context) error {
	const look = renewEvery / 10
	for waited := time.Duration(0); waited < abandonedAfter; waited += look {
		if !sleep(ctx, look) {
			return ctx.Err()
		}
		if _, revision, err := e.bus.Claim(ctx, e.delivery.Key); err != nil {
			return err
		} else if revision != e.claim.Revision {
			return errClaimed
		}
	}
	return nil
}
