package bus

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// checkEvery is how often a consumer that is being read is held against its stream.
const checkEvery = 1500 * time.Millisecond

// Reading is a stretch in which a durable consumer's sequences keep their meaning. It ends,
// with ErrInterrupted, when the connection or the consumer is made again.
type Reading struct {
	durable    *Durable
	messages   jetstream.MessagesContext
	reconnects uint64
	floor      atomic.Uint64
	remade     atomic.Bool
	stop       context.CancelFunc
	watching   sync.WaitGroup
}

// Read starts to read, so many outputs ahead.
func (d *Durable) Read(ctx context.Context, ahead int) (*Reading, error) {
	r := &Reading{durable: d, reconnects: d.bus.conn.Stats().Reconnects}
	consumer, err := d.check(ctx)
	if err != nil {
		return nil, err
	}
	ahead = batchWithin(consumer.CachedInfo(), ahead)
	if r.messages, err = consumer.Messages(jetstream.PullMaxMessages(ahead), jetstream.PullExpiry(4*time.Second)); err != nil {
		return nil, d.explain(err)
	}
	r.floor.Store(floorOf(consumer.CachedInfo()))
	ctx, r.stop = context.WithCancel(ctx)
	r.watching.Go(func() { r.watch(ctx, consumer.CachedInfo().Created) })
	return r, nil
}

func (r *Reading) watch(ctx context.Context, created time.Time) {
	defer r.messages.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(checkEvery):
		}
		if !r.Intact() {
			return
		}
		switch consumer, err := r.durable.check(ctx); {
		case ctx.Err() != nil:
		case err != nil:
			r.durable.warn(err)
		case !consumer.CachedInfo().Created.Equal(created):
			r.remade.Store(true)
			return
		default:
			r.floor.Store(floorOf(consumer.CachedInfo()))
		}
	}
}

// Intact reports whether its sequences still mean what they did.
func (r *Reading) Intact() bool {
	return !r.remade.Load() && r.durable.bus.conn.Stats().Reconnects == r.reconnects
}

// Floor is a sequence up to which every output has been acknowledged.
func (r *Reading) Floor() uint64 { return r.floor.Load() }

// Next waits for an output, which the caller must acknowledge or give back.
func (r *Reading) Next(ctx context.Context) (jetstream.Msg, error) {
	message, err := r.messages.Next(jetstream.NextContext(ctx))
	if !r.Intact() || errors.Is(err, jetstream.ErrConsumerDeleted) {
		if err == nil {
			_ = message.Nak() // or else it times out, and comes again
		}
		return nil, ErrInterrupted
	}
	return message, r.durable.explain(err)
}

// Close ends the reading.
func (r *Reading) Close() {
	r.stop()
	r.watching.Wait()
}
