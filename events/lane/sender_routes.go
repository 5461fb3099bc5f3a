package lane

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/events/bus"
)

type route struct {
	Route
	slots chan struct{}
}

// routeOf gives nil for a delivery that is left to another sender. If none takes it, the gate tells the team.
func (s *Sender) routeOf(ctx context.Context, stored *bus.Stored) *route {
	channel, fallback := stored.Channel(), s.routes[AnyChannel]
	if own := s.routes[channel]; own != nil || fallback == nil && channel != "" {
		return own
	}
	if fallback != nil && channel == "" {
		return fallback
	}
	if fallback != nil {
		others, _ := s.otherSenders(ctx, time.Second)
		// A name that nobody has run for a day may be retired, and must not silence its channel.
		namesIt := func(other bus.Consumer) bool {
			return slices.Contains(other.Channels, channel) && other.Since.Before(stored.Time) && other.ActiveWithin(24*time.Hour)
		}
		if slices.ContainsFunc(others, namesIt) {
			return nil
		}
		return fallback
	}
	others, known := s.otherSenders(ctx, 0)
	mightSend := func(other bus.Consumer) bool { return other.Channels == nil || other.Routes(channel) }
	if !known || slices.ContainsFunc(others, mightSend) {
		return nil
	}
	return &route{slots: make(chan struct{}, 1), Route: Route{Timeout: time.Second, Send: func(context.Context, *Delivery) Result {
		return Failed(`neither the draft nor its thread names a channel, and no sender has a "*" route`)
	}}}
}

// peers is the senders of other names, as last listed.
type peers struct {
	mu                 sync.Mutex
	senders            []bus.Consumer
	listedAt, failedAt time.Time
}

// otherSenders lists them again if the last list is over an age. If it cannot, it gives that one.
func (s *Sender) otherSenders(ctx context.Context, age time.Duration) (senders []bus.Consumer, current bool) {
	p := &s.peers
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.listedAt) < age {
		return p.senders, true
	} else if time.Since(p.failedAt) < time.Minute {
		return p.senders, false
	}
	all, err := s.bus.Consumers(ctx)
	if err != nil {
		p.failedAt = time.Now()
		s.report(fmt.Errorf("cannot tell which channels other senders have: %w", err))
		return p.senders, false
	}
	p.senders = slices.DeleteFunc(all, func(c bus.Consumer) bool { return c.Attention || c.Name == s.client.name })
	p.listedAt = time.Now()
	return p.senders, true
}

var errUnrouted = errors.New("for which this one has no route; add the route, or choose another name")

// checkChannels keeps this process from acknowledging what another of its name would send.
func (s *Sender) checkChannels(ctx context.Context) error {
	label, err := s.consumer.Label(ctx, bus.ChannelsLabel)
	for _, channel := range bus.ParseChannels(label) {
		if s.routes[channel] == nil && s.routes[AnyChannel] == nil {
			return fmt.Errorf("the sender %q also sends the channel %q, %w", s.client.name, channel, errUnrouted)
		}
	}
	return err
}
