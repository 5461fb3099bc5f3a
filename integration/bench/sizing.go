package main

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/tacet-gate/tacet/integration/traffic"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/state/redisstore"
)

type sizing struct {
	InputBytes  uint64 `json:"bytes_per_input"`
	OutputBytes uint64 `json:"bytes_per_output"`
	// Rebuilt is the input events a second at which the gate makes Redis's state again.
	Rebuilt float64 `json:"rebuilt_per_second"`
}

// size judges the input, and then times a worker that finds Redis empty.
func (s *servers) size(ctx context.Context, mix []traffic.Event, threads int) (*sizing, error) {
	if _, err := s.compare(ctx, []role{roleTacet}, mix, threads, 1); err != nil {
		return nil, err
	}
	in, inErr := s.streamState(ctx, namespace.InStream())
	out, outErr := s.streamState(ctx, namespace.OutStream())
	store, storeErr := redisstore.Open("redis://"+s.Redis, namespace)
	if err := errors.Join(inErr, outErr, storeErr, s.redis.FlushAll(ctx).Err()); err != nil {
		return nil, err
	}
	defer store.Close()
	worker, err := s.startWorker(roleTacet)
	if err != nil {
		return nil, err
	}
	defer worker.stop()
	began := time.Now()
	for _, mark := range s.marks() {
		if err := gate.Await(ctx, s.bus, store, mark.Thread); err != nil {
			return nil, err
		}
	}
	return &sizing{in.Bytes / in.Msgs, out.Bytes / out.Msgs, math.Round(float64(len(mix)) / time.Since(began).Seconds())}, nil
}
