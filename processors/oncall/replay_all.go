package oncall

import (
	"context"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"

	"github.com/tacet-gate/tacet/events"
)

// Survey is a replay of every thread.
type Survey struct {
	Threads     int           `json:"threads"`
	Verdicts    int           `json:"verdicts"`
	Reproduced  events.Answer `json:"reproduced"`
	Explanation string        `json:"explanation"`
	Changes     int           `json:"changes"`
	// Notable is each thread that was not reproduced, or that the other policy changes.
	Notable []Notable `json:"notable"`
}

// Notable is a thread worth replaying by itself.
type Notable struct {
	Thread     string        `json:"thread"`
	Reproduced events.Answer `json:"reproduced"`
	Changes    int           `json:"changes"`
}

// eventsInMemory is about how many input events one pass over the streams keeps.
const eventsInMemory = 400_000

// ReplayAll replays every thread. Looking each one up would search the stream
// once for each, so it reads the streams through, for a share of the threads at a time.
func (d *Desk) ReplayAll(ctx context.Context, whatIf WhatIf) (*Survey, error) {
	p, err := d.loadPast(ctx)
	if err != nil {
		return nil, err
	}
	s, counts := &Survey{}, map[events.Answer]int{}
	passes := (p.extent.Last.Sequence+1-p.extent.First.Sequence)/eventsInMemory + 1
	for pass := range passes {
		inputs, outputs, err := d.readShare(ctx, p, func(thread string) bool { return xxhash.Sum64String(thread)%passes == pass })
		if err != nil {
			return nil, err
		}
		for thread := range inputs {
			r, err := d.replayEvents(ctx, p, thread, inputs[thread], outputs[thread], whatIf)
			if err != nil {
				return nil, err
			}
			s.add(r, counts)
		}
	}
	s.Reproduced, s.Explanation = reproduction(counts)
	slices.SortFunc(s.Notable, func(a, b Notable) int { return strings.Compare(a.Thread, b.Thread) })
	return s, nil
}

func (d *Desk) readShare(ctx context.Context, p past, inShare func(string) bool) (map[string][]*wire.Input, map[string][]wire.Output, error) {
	inputs, outputs := map[string][]*wire.Input{}, map[string][]wire.Output{}
	err := d.Bus.ScanInputs(ctx, bus.Scan{Progress: d.Progress}, func(in *wire.Input) error {
		if in.Position.Sequence <= p.extent.Last.Sequence && inShare(in.Thread) {
			inputs[in.Thread] = append(inputs[in.Thread], in)
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	return inputs, outputs, d.Bus.ScanOutputs(ctx, bus.Scan{Progress: d.Progress}, func(s *bus.Stored) error {
		if s.Verdict != nil && inputs[s.Thread] != nil {
			outputs[s.Thread] = append(outputs[s.Thread], s.Output)
		}
		return nil
	})
}

func (s *Survey) add(r *Replay, counts map[events.Answer]int) {
	s.Threads, s.Verdicts, s.Changes = s.Threads+1, s.Verdicts+r.Verdicts, s.Changes+r.Changes
	for _, e := range r.Entries {
		counts[e.Reproduced]++
	}
	if r.Reproduced == events.No || r.Changes > 0 {
		s.Notable = append(s.Notable, Notable{r.Thread, r.Reproduced, r.Changes})
	}
}
