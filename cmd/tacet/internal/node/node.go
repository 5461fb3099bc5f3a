// Package node puts a serving process together: bus, store, gate and HTTP.
package node

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/api"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/processors/attention"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/relay"
	"github.com/tacet-gate/tacet/state"
)

// Config is what `tacet serve` was asked for.
type Config struct {
	Data, NATSListen  string // for the embedded bus and store
	NATSURL, RedisURL string // for a group, in their place
	NATSOptions       []nats.Option
	HTTPListen        string
	Namespace         events.Namespace
	Layout            bus.Layout
	Log               zerolog.Logger

	// Each of these may be nil.
	Tokens   *access.Tokens
	RedisTLS *tls.Config
	TLS      *tls.Config
	Judge    gate.Judge
	Relay    *relay.Config
}

// Node is a process that is ready to run.
type Node struct {
	Bus   *bus.Bus
	Store state.Store
	// NATSURL is where clients reach the bus, without any login.
	NATSURL string

	config   Config
	dial     lane.Config // how this process reaches the bus
	log      zerolog.Logger
	listener net.Listener
	closers  []func()
}

// Open takes the ports and the data folder and connects, or says why it cannot.
func Open(ctx context.Context, config Config) (*Node, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	limitMemory(config.Log)
	n := &Node{config: config, dial: lane.Config{Namespace: config.Namespace}, log: config.Log}
	if err := n.open(ctx, config); err != nil {
		n.Close()
		return nil, err
	}
	return n, nil
}

func (c *Config) validate() error {
	const leastRetention, mostReplicas, leastBytes = time.Second, 5, bus.Size(1 << 20)
	switch layout := c.Layout; {
	case c.NATSURL != "" && c.RedisURL == "":
		return errors.New("--nats (or TACET_NATS) needs --redis, for the state that the workers share; leave both out to use the embedded bus")
	case c.NATSURL == "" && c.RedisURL != "":
		return errors.New("--redis (or TACET_REDIS) needs --nats; leave both out to use the embedded bus and store")
	case layout.Partitions < 0 || layout.Partitions > bus.MaxPartitions:
		return fmt.Errorf("--partitions is %d; use 1 to %d", layout.Partitions, bus.MaxPartitions)
	case layout.Retention != 0 && layout.Retention < leastRetention:
		return fmt.Errorf("--retention is %s; use %s or longer", layout.Retention, leastRetention)
	case layout.Replicas < 0 || layout.Replicas > mostReplicas:
		return fmt.Errorf("--replicas is %d; use 1 to %d", layout.Replicas, mostReplicas)
	case layout.MaxBytes != 0 && layout.MaxBytes < leastBytes:
		return fmt.Errorf("--max-bytes is %s; use %s or more, with a unit", layout.MaxBytes, leastBytes)
	case layout.MaxOutputBytes != 0 && layout.MaxOutputBytes < leastBytes:
		return fmt.Errorf("--max-output-bytes is %s; use %s or more, with a unit", layout.MaxOutputBytes, leastBytes)
	case layout.Replicas > 1 && c.NATSURL == "":
		return errors.New("--replicas needs a NATS cluster; name one with --nats")
	}
	return c.Namespace.Validate()
}

func (n *Node) open(ctx context.Context, config Config) error {
	connect := n.openEmbedded
	if config.NATSURL != "" {
		connect = n.openShared
	}
	if err := connect(config); err != nil {
		return err
	}
	conn, err := bus.Connect(n.dial.URL, n.dial.NATS...)
	if err != nil {
		return fmt.Errorf("%w; check --nats, and that the server is up", err)
	}
	n.onClose(conn.Close)
	n.NATSURL = cmp.Or(n.NATSURL, "nats://"+conn.ConnectedAddr())
	if n.listener, err = n.listen("--http-listen", config.HTTPListen); err != nil {
		return err
	}
	if config.TLS != nil {
		n.listener = tls.NewListener(n.listener, config.TLS)
	}
	n.onClose(func() { _ = n.listener.Close() }) // the server may have closed it already
	return n.provision(ctx, conn)
}

// HTTPURL is where the HTTP server listens.
func (n *Node) HTTPURL() string {
	if n.config.TLS != nil {
		return "https://" + n.listener.Addr().String()
	}
	return "http://" + n.listener.Addr().String()
}

// Run serves, with any extra tasks beside the gate, until the context ends or
// one of them fails.
func (n *Node) Run(ctx context.Context, tasks ...func(context.Context) error) error {
	registry := newRegistry()
	worker := gate.New(gate.Config{Bus: n.Bus, Store: n.Store, Log: n.log, Metrics: registry, Judge: n.config.Judge, Disk: n.disk})
	ready := func(ctx context.Context) error { return n.Bus.ExplainFull(ctx, worker.Ready(ctx)) }
	registry.MustRegister(readiness(ready), busCollector{n.Bus, n.disk})
	if n.config.Relay != nil {
		// Before the gate runs, so that its first verdict is not history to a new relay.
		r, err := relay.New(ctx, n.config.Relay, n.dial, n.log, registry)
		if err != nil {
			return err
		}
		tasks = append(tasks, r.Run)
	}
	n.log.Info().Str("nats", n.NATSURL).Str("http", n.HTTPURL()).Str("namespace", string(n.Bus.Namespace())).Msg("started")

	group, ctx := errgroup.WithContext(ctx)
	// HTTP stays up through the drain, so that /readyz can say so.
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	group.Go(func() error {
		defer stopServing()
		return worker.Run(ctx)
	})
	group.Go(func() error {
		attention.Keep(serving, n.Bus, n.log) // through the drain, which may raise items
		return nil
	})
	group.Go(func() error {
		return serveHTTP(serving, n.listener, n.log, (&api.API{Bus: n.Bus, Gate: worker, Ready: ready, Metrics: registry, Tokens: n.config.Tokens}).Handler())
	})
	for _, task := range tasks {
		group.Go(func() error {
			if err := task(ctx); ctx.Err() == nil {
				return err
			}
			return nil // it was only cut short
		})
	}
	err := group.Wait()
	if err == nil {
		n.log.Info().Msg("drained")
	}
	return err
}

func (n *Node) onClose(release func()) { n.closers = append(n.closers, release) }

// Close releases everything, in the reverse of the order in which it was taken.
func (n *Node) Close() {
	for _, release := range slices.Backward(n.closers) {
		release()
	}
}
