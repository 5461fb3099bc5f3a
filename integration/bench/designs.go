package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/redis/go-redis/v9"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/boltstore"
	"github.com/tacet-gate/tacet/state/redisstore"
)

// prepare connects and loads the word lists, which no design is timed on.
func (j *job) prepare(ctx context.Context) (func(context.Context) error, error) {
	conn, err := bus.Connect(j.NATS)
	if err != nil {
		return nil, err
	}
	js, err := jetstream.New(conn, jetstream.WithPublishAsyncMaxPending(4096))
	if j.Role == roleRelay || j.Role == roleDrafts || err != nil {
		return func(ctx context.Context) error { return bareRelay(ctx, js, j.Role == roleDrafts) }, err
	}
	controls := decide.Controls{Policy: policy.Default()}
	var store state.Store
	switch j.Role {
	case roleNaive:
		return (&usualDesign{js: js, redis: redis.NewClient(&redis.Options{Addr: j.Redis}), controls: controls}).run, nil
	case roleEmbedded:
		store, err = boltstore.Open(j.statePath(), namespace)
	default:
		store, err = redisstore.Open("redis://"+j.Redis, namespace)
	}
	b, busErr := bus.Open(ctx, conn, namespace)
	log := zerolog.New(io.Discard).Level(zerolog.InfoLevel)
	return gate.New(gate.Config{Bus: b, Store: store, Log: log, Metrics: prometheus.NewRegistry()}).Run, errors.Join(err, busErr)
}

// bareRelay is the limit: one consumer with no acknowledgements, which
// republishes events unread, with no fence, and waits for nothing.
func bareRelay(ctx context.Context, js jetstream.JetStream, draftsOnly bool) error {
	consumer, err := js.CreateConsumer(ctx, namespace.InStream(), jetstream.ConsumerConfig{AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true})
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx)
	count := 0
	reading, err := consumer.Consume(func(m jetstream.Msg) {
		verb, rest, _ := strings.Cut(strings.TrimPrefix(m.Subject(), string(namespace)+".in."), ".")
		if verb == "draft" {
			verb = "deliver"
		} else if draftsOnly {
			return
		}
		thread, _, _ := strings.Cut(rest, ".")
		channel := "sms"
		if count++; strings.HasPrefix(thread, endMark) {
			channel = endMark
		}
		subject := string(namespace) + ".out." + verb + "." + thread + "." + strconv.Itoa(count) + "." + channel
		if _, err := js.PublishAsync(subject, m.Data(), jetstream.WithStallWait(time.Minute)); err != nil {
			fail(err)
		}
	}, jetstream.PullMaxMessages(4096))
	defer fail(nil)
	if err != nil {
		return err
	}
	<-ctx.Done()
	reading.Stop()
	<-js.PublishAsyncComplete()
	return context.Cause(ctx)
}

// usualDesign has a worker for each partition, which takes one event at a time.
type usualDesign struct {
	js       jetstream.JetStream
	redis    *redis.Client
	controls decide.Controls
}

func (u *usualDesign) run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for partition := range bus.DefaultPartitions {
		group.Go(func() error { return u.work(ctx, partition) })
	}
	return errors.Join(group.Wait(), u.js.Conn().Flush())
}

func (u *usualDesign) work(ctx context.Context, partition int) error {
	consumer, err := u.js.CreateConsumer(ctx, namespace.InStream(), jetstream.ConsumerConfig{
		Durable: fmt.Sprint("usual-", partition), FilterSubject: fmt.Sprintf("%s.in.*.*.%d", namespace, partition), AckPolicy: jetstream.AckExplicitPolicy,
	})
	if err != nil {
		return err
	}
	messages, err := consumer.Messages()
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, messages.Stop)
	for {
		message, err := messages.Next()
		if err == nil {
			err = u.handle(context.WithoutCancel(ctx), message)
		}
		if err != nil {
			return err
		}
	}
}

func (u *usualDesign) handle(ctx context.Context, message jetstream.Msg) error {
	meta, err := message.Metadata()
	if err != nil {
		return err
	}
	tokens := strings.Split(message.Subject(), ".")
	in := wire.FromBus(wire.Message{
		Verb: tokens[2], ThreadToken: tokens[3], Header: message.Headers(), Body: message.Data(),
		Position: events.Position{Sequence: meta.Sequence.Stream, StoredAt: meta.Timestamp.UTC()},
	})
	thread := &state.Thread{}
	stored, err := u.redis.Get(ctx, in.Thread).Bytes()
	if err == nil {
		thread, err = state.DecodeThread(stored)
	}
	if err != nil && !errors.Is(err, redis.Nil) {
		return err
	}
	outputs := fold(thread, in, u.controls)
	if err := u.redis.Set(ctx, in.Thread, thread.Encode(), 0).Err(); err != nil {
		return err
	}
	for _, out := range outputs {
		body, err := out.Encode()
		if err == nil {
			_, err = u.js.PublishMsg(ctx, &nats.Msg{Subject: out.Subject(namespace), Data: body, Header: nats.Header{wire.ContentType: {wire.StructuredJSON}}})
		}
		if err != nil {
			return err
		}
	}
	return message.Ack()
}

// fold runs the gate's own rules on an event.
func fold(thread *state.Thread, in *wire.Input, controls decide.Controls) []wire.Output {
	step := decide.Begin(thread, in, controls)
	if !step.NeedsVerdict() {
		return step.TakeAttention()
	}
	verdict := step.Decide(time.Now())
	step.Apply(verdict)
	return append(step.TakeAttention(), verdict)
}
