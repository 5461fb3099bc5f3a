package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
)

// Claim returns the claim on a delivery and its revision, or nil and zero.
func (b *Bus) Claim(ctx context.Context, key string) ([]byte, uint64, error) {
	return b.latest(ctx, b.sends, b.subject("sends."+key))
}

// SwapClaim stores a claim and returns its revision, or zero if the stored one
// is no longer at the revision given. After an error, nobody knows.
func (b *Bus) SwapClaim(ctx context.Context, key string, value []byte, revision uint64) (uint64, error) {
	write := b.startSwap(&nats.Msg{Subject: b.subject("sends." + key), Data: value}, revision)
	if err := settled(ctx, write); err != nil {
		return 0, fmt.Errorf("write to NATS: %w", err)
	}
	return write.Sequence()
}

// ClaimStage is how far the sending of a delivery has come.
type ClaimStage string

// The stages of a claim.
const (
	ClaimSending ClaimStage = "sending" // an attempt is in flight, or its sender died
	ClaimWaiting ClaimStage = "waiting" // an attempt may safely be made
	ClaimSettled ClaimStage = "settled" // no sender will try again, and a receipt is on the bus
)

// DeliveryClaim is format 1 of a sender's record of one delivery.
type DeliveryClaim struct {
	Format   int        `json:"format"`
	Stage    ClaimStage `json:"stage"`
	Attempts int        `json:"attempts"`
	Since    time.Time  `json:"since"`             // the first attempt
	RetryAt  time.Time  `json:"retry_at,omitzero"` // the next
	Doubt    bool       `json:"doubt,omitzero"`    // an attempt may have got through
	// Writer tells one sender's writes from another's, when an acknowledgement is lost.
	Writer string `json:"writer,omitzero"`

	// Revision is zero if nobody has claimed the delivery.
	Revision uint64 `json:"-"`
	storedAt time.Time
}

// ErrUnreadableClaim is a claim that is damaged, or of a newer format.
var ErrUnreadableClaim = errors.New("cannot be read by this build")

// DeliveryClaim reads the claim on a delivery. One that nobody has made is waiting.
func (b *Bus) DeliveryClaim(ctx context.Context, key string) (*DeliveryClaim, error) {
	message, err := b.get(ctx, b.sends, query{LastOf: b.subject("sends." + key)})
	if message == nil {
		return &DeliveryClaim{Format: 1, Stage: ClaimWaiting}, err
	}
	c := &DeliveryClaim{Revision: message.Sequence, storedAt: message.Time}
	if json.Unmarshal(message.Data, c) != nil || c.Format != 1 {
		return nil, fmt.Errorf("the claim on %s %w", key, ErrUnreadableClaim)
	}
	return c, nil
}

// InHand reports whether, at a time on the bus's clock, a sender is making an attempt or waiting for its next.
func (c *DeliveryClaim) InHand(now time.Time) bool {
	const slack = 10 * time.Second // a sender renews its claim twice a second
	if c.Revision == 0 || c.Stage == ClaimSettled {
		return false
	}
	return now.Sub(c.storedAt) < slack || now.Sub(c.RetryAt) < slack
}

// Why a delivery cannot be withdrawn.
var (
	ErrInHand    = errors.New("a sender is still trying to send it")
	ErrMayBeSent = errors.New("it may have been sent")
)

// Withdraw settles a delivery's claim, so that no sender sends it from now on.
// If it was settled already, the receipt says what came of it.
func (b *Bus) Withdraw(ctx context.Context, key string, evenIfSent bool) error {
	// A sender settles its claim just after it publishes its receipt.
	const patience, pause = 2 * time.Second, 50 * time.Millisecond
	for deadline := time.Now().Add(patience); ; {
		c, err := b.DeliveryClaim(ctx, key)
		if err != nil || c.Stage == ClaimSettled {
			return err
		}
		if c.Revision == 0 { // on a bus that has had no sender, a claim would look like the first
			if first, err := b.FirstSender(ctx); first.IsZero() {
				return err
			}
		}
		end, err := b.OutputEnd(ctx)
		switch {
		case err != nil:
			return err
		case c.InHand(end.Now) && time.Now().Before(deadline):
			time.Sleep(pause)
			continue
		case c.InHand(end.Now):
			return ErrInHand
		case (c.Stage == ClaimSending || c.Doubt) && !evenIfSent:
			return ErrMayBeSent
		}
		c.Stage, c.Writer = ClaimSettled, ""
		value, err := json.Marshal(c)
		if err != nil {
			return err
		}
		if stored, err := b.SwapClaim(ctx, key, value, c.Revision); stored != 0 || err != nil {
			return err
		}
	}
}
