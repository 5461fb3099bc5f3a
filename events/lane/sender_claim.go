package lane

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
)

const (
	renewEvery = 500 * time.Millisecond
	// abandonedAfter is how long a claim may go unrenewed before its sender counts as dead.
	abandonedAfter = 8 * renewEvery
)

// stage is how far the sending of a delivery has come.
type stage string

const (
	sending stage = "sending" // an attempt is in flight, or its sender died
	waiting stage = "waiting" // the last attempt may safely be made again
	settled stage = "settled" // its receipt is on the bus
)

// claim is format 1 of a sender's record of one delivery.
type claim struct {
	Format   int       `json:"format"`
	Stage    stage     `json:"stage"`
	Attempts int       `json:"attempts"`
	Since    time.Time `json:"since"`             // the first attempt
	RetryAt  time.Time `json:"retry_at,omitzero"` // the next
	Doubt    bool      `json:"doubt,omitzero"`    // an attempt may have got through
	// Writer tells one errand's writes from another's, when an acknowledgement is lost.
	Writer string `json:"writer,omitzero"`

	key      string
	revision uint64
}

var errClaimed = errors.New("another sender has the delivery")

func readClaim(ctx context.Context, b *bus.Bus, key string) (*claim, error) {
	value, revision, err := b.Claim(ctx, key)
	c := &claim{key: key, revision: revision}
	if revision == 0 {
		c.Format, c.Stage = 1, waiting
	} else if json.Unmarshal(value, c) != nil || c.Format != 1 {
		return nil, fmt.Errorf("the claim on %s cannot be read by this build", key)
	}
	return c, err
}

// store moves the claim to a stage, unless somebody else has changed it. After an
// error it may be stored or not, and a further call goes on from either.
func (e *errand) store(ctx context.Context, next stage) error {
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
		revision, err := e.bus.SwapClaim(ctx, c.key, value, c.revision)
		if revision != 0 {
			c.revision = revision
		}
		if revision != 0 || err != nil {
			return err
		}
		switch stored, err := readClaim(ctx, e.bus, c.key); {
		case err != nil:
			return err
		case stored.revision == c.revision:
			return errors.New("the bus refused a claim, and does not show why")
		case stored.revision != 0 && stored.Writer != e.id:
			return errClaimed
		default: // it is our own, or has gone with the stream's tail
			c.revision = stored.revision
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
			_ = e.store(ctx, sending) // at worst another sender reports unknown, which our receipt outranks
		}
	}
}

// abandoned watches a claim that is being sent. It goes by revisions, not by
// anyone's clock, and gives errClaimed as soon as the claim moves.
func (c *claim) abandoned(ctx context.Context, b *bus.Bus) error {
	const look = renewEvery / 10
	for waited := time.Duration(0); waited < abandonedAfter; waited += look {
		if !sleep(ctx, look) {
			return ctx.Err()
		}
		if _, revision, err := b.Claim(ctx, c.key); err != nil {
			return err
		} else if revision != c.revision {
			return errClaimed
		}
	}
	return nil
}
