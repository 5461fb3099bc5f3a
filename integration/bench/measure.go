package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/integration/traffic"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
)

// scenes gives about six events to a thread.
const scenes = 2

func measure(ctx context.Context, o options) (*report, error) {
	s, err := startServers(ctx, o)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	mix := wording().Mixed(1, o.threads, scenes)
	r := &report{Threads: o.threads, Events: len(mix), Drafts: countDrafts(mix), Cores: runtime.NumCPU(), CoreMicros: timeCore(mix)}

	if err := r.addDesigns(ctx, s, mix, o.rounds); err != nil {
		return nil, err
	}
	if o.sizing {
		if r.Sizing, err = s.size(ctx, mix, o.threads); err != nil {
			return nil, err
		}
	}
	if o.tenfold {
		results, err := s.compare(ctx, []role{roleTacet}, wording().Mixed(1, 10*o.threads, scenes), 10*o.threads, o.rounds)
		if err != nil {
			return nil, err
		}
		r.Tenfold, r.TenfoldCost = results[0], rounded(results[0].CPU.total()/r.Tacet.CPU.total())
	}
	if o.embedded {
		err = r.addEmbedded(ctx, s, mix, o.rounds)
	}
	return r, err
}

func (r *report) addDesigns(ctx context.Context, s *servers, mix []traffic.Event, rounds int) error {
	// At rest first, before the disk has anything to write back.
	timed := []role{roleRelay, roleNaive, roleTacet}
	idle, err := s.idleLatencies(ctx, timed, rounds)
	if err != nil {
		return err
	}
	results, err := s.compare(ctx, append(timed, roleDrafts), mix, r.Threads, rounds)
	if err != nil {
		return err
	}
	r.Relay, r.Naive, r.Tacet, r.DraftRelay = results[0], results[1], results[2], results[3]
	r.Relay.Idle, r.Naive.Idle, r.Tacet.Idle = idle[0], idle[1], idle[2]
	r.RatioToRelay = rounded(r.Tacet.EventsPerSecond / r.Relay.EventsPerSecond)
	r.RatioToDraftRelay = rounded(r.Tacet.EventsPerSecond / r.DraftRelay.EventsPerSecond)
	r.RatioToNaive = rounded(r.Tacet.EventsPerSecond / r.Naive.EventsPerSecond)
	r.IdleP99ToRelay = rounded(r.Tacet.Idle.P99 / r.Relay.Idle.P99)
	return s.addBusyLatencies(ctx, timed, results, mix, r.Tacet.EventsPerSecond)
}

func (r *report) addEmbedded(ctx context.Context, s *servers, mix []traffic.Event, rounds int) error {
	if err := s.startSyncing(); err != nil {
		return err
	}
	designs := []role{roleEmbedded}
	results, err := s.compare(ctx, designs, mix, r.Threads, rounds)
	if err != nil {
		return err
	}
	idle, err := s.idleLatencies(ctx, designs, rounds)
	if err != nil {
		return err
	}
	r.Embedded, results[0].Idle = results[0], idle[0]
	return s.addBusyLatencies(ctx, designs, results, mix, r.Embedded.EventsPerSecond)
}

// compare has the designs take turns at one stored input, so that a slow spell of the machine falls on all.
func (s *servers) compare(ctx context.Context, designs []role, mix []traffic.Event, threads, rounds int) ([]*figures, error) {
	ingest, err := s.load(ctx, mix)
	if err != nil {
		return nil, err
	}
	runs := make([][]figures, len(designs))
	for round := range rounds {
		for i, design := range designs {
			run, err := s.drain(ctx, design, mix, threads)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", design, err)
			}
			fmt.Fprintf(os.Stderr, "%s, run %d of %d: %.0f events a second\n", design, round+1, rounds, run.EventsPerSecond)
			run.Ingest = ingest
			runs[i] = append(runs[i], run)
		}
	}
	var medians []*figures
	for _, ofDesign := range runs {
		medians = append(medians, median(ofDesign))
	}
	return medians, nil
}

func countDrafts(mix []traffic.Event) (drafts int) {
	for i := range mix {
		if mix[i].IsDraft() {
			drafts++
		}
	}
	return drafts
}

// timeCore leaves out the reading of JSON, and decodes and encodes the thread for every event.
func timeCore(mix []traffic.Event) float64 {
	inputs := make([]*wire.Input, min(len(mix), 100_000))
	for i := range inputs {
		inputs[i] = wire.FromBus(wire.Message{
			Verb: wire.Verb(mix[i].Type), ThreadToken: events.EscapeThread(mix[i].Thread), Body: mix[i].Body,
			Position: events.Position{Sequence: uint64(i + 1), StoredAt: time.Now()},
		})
	}
	controls, threads := decide.Controls{Policy: policy.Default()}, map[string][]byte{}
	var thread state.Thread
	began := time.Now()
	for _, in := range inputs {
		if thread.Clear(); threads[in.Thread] != nil {
			_ = thread.Decode(threads[in.Thread]) // it was encoded below
		}
		fold(&thread, in, controls)
		threads[in.Thread] = thread.Encode()
	}
	return rounded(float64(time.Since(began).Microseconds()) / float64(len(inputs)))
}
