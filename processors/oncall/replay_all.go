package oncall

import (
	"context"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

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

// ReplayAll replays every thread that has a draft.
func (d *Desk) ReplayAll(ctx context.Context, whatIf WhatIf) (*Survey, error) {
	p, err := d.loadPast(ctx)
	if err != nil {
		return nil, err
	}
	threads, err := d.Bus.ThreadsWithDrafts(ctx)
	if err != nil {
		return nil, err
	}
	s, counts := &Survey{}, map[events.Answer]int{}
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for _, thread := range threads {
		group.Go(func() error {
			r, err := d.replay(ctx, p, thread, whatIf)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			s.Threads, s.Verdicts, s.Changes = s.Threads+1, s.Verdicts+r.Verdicts, s.Changes+r.Changes
			for _, e := range r.Entries {
				counts[e.Reproduced]++
			}
			if r.Reproduced == events.No || r.Changes > 0 {
				s.Notable = append(s.Notable, Notable{thread, r.Reproduced, r.Changes})
			}
			if d.Progress != nil {
				d.Progress(uint64(s.Threads), uint64(len(threads)-s.Threads))
			}
			return nil
		})
	}
	err = group.Wait()
	s.Reproduced, s.Explanation = reproduction(counts)
	slices.SortFunc(s.Notable, func(a, b Notable) int { return strings.Compare(a.Thread, b.Thread) })
	return s, err
}
