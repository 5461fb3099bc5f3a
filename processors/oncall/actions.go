package oncall

import (
	"context"
	"crypto/rand"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
)

// source is the lane of what operators publish. It is the same for all of
// them, so that two who release one draft send it once.
const source = wire.GateSource + "-operator"

func (d *Desk) publish(ctx context.Context, thread, id string, data events.Data) error {
	err := bus.Publish(ctx, d.Bus, &events.Event[events.Data]{Type: data.EventType(), ID: id, Source: source, Subject: thread, Data: data})
	if err == nil {
		// Advice comes only once the event is taken in. With no gate, the event waits on the bus.
		_, _ = d.Bus.AskAdvice(ctx, thread, events.AdviceRequest{})
	}
	return err
}

// Tell publishes an operator's event on a thread: a takeover, a hand-back or consent.
func (d *Desk) Tell(ctx context.Context, thread string, data events.Data) error {
	return d.publish(ctx, thread, rand.Text(), data)
}

// SetPause pauses or resumes, and returns the pauses that are then in force.
func (d *Desk) SetPause(ctx context.Context, pause events.Pause) ([]events.Pause, error) {
	if err := bus.Publish(ctx, d.Bus, &events.Event[events.Pause]{Type: events.TypePause, ID: rand.Text(), Source: source, Data: pause}); err != nil {
		return nil, err
	}
	timeline, err := gate.LoadTimeline(ctx, d.Bus)
	return timeline.Current().Pauses(), err
}
