package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/integration/traffic"
)

const (
	endMark = "end"
	// naiveFor cuts the slowest design short, to keep the whole run brief. It works at an even pace.
	naiveFor = 2 * time.Second
)

// marks are a draft for each partition, whose verdicts show that all have been served.
func (s *servers) marks() []traffic.Event {
	marks := map[int]traffic.Event{}
	for n := 0; len(marks) < bus.DefaultPartitions; n++ {
		thread := fmt.Sprint(endMark, n)
		marks[s.bus.PartitionOf(thread)] = traffic.New(thread, endMark, endMark, events.TypeDraft,
			events.Draft{Kind: events.KindNotice, Channel: endMark, Text: "The office closes at 5pm."})
	}
	return slices.Collect(maps.Values(marks))
}

// load stores the conversations, and then the marks. It returns how many the bus took a second.
func (s *servers) load(ctx context.Context, mix []traffic.Event) (float64, error) {
	if err := s.empty(ctx, true); err != nil {
		return 0, err
	}
	began := time.Now()
	all := slices.Concat(mix, s.marks())
	for i := range all {
		if _, err := s.js.PublishMsgAsync(all[i].Message(namespace), jetstream.WithStallWait(time.Minute)); err != nil {
			return 0, err
		}
	}
	<-s.js.PublishAsyncComplete()
	if info, err := s.streamState(ctx, namespace.InStream()); err != nil || int(info.Msgs) != len(all) {
		return 0, errors.Join(err, fmt.Errorf("the input holds %d of %d events", info.Msgs, len(all)))
	}
	return math.Round(float64(len(all)) / time.Since(began).Seconds()), nil
}

// drain times a design over the stored input: from when it makes its first
// consumer to when the stream stores its last output.
func (s *servers) drain(ctx context.Context, design role, mix []traffic.Event, threads int) (figures, error) {
	if err := s.empty(ctx, false); err != nil {
		return figures{}, err
	}
	heard := make(chan *nats.Msg, 1024)
	for _, subject := range []string{"$JS.EVENT.ADVISORY.CONSUMER.CREATED." + namespace.InStream() + ".*", string(namespace) + ".out.deliver.*.*." + endMark} {
		subscription, err := s.conn.ChanSubscribe(subject, heard)
		if err != nil {
			return figures{}, err
		}
		defer func() { _ = subscription.Unsubscribe() }() // fails only on a closed connection
	}
	redisBefore := s.redisMemory(ctx)
	worker, err := s.startWorker(design)
	if err != nil {
		return figures{}, err
	}
	defer worker.stop()
	var cutOff <-chan time.Time
	if design == roleNaive && !s.whole {
		cutOff = time.After(naiveFor)
	}
	before := s.cpu(worker)
	began, peak, err := watch(ctx, worker, heard, cutOff)
	if err != nil {
		return figures{}, err
	}
	after := s.cpu(worker)
	worker.stop()

	done, err := s.eventsDone(ctx, mix, cutOff != nil)
	out, stateErr := s.streamState(ctx, namespace.OutStream())
	perEvent := func(micros float64) float64 { return rounded(micros / float64(done)) }
	f := figures{
		EventsPerSecond: math.Round(float64(done) / out.LastTime.Sub(began).Seconds()), WorkerMB: math.Round(float64(peak) / 1e6),
		CPU: cpuMicros{perEvent(after.Worker - before.Worker), perEvent(after.NATS - before.NATS), perEvent(after.Redis - before.Redis)},
	}
	if design == roleTacet {
		f.RedisBytes = math.Round((s.redisMemory(ctx) - redisBefore) / float64(threads))
	}
	return f, errors.Join(err, stateErr)
}

// eventsDone counts what a run got through, and removes the consumers that it left.
func (s *servers) eventsDone(ctx context.Context, mix []traffic.Event, cutShort bool) (done int, err error) {
	stream, err := s.js.Stream(ctx, namespace.InStream())
	if err != nil {
		return 0, err
	}
	for consumer := range stream.ListConsumers(ctx).Info() {
		done += int(consumer.AckFloor.Consumer)
		err = errors.Join(err, stream.DeleteConsumer(ctx, consumer.Name))
	}
	if cutShort {
		return done, err
	}
	return len(mix), errors.Join(err, s.expectVerdicts(ctx, countDrafts(mix)+bus.DefaultPartitions))
}

// watch returns once every partition's end has been delivered, or at the cut-off.
func watch(ctx context.Context, worker *child, heard <-chan *nats.Msg, cutOff <-chan time.Time) (began time.Time, peak uint64, err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	sample := time.NewTicker(100 * time.Millisecond)
	defer sample.Stop()
	for ended := map[string]bool{}; len(ended) < bus.DefaultPartitions; {
		select {
		case message := <-heard:
			if message.Subject[0] != '$' {
				ended[message.Subject] = true
			} else if began.IsZero() {
				began = time.Now()
			}
		case <-sample.C:
			peak = max(peak, worker.resident())
		case <-cutOff:
			return began, peak, nil
		case <-worker.exited:
			return began, peak, errors.New("it exited before the end of the input")
		case <-ctx.Done():
			return began, peak, ctx.Err()
		}
	}
	return began, max(peak, worker.resident()), nil
}

func verdictFilters() []string {
	return []string{string(namespace) + ".out.deliver.>", string(namespace) + ".out.silence.>"}
}

// expectVerdicts keeps a design from being fast by doing less.
func (s *servers) expectVerdicts(ctx context.Context, want int) error {
	consumer, err := s.js.CreateConsumer(ctx, namespace.OutStream(), jetstream.ConsumerConfig{FilterSubjects: verdictFilters(), MemoryStorage: true})
	if err != nil {
		return err
	}
	if got := int(consumer.CachedInfo().NumPending); got != want {
		return fmt.Errorf("it stored %d verdicts for %d drafts", got, want)
	}
	return nil
}
