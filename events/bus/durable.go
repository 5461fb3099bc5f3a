package bus

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// Durable is a lasting consumer of one type of output, which any number of
// processes may share. It is made again if it is deleted, or if the stream
// loses its tail from under it.
type Durable struct {
	bus    *Bus
	config jetstream.ConsumerConfig
	warn   func(error)

	mu        sync.Mutex
	checkedAt time.Time
	consumer  jetstream.Consumer // with its state at the last check; nil before the first
	gapsRead  time.Time          // no gap up to here calls for going back
	soundAt   time.Time          // when it was last seen within the stream
}

// Durable opens a consumer. A new one starts at the end of the stream, so that history is never sent.
// It tells warn when it is made again, and when a check in the background fails.
func (b *Bus) Durable(ctx context.Context, name string, t events.Type, ackWait time.Duration, warn func(error)) (*Durable, error) {
	d := &Durable{bus: b, warn: warn, config: jetstream.ConsumerConfig{
		Durable: name, FilterSubject: b.outFilter(t, ""), DeliverPolicy: jetstream.DeliverByStartSequencePolicy,
		AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: 10_000,
	}}
	_, err := d.check(ctx)
	return d, err
}

// check returns the consumer, having made it again if need be.
func (d *Durable) check(ctx context.Context) (jetstream.Consumer, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	consumer, err := d.mend(ctx)
	if err != nil {
		return nil, d.explain(err)
	}
	d.consumer, d.checkedAt = consumer, time.Now()
	return consumer, nil
}

func (d *Durable) mend(ctx context.Context) (jetstream.Consumer, error) {
	found, err := d.find(ctx)
	if err != nil && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return nil, err
	}
	stream, err := d.bus.info(ctx, d.bus.out)
	if err != nil {
		return nil, err
	}
	info, err := d.lastKnown(ctx, found)
	if err != nil {
		return nil, err
	}
	config := d.config
	if config.OptStartSeq = stream.State.LastSeq + 1; info == nil {
		return d.create(ctx, config)
	}
	loss, err := d.findLoss(ctx, info, stream)
	if err != nil || found != nil && loss == nil {
		return found, err
	}
	config.Metadata = withLabel(info, bornKey, born(info).Format(time.RFC3339Nano))
	config.Metadata[mendedKey] = mended(info).Format(time.RFC3339Nano)
	if config.OptStartSeq = min(config.OptStartSeq, floorOf(info)+1); loss != nil {
		config.OptStartSeq, config.Metadata[mendedKey] = min(config.OptStartSeq, loss.resumeAt), loss.through.Format(time.RFC3339Nano)
	}
	// Once begun it is finished, even though deleting the consumer ends the reading that asked.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*requestTimeout)
	defer cancel()
	return d.remake(ctx, config, found != nil)
}

// lastKnown gives nil for a name that is new.
func (d *Durable) lastKnown(ctx context.Context, found jetstream.Consumer) (*jetstream.ConsumerInfo, error) {
	if found != nil {
		return found.CachedInfo(), nil
	}
	marked, err := d.readBookmark(ctx)
	if marked == nil && d.consumer != nil {
		return d.consumer.CachedInfo(), err
	}
	return marked, err
}

func (d *Durable) remake(ctx context.Context, config jetstream.ConsumerConfig, exists bool) (jetstream.Consumer, error) {
	if exists {
		err := d.writeBookmark(ctx, config.OptStartSeq, config.Metadata)
		if err == nil {
			err = d.bus.out.DeleteConsumer(ctx, config.Durable)
		}
		if err != nil && !errors.Is(err, jetstream.ErrConsumerNotFound) {
			return nil, fmt.Errorf("the stream has lost its tail, so it must be deleted and made again: %w", err)
		}
	}
	consumer, err := d.create(ctx, config)
	if err == nil {
		_ = d.writeBookmark(ctx, 0, nil) // one that is left can only make a later remake go further back
		d.warn(d.explain(fmt.Errorf("it was gone, or the stream had lost its tail; it now reads from sequence %d", consumer.CachedInfo().Config.OptStartSeq)))
	}
	return consumer, err
}

func (d *Durable) find(ctx context.Context) (jetstream.Consumer, error) {
	consumer, err := d.bus.out.Consumer(ctx, d.config.Durable)
	if d.bus.suspectServer(err); err != nil {
		return nil, err
	} else if consumer.CachedInfo().Config.FilterSubject != d.config.FilterSubject {
		return nil, errors.New("it exists and reads something else; choose another name")
	}
	return consumer, nil
}

func (d *Durable) create(ctx context.Context, config jetstream.ConsumerConfig) (jetstream.Consumer, error) {
	consumer, err := withinLimits(ctx, config, d.bus.out.CreateConsumer)
	if errors.Is(err, jetstream.ErrConsumerExists) { // another process made it just now
		return d.find(ctx)
	}
	return consumer, err
}

// withinLimits saves a consumer with as many unacknowledged outputs as the server, the account
// and the stream allow. Only a refusal tells of the server's limit, and it names one at a time.
func withinLimits(ctx context.Context, config jetstream.ConsumerConfig,
	save func(context.Context, jetstream.ConsumerConfig) (jetstream.Consumer, error),
) (jetstream.Consumer, error) {
	config.MaxRequestBatch = 0 // the server fills in its present limit
	for {
		consumer, err := save(ctx, config)
		refusal, refused := errors.AsType[*jetstream.APIError](err)
		if !refused || refusal.ErrorCode != codeTooManyPending {
			return consumer, err
		}
		_, number, _ := strings.Cut(refusal.Description, "limit of ")
		limit, _ := strconv.Atoi(number) // zero leaves the choice to the server
		if limit >= config.MaxAckPending {
			return nil, err
		}
		config.MaxAckPending = limit
	}
}

func (d *Durable) explain(err error) error {
	if err != nil {
		return fmt.Errorf("consumer %q: %w", d.config.Durable, err)
	}
	return nil
}

// floorOf is the sequence up to which every output has been acknowledged.
func floorOf(info *jetstream.ConsumerInfo) uint64 {
	return max(info.AckFloor.Stream, max(info.Config.OptStartSeq, 1)-1)
}

// Label reads a value from the consumer's metadata.
func (d *Durable) Label(ctx context.Context, key string) (string, error) {
	consumer, err := d.find(ctx)
	if err != nil {
		return "", d.explain(err)
	}
	return consumer.CachedInfo().Config.Metadata[key], nil
}

// SetLabel records a value in the consumer's metadata.
func (d *Durable) SetLabel(ctx context.Context, key, value string) error {
	consumer, err := d.find(ctx)
	if err == nil && consumer.CachedInfo().Config.Metadata[key] != value {
		config := consumer.CachedInfo().Config
		config.Metadata = withLabel(consumer.CachedInfo(), key, value)
		_, err = withinLimits(ctx, config, d.bus.out.UpdateConsumer)
	}
	return d.explain(err)
}

func withLabel(info *jetstream.ConsumerInfo, key, value string) map[string]string {
	labels := map[string]string{}
	maps.Copy(labels, info.Config.Metadata)
	labels[key] = value
	return labels
}
