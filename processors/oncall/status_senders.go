package oncall

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/gate"
)

// ConsumerState is how a sender or an attention hook stands.
type ConsumerState struct {
	Name      string   `json:"name"`
	Channels  []string `json:"channels,omitzero"`
	Connected bool     `json:"connected"`
	// Backlog counts what it has yet to look at, on any channel.
	Backlog        uint64  `json:"backlog"`
	BacklogSeconds float64 `json:"backlog_seconds"`
}

// Unrouted is the recent deliveries of a channel for which no sender has a route.
type Unrouted struct {
	Channel string `json:"channel"`
	Waiting int    `json:"waiting"`
	Oldest  string `json:"oldest"` // a verdict's id
}

// checkSenders gives a check for each sender, attention hook and unrouted channel. A backlog may be as old as patience.
func (d *Desk) checkSenders(ctx context.Context, patience time.Duration) (checks []Check) {
	consumers, err := d.relayConsumers(ctx)
	first, firstErr := gate.FirstSender(ctx, d.Bus)
	if err = cmp.Or(err, firstErr); err != nil {
		return []Check{check("senders", events.CannotTell, "%v", err)}
	}
	isSender := func(c bus.Consumer) bool { return !c.Attention }
	if first.IsZero() {
		checks = append(checks, check("senders", events.Yes, "no relay has sent from this bus, so deliveries are not watched"))
	} else if !slices.ContainsFunc(consumers, isSender) {
		checks = append(checks, check("senders", events.Yes, "none is left; a delivery with no receipt after %s tells the team", duration.Format(patience)))
	}
	for _, c := range consumers {
		checks = append(checks, d.checkConsumer(ctx, c, patience))
	}
	if first.IsZero() {
		return checks
	}
	unrouted, err := d.checkRoutes(ctx, consumers, first)
	if err != nil {
		unrouted = []Check{check("routes", events.CannotTell, "%v", err)}
	}
	return append(checks, unrouted...)
}

// relayConsumers looks twice at one that seems idle, since a reader is between two requests now and then.
func (d *Desk) relayConsumers(ctx context.Context) (consumers []bus.Consumer, err error) {
	reading := map[string]bool{}
	for look := range 2 {
		time.Sleep(time.Duration(look) * 300 * time.Millisecond)
		consumers, err = d.Bus.Consumers(ctx)
		consumers = slices.DeleteFunc(consumers, func(c bus.Consumer) bool { return c.Channels == nil && !c.Attention })
		for i := range consumers {
			c := &consumers[i]
			c.Reading = c.Reading || reading[c.Name]
			reading[c.Name] = c.Reading
		}
		if !slices.ContainsFunc(consumers, func(c bus.Consumer) bool { return !c.Reading }) {
			break
		}
	}
	return consumers, err
}

func (d *Desk) checkConsumer(ctx context.Context, c bus.Consumer, patience time.Duration) Check {
	name, who := "hook", c.Name
	if !c.Attention {
		name, who = "sender", c.Name+" ("+strings.Join(c.Channels, ", ")+")"
	}
	age, err := d.Bus.BacklogAge(ctx, c)
	if err != nil {
		return check(name, events.CannotTell, "%s: %v", who, err)
	}
	backlog := "nothing is waiting"
	if c.Backlog > 0 {
		backlog = fmt.Sprintf("%d waiting, the oldest for %s", c.Backlog, duration.Format(age.Truncate(time.Second)))
	}
	var result Check
	switch {
	case c.Trouble != "":
		result = check(name, events.No, "%s %s; %s", who, c.Trouble, backlog)
	case !c.Reading && c.Held > 0:
		result = check(name, events.No, "%s has stopped, or is held up; %s", who, backlog)
	case !c.Reading:
		result = check(name, events.No, "%s is not connected; %s. Start it, or retire it with `nats consumer rm %s %s`",
			who, backlog, d.Bus.Namespace().OutStream(), c.Name)
	case age > max(patience, time.Minute):
		result = check(name, events.No, "%s is connected, and behind; %s", who, backlog)
	default:
		result = check(name, events.Yes, "%s is connected; %s", who, backlog)
	}
	result.Consumer = &ConsumerState{Name: c.Name, Channels: c.Channels, Connected: c.Reading, Backlog: c.Backlog, BacklogSeconds: age.Seconds()}
	return result
}

// How far back checkRoutes looks: through so many outputs, at so many deliveries of each of so many channels.
const outputsSearched, mostUnrouted, mostChannels = 5000, 100, 16

func (d *Desk) checkRoutes(ctx context.Context, consumers []bus.Consumer, since time.Time) (checks []Check, err error) {
	routed := func(channel string) bool {
		return slices.ContainsFunc(consumers, func(c bus.Consumer) bool { return c.Routes(channel) })
	}
	if routed(bus.AnyChannel) {
		return nil, nil
	}
	end, err := d.Bus.OutputEnd(ctx)
	if err == nil && end.Last.Sequence > outputsSearched {
		var start time.Time
		if start, err = d.Bus.OutputTime(ctx, end.Last.Sequence-outputsSearched); start.After(since) {
			since = start
		}
	}
	if err != nil {
		return nil, err
	}
	byChannel := map[string][]wire.Output{}
	err = d.Bus.ScanOutputs(ctx, bus.Scan{Type: events.TypeDeliver, Since: since}, func(s *bus.Stored) error {
		if !s.Delivers() || routed(s.Channel()) || end.Now.After(s.Verdict.SendBy) {
			return nil
		}
		if kept, known := byChannel[s.Channel()]; known || len(byChannel) < mostChannels {
			byChannel[s.Channel()] = append(kept[max(0, len(kept)+1-mostUnrouted):], s.Bare())
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, channel := range slices.Sorted(maps.Keys(byChannel)) {
		waiting, err := d.stillWaiting(ctx, byChannel[channel], end.Now)
		if err != nil {
			return nil, err
		} else if len(waiting) > 0 {
			checks = append(checks, unroutedCheck(channel, waiting, end.Now))
		}
	}
	return checks, nil
}

// stillWaiting gives the deliveries since the last that had a sender's receipt. A sender
// that keeps no claims shows only by those, so it gets a minute for the next.
func (d *Desk) stillWaiting(ctx context.Context, deliveries []wire.Output, now time.Time) ([]wire.Output, error) {
	for i, delivery := range slices.Backward(deliveries) {
		receipt, err := d.Bus.Receipt(ctx, delivery)
		if err != nil {
			return nil, err
		} else if receipt == nil || receipt.Status == events.ReceiptUnclaimed {
			continue
		}
		waiting := deliveries[i+1:]
		if len(waiting) > 0 && receipt.Status != events.ReceiptFailed && now.Sub(waiting[0].Time) < time.Minute {
			return nil, nil
		}
		return waiting, nil
	}
	return deliveries, nil
}

func unroutedCheck(channel string, waiting []wire.Output, now time.Time) Check {
	what, count := fmt.Sprintf("%q", channel), fmt.Sprint(len(waiting))
	if channel == "" {
		what = "deliveries with no channel"
	}
	if len(waiting) == mostUnrouted {
		count += " or more"
	}
	age := duration.Format(max(0, now.Sub(waiting[0].Time)).Truncate(time.Second))
	c := check("routes", events.No, "no sender has a route for %s; %s waiting, the oldest for %s (%s)", what, count, age, waiting[0].Key)
	c.Unrouted = &Unrouted{Channel: channel, Waiting: len(waiting), Oldest: waiting[0].Key}
	return c
}
