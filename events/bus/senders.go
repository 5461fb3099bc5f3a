package bus

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

// What a relay records in its consumers' metadata.
const (
	ChannelsLabel = "tacet.channels" // a sender's channels, as a JSON list
	TroubleLabel  = "tacet.trouble"  // why an attention hook is not being told; empty if it is
)

// AnyChannel stands for every channel, and for none.
const AnyChannel = "*"

// ParseChannels reads a ChannelsLabel, and gives nil if there is none.
func ParseChannels(label string) (channels []string) {
	_ = json.Unmarshal([]byte(label), &channels)
	// Some labels list the empty channel, whose deliveries their sender only reported as failed.
	return slices.DeleteFunc(channels, func(channel string) bool { return channel == "" })
}

// Consumer is a durable consumer of deliveries or of attention.
type Consumer struct {
	Name      string
	Attention bool
	// Channels is nil unless it is a sender that keeps claims.
	Channels []string
	Trouble  string
	Since    time.Time // when its name was first used
	// Reading is set if a process is asking for more, or is working through all that it can hold.
	Reading bool
	// Backlog counts the outputs that it has yet to finish with, and Held those of them that it was handed.
	Backlog, Held uint64

	info *jetstream.ConsumerInfo
}

// Routes reports whether the sender has a route for a channel.
func (c Consumer) Routes(channel string) bool {
	return slices.Contains(c.Channels, channel) || slices.Contains(c.Channels, AnyChannel)
}

// ActiveWithin reports whether it is being read, or was made or handed an output so recently.
func (c Consumer) ActiveWithin(d time.Duration) bool {
	return c.Reading || recent(c.info, &c.info.Created, d) || recent(c.info, c.info.Delivered.Last, d)
}

func recent(info *jetstream.ConsumerInfo, at *time.Time, d time.Duration) bool {
	return at != nil && info.TimeStamp.Sub(*at) < d
}

// Consumers lists the durable consumers of deliveries and of attention, by name.
func (b *Bus) Consumers(ctx context.Context) (all []Consumer, err error) {
	const full, lately = 64, 5 * time.Second // a reader asks for more long before it holds so many
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	list := b.out.ListConsumers(ctx)
	for info := range list.Info() {
		config := info.Config
		attention := config.FilterSubject == b.outFilter(events.TypeAttention, "")
		if config.Durable == "" || !attention && !strings.HasPrefix(config.FilterSubject, b.subject("out.deliver.")) {
			continue
		}
		busy := info.NumAckPending >= full && recent(info, info.AckFloor.Last, lately)
		all = append(all, Consumer{
			Name: info.Name, Attention: attention, Since: born(info), info: info,
			Channels: ParseChannels(config.Metadata[ChannelsLabel]), Trouble: config.Metadata[TroubleLabel],
			Reading: info.NumWaiting > 0 || info.PushBound || busy,
			Backlog: info.NumPending + uint64(info.NumAckPending), Held: uint64(info.NumAckPending),
		})
	}
	if err := list.Err(); err != nil {
		return nil, fmt.Errorf("list the consumers of %s: %w", b.namespace.OutStream(), err)
	}
	slices.SortFunc(all, func(a, b Consumer) int { return strings.Compare(a.Name, b.Name) })
	return all, nil
}

// BacklogAge is how long the oldest output of a consumer's backlog had waited when it was listed.
func (b *Bus) BacklogAge(ctx context.Context, c Consumer) (time.Duration, error) {
	if c.Backlog == 0 {
		return 0, nil
	}
	oldest, err := b.next(ctx, b.out, c.info.Config.FilterSubject, floorOf(c.info)+1)
	if oldest == nil {
		return 0, err
	}
	return max(0, c.info.TimeStamp.Sub(oldest.Time)), nil
}

// NoteSender leaves a mark among the claims, so that a sender is known even if its consumer is deleted before its first.
func (b *Bus) NoteSender(ctx context.Context) error {
	_, err := b.SwapClaim(ctx, "first-sender", []byte(`{"format":1}`), 0)
	return err
}

// FirstSender is the time of the oldest sign of a sender that the bus holds, or zero.
func (b *Bus) FirstSender(ctx context.Context) (first time.Time, err error) {
	mark, err := b.next(ctx, b.sends, ">", 1)
	for mark != nil && strings.HasPrefix(mark.Subject, b.subject("sends.consumer-")) { // an attention hook has bookmarks too
		mark, err = b.next(ctx, b.sends, ">", mark.Sequence+1)
	}
	if err != nil {
		return first, err
	} else if mark != nil {
		first = mark.Time
	}
	consumers, err := b.Consumers(ctx)
	for _, c := range consumers {
		if c.Channels != nil && (first.IsZero() || c.Since.Before(first)) {
			first = c.Since
		}
	}
	return first, err
}
