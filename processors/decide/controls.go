package decide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

// Controls is what operators have put in force at one place in the log.
type Controls struct {
	Policy *policy.Policy
	pauses []pause
}

type pause struct {
	events.Pause
	id string
}

// Pauses lists the pauses in force.
func (c Controls) Pauses() (pauses []events.Pause) {
	for _, p := range c.pauses {
		pauses = append(pauses, p.Pause)
	}
	return pauses
}

// With returns the controls after a policy or pause event. One that cannot be
// read changes nothing, and gives an attention event instead.
func (c Controls) With(in *wire.Input) (Controls, []wire.Output) {
	fault := in.Fault
	switch {
	case fault != nil:
	case in.Type == events.TypePause:
		return c.withPause(pause{*in.Pause, in.ID}), nil
	default:
		parsed, err := policy.Parse("policy", []byte(in.Policy.YAML))
		if err == nil {
			return Controls{Policy: parsed, pauses: c.pauses}, nil
		}
		first, _, _ := strings.Cut(err.Error(), "\n")
		fault = &wire.Fault{Field: "data.yaml", Cause: fmt.Sprintf("is not a valid policy (%s)", wire.Clip(first, 400))}
	}
	concern := faultConcern(in, fault, state.Moment(in.Position.StoredAt))
	return c, []wire.Output{announce(wire.GateThread, &concern, events.AttentionOpen, concern.At, explain(&concern))}
}

// withPause lifts only a pause of the same scope, so that resuming everything
// does not wake a lane that was paused for its own reasons.
func (c Controls) withPause(p pause) Controls {
	c.pauses = slices.DeleteFunc(slices.Clone(c.pauses), func(old pause) bool {
		return old.Lane == p.Lane && strings.EqualFold(old.Channel, p.Channel)
	})
	if p.Status == events.Paused {
		c.pauses = append(c.pauses, p)
	}
	return c
}
