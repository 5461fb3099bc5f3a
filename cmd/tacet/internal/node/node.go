// Package node puts a serving process together: bus, store, gate and HTTP.
package node

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/state"
)

// Config is what `tacet serve` was asked for.
type Config struct {
	Data, NATSListen  string // for the embedded bus and store
	NATSURL, RedisURL string // for a group, in their place
	HTTPListen        string
	Namespace         events.Namespace
	Layout            bus.Layout
	Log               zerolog.Logger
}

// Node is a process that is ready to run.
type Node struct {
	Bus   *bus.Bus
	Store state.Store
	// NATSURL is where clients reach the bus, without any login.
	NATSURL string

	log      zerolog.Logger
	listener net.Listener
	closers  []func()
}

// Open takes the ports and the data folder and connects, or says why it cannot.
func Open(ctx context.Context, config Config) (*Node, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	n := &Node{log: config.Log}
	if err := n.open(ctx, config); err != nil {
		n.Close()
		return nil, err
	}
	return n, nil
}

func (c *Config) validate() error {
	const leastRetention, mostReplicas = time.Second, 5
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
	conn, err := connect(config)
	if err != nil {
		return err
	}
	n.onClose(conn.Close)
	if n.listener, err = listen("--http-listen", config.HTTPListen); err != nil {
		return err
	}
	n.onClose(func() { _ = n.listener.Close() }) // the server may have closed it already
	n.Bus, err = bus.Provision(ctx, conn, config.Namespace, config.Layout)
	return err
}

// HTTPURL is where the HTTP server listens.
func (n *Node) HTTPURL() string { return "http://" + n.listener.Addr().String() }

// Run serves, with any extra tasks beside the gate, until the context ends or
// one of them fails.
func (n *Node) Run(ctx context.Context, tasks ...func(context.Context) error) error {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	worker := gate.New(gate.Config{Bus: n.Bus, Store: n.Store, Log: n.log, Metrics: registry})
	server := &http.Server{Handler: routes(worker, registry), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	n.log.Info().Str("nats", n.NATSURL).Str("http", n.HTTPURL()).Str("namespace", string(n.Bus.Namespace())).Msg("started")

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		// HTTP stays up through the drain, so that /readyz can say so.
		defer server.Close()
		return worker.Run(ctx)
	})
	group.Go(func() error {
		if err := server.Serve(n.listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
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
