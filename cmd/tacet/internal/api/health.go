package api

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"
)

// HealthRoutes returns /healthz and /readyz, which need no token.
func HealthRoutes(ready func(context.Context) error) *http.ServeMux {
	checks := &sharedCheck{check: ready}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := checks.result(r.Context()); err != nil {
			http.Error(w, "not ready: "+err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
	return mux
}

const checkEvery, checkTimeout = 50 * time.Millisecond, 10 * time.Second

// sharedCheck runs one check at a time, and not too often, however many ask.
// Each gets the result of a check that began after it asked.
type sharedCheck struct {
	check func(context.Context) error

	mu   sync.Mutex
	next *checkRound // nil until someone waits for it

	running sync.Mutex
	began   time.Time
}

type checkRound struct {
	done chan struct{}
	err  error
}

func (s *sharedCheck) result(ctx context.Context) error {
	s.mu.Lock()
	if s.next == nil {
		s.next = &checkRound{done: make(chan struct{})}
		go s.run(context.WithoutCancel(ctx), s.next)
	}
	round := s.next
	s.mu.Unlock()
	select {
	case <-round.done:
		return round.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *sharedCheck) run(ctx context.Context, round *checkRound) {
	s.running.Lock()
	defer s.running.Unlock()
	time.Sleep(time.Until(s.began.Add(checkEvery)))
	s.mu.Lock()
	s.next = nil
	s.mu.Unlock()

	s.began = time.Now()
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	round.err = s.check(ctx)
	close(round.done)
}
