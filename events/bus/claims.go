package bus

import (
	"context"
	"fmt"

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
