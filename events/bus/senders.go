package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// Durable opens a lasting consumer of one type of output. A new one starts at
// a sequence or, given zero, at the end of the stream, so that history is never sent.
func (b *Bus) Durable(ctx context.Context, name string, t events.Type, ackWait time.Duration, from uint64) (jetstream.Consumer, error) {
	consumer, err := b.out.Consumer(ctx, name)
	if b.suspectServer(err); !errors.Is(err, jetstream.ErrConsumerNotFound) {
		if err == nil && consumer.CachedInfo().Config.FilterSubject != b.outFilter(t, "") {
			err = errors.New("it exists and reads something else; choose another name")
		}
		return consumer, wrapConsumer(name, err)
	}
	info, err := b.out.Info(ctx)
	if err != nil {
		return nil, explainStream(b.namespace.OutStream(), err)
	}
	consumer, err = b.out.CreateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: name, FilterSubject: b.outFilter(t, ""),
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: cmp.Or(from, info.State.LastSeq+1),
		AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: 10_000,
	})
	if errors.Is(err, jetstream.ErrConsumerExists) { // another process made it just now
		consumer, err = b.out.Consumer(ctx, name)
	}
	return consumer, wrapConsumer(name, err)
}

// Label records a value in a durable consumer's metadata.
func (b *Bus) Label(ctx context.Context, consumer jetstream.Consumer, key, value string) error {
	config := consumer.CachedInfo().Config
	if config.Metadata[key] == value {
		return nil
	}
	config.Metadata = map[string]string{key: value}
	_, err := b.out.UpdateConsumer(ctx, config)
	return wrapConsumer(config.Durable, err)
}

func wrapConsumer(name string, err error) error {
	if err != nil {
		return fmt.Errorf("consumer %q: %w", name, err)
	}
	return nil
}

// Claim returns the claim on a delivery and its revision, or nil and zero.
func (b *Bus) Claim(ctx context.Context, key string) ([]byte, uint64, error) {
	return b.latest(ctx, b.sends, b.subject("sends."+key))
}

// SwapClaim stores a claim and returns its revision, or zero if the stored one
// is no longer at the revision given.
func (b *Bus) SwapClaim(key string, value []byte, revision uint64) (uint64, error) {
	return b.swap(&nats.Msg{Subject: b.subject("sends." + key), Data: value}, revision)
}
