package decide

import (
	"maps"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

// Offline is a whole gate in memory, for events that are not on a bus.
type Offline struct {
	controls  Controls
	threads   map[string]*state.Thread
	byAddress map[string][]string // threads, by address.Key
	written   map[string]struct{} // keys of outputs, in place of the bus's fence
	clock     time.Time
}

// NewOffline starts with no threads. An event with no clock of its own takes
// its thread's, else the previous event's, else start.
func NewOffline(p *policy.Policy, start time.Time) *Offline {
	return &Offline{
		controls:  Controls{Policy: p},
		threads:   map[string]*state.Thread{},
		byAddress: map[string][]string{},
		written:   map[string]struct{}{},
		clock:     start,
	}
}

// Feed takes the next event and returns what a live gate would publish.
func (o *Offline) Feed(in *wire.Input) []wire.Output {
	thread := o.threads[in.Thread]
	if thread == nil {
		thread = &state.Thread{}
	}
	timeless := isSlip(in.Position.StoredAt)
	if !timeless {
		o.clock = in.Position.StoredAt
	} else if in.Position.StoredAt = thread.Clock; thread.Clock.IsZero() {
		in.Position.StoredAt = o.clock
	}
	if in.IsControl() {
		var refusal []wire.Output
		o.controls, refusal = o.controls.With(in)
		return o.write(nil, refusal...)
	}

	o.keep(in.Thread, thread)
	clock := thread.Clock
	var outputs []wire.Output
	for done := false; !done; {
		step := Begin(thread, in, o.controls)
		outputs, done = o.write(outputs, step.TakeAttention()...), step.Done()
		if !step.NeedsVerdict() {
			continue
		}
		if _, resent := o.written[step.Input().Key()]; !resent {
			step.Heed(o.otherSpellings(in.Thread, step.Recipient()))
			verdict := step.Decide(thread.Clock)
			step.Apply(verdict)
			outputs = o.write(o.write(outputs, verdict), step.TakeAttention()...)
		}
	}
	if timeless && in.Fault != nil {
		thread.Clock = clock // a broken line must not lend its thread another's time
	}
	return outputs
}

func (o *Offline) keep(name string, thread *state.Thread) {
	if o.threads[name] != nil {
		return
	}
	o.threads[name] = thread
	if key := address.Key(name); key != "" {
		o.byAddress[key] = append(o.byAddress[key], name)
		slices.Sort(o.byAddress[key])
	}
}

func (o *Offline) otherSpellings(thread, to string) []Spelling {
	others, _ := Spellings(thread, to, o.controls.Policy.Region, func(key string) ([]string, error) { return o.byAddress[key], nil })
	for i := range others {
		others[i].Thread = o.threads[others[i].Name]
	}
	return others
}

// Finish gives their verdicts to the drafts that still wait for the model judge.
func (o *Offline) Finish() (outputs []wire.Output) {
	for _, name := range slices.Sorted(maps.Keys(o.threads)) {
		if parked := o.threads[name].Parked; parked != nil {
			outputs = append(outputs, o.Feed(Tick(name, events.Position{StoredAt: parked.Due}))...)
		}
	}
	return outputs
}

// Tick is an event that only lets time pass.
func Tick(thread string, at events.Position) *wire.Input {
	return &wire.Input{Type: events.TypeTick, Source: wire.GateSource, Thread: thread, Position: at}
}

func (o *Offline) write(outputs []wire.Output, more ...wire.Output) []wire.Output {
	for _, out := range more {
		if _, exists := o.written[out.Key]; !exists {
			o.written[out.Key] = struct{}{}
			outputs = append(outputs, out)
		}
	}
	return outputs
}
