package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/integration/traffic"
)

const (
	idleRate = 500 // events a second, so that each finds the worker at rest
	warmUp   = 200 * time.Millisecond
	idleFor  = 1900 * time.Millisecond
	busyFor  = time.Second
)

// idleLatencies has the designs take turns, and pools each one's rounds.
func (s *servers) idleLatencies(ctx context.Context, designs []role, rounds int) ([]*latency, error) {
	results := make([]*latency, len(designs))
	waits := make([][]time.Duration, len(designs))
	for round := range rounds {
		// Few threads, so that conversations get past their first message.
		few := wording().Mixed(uint64(round), int((warmUp+idleFor).Seconds()*idleRate)/6, scenes)
		for i, design := range designs {
			if design == roleNaive && round > 0 {
				continue // no ratio rests on it, and time is short
			}
			more, err := s.timeVerdicts(ctx, design, few, idleRate, idleFor)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", design, err)
			}
			waits[i] = append(waits[i], more...)
			results[i] = percentiles(waits[i], idleRate)
		}
	}
	return results, nil
}

// addBusyLatencies offers each design half of what the gate can take, or of what it
// can itself if that is less. Storing the events takes the same cores as judging them.
func (s *servers) addBusyLatencies(ctx context.Context, designs []role, results []*figures, mix []traffic.Event, gateRate float64) error {
	for i, design := range designs {
		rate := 0.5 / (1/min(gateRate, results[i].EventsPerSecond) + 1/results[i].Ingest)
		waits, err := s.timeVerdicts(ctx, design, mix, rate, busyFor)
		if err != nil {
			return fmt.Errorf("%s: %w", design, err)
		}
		results[i].HalfLoad = percentiles(waits, rate)
	}
	return nil
}

// stopwatch pairs drafts with verdicts, which keep their order within a thread.
type stopwatch struct {
	mu      sync.Mutex
	sent    map[string][]time.Time // by thread token
	from    time.Time              // earlier drafts only warm up
	waits   []time.Duration
	pending sync.WaitGroup
}

func (w *stopwatch) start(thread string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pending.Add(1)
	w.sent[thread] = append(w.sent[thread], time.Now())
}

func (w *stopwatch) await(ctx context.Context) error {
	done := make(chan struct{})
	go func() { w.pending.Wait(); close(done) }()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Minute):
		return errors.New("some drafts got no verdict within a minute")
	}
}

func (w *stopwatch) stop(verdict jetstream.Msg) {
	now, thread := time.Now(), strings.Split(verdict.Subject(), ".")[3]
	w.mu.Lock()
	defer w.mu.Unlock()
	if sent := w.sent[thread][0]; !sent.Before(w.from) {
		w.waits = append(w.waits, now.Sub(sent))
	}
	w.sent[thread] = w.sent[thread][1:]
	w.pending.Done()
}

// timeVerdicts publishes at a steady rate, whatever comes back, and times each
// draft from its publishing until its verdict is read from the stream.
func (s *servers) timeVerdicts(ctx context.Context, design role, mix []traffic.Event, rate float64, span time.Duration) ([]time.Duration, error) {
	if err := s.empty(ctx, true); err != nil {
		return nil, err
	}
	worker, err := s.startWorker(design)
	if err != nil {
		return nil, err
	}
	defer worker.stop()
	watch := &stopwatch{sent: map[string][]time.Time{}}
	reader, err := s.js.OrderedConsumer(ctx, namespace.OutStream(), jetstream.OrderedConsumerConfig{FilterSubjects: verdictFilters(), HeadersOnly: true})
	if err != nil {
		return nil, err
	}
	reading, err := reader.Consume(watch.stop, jetstream.PullMaxMessages(8192))
	if err != nil {
		return nil, err
	}
	defer reading.Stop()

	for _, mark := range s.marks() {
		watch.start(mark.Thread)
		if _, err := s.js.PublishMsg(ctx, mark.Message(namespace)); err != nil {
			return nil, err
		}
	}
	if err := watch.await(ctx); err != nil {
		return nil, err
	}
	watch.waits = nil

	mix = mix[:min(len(mix), int((warmUp+span).Seconds()*rate))]
	runtime.GC() // or this process would pause while it holds the stopwatch
	began := time.Now()
	watch.from = began.Add(min(warmUp, time.Duration(float64(len(mix))/rate*float64(time.Second))/4))
	for i := 0; i < len(mix) && err == nil; i++ {
		time.Sleep(time.Until(began.Add(time.Duration(float64(i) / rate * float64(time.Second)))))
		if mix[i].IsDraft() {
			watch.start(events.EscapeThread(mix[i].Thread))
		}
		_, err = s.js.PublishMsgAsync(mix[i].Message(namespace), jetstream.WithStallWait(time.Minute))
	}
	if err = errors.Join(err, watch.await(ctx)); err != nil {
		return nil, err
	}
	return watch.waits, nil
}
