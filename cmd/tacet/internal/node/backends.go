package node

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/redis/go-redis/v9"
	"github.com/rs/zerolog"
	"github.com/shirou/gopsutil/v4/disk"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/boltstore"
	"github.com/tacet-gate/tacet/state/redisstore"
)

func (n *Node) openEmbedded(config Config) error {
	if err := os.MkdirAll(config.Data, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder (%w); choose another with --data", err)
	}
	// The store's lock comes first, since it guards the streams beside it too.
	store, err := boltstore.Open(filepath.Join(config.Data, stateFile), config.Namespace)
	if errors.Is(err, boltstore.ErrHeld) {
		return fmt.Errorf("the data folder %s is held by another process; stop that one, or choose another folder with --data", config.Data)
	} else if err != nil {
		return err
	}
	n.useStore(store)

	// Trying the port first gives a better message than the server's own.
	probe, err := n.listen("--nats-listen", config.NATSListen)
	if err != nil {
		return err
	}
	if err := probe.Close(); err != nil {
		return err
	}
	settings := embedded.Config{
		Name: bus.EmbeddedServer, Dir: config.Data, Listen: config.NATSListen, TLS: config.TLS, Log: n.log.With().Str("part", "nats").Logger(),
	}
	if config.Tokens != nil {
		self := embedded.Login{Name: "tacet-" + rand.Text()[:8], Password: rand.Text()}
		settings.Logins = append(config.Tokens.Logins(config.Namespace), self)
		n.dial.NATS = append(n.dial.NATS, nats.UserInfo(self.Name, self.Password))
	}
	server, err := embedded.Start(settings)
	if err != nil {
		return err
	}
	n.onClose(server.Stop)
	if n.NATSURL, n.dial.URL = server.URL(), server.URL(); config.TLS != nil {
		// The certificate need not name loopback.
		n.dial.URL, n.dial.NATS = nats.DefaultURL, append(n.dial.NATS, server.InProcess())
	}
	return nil
}

// disk is zero if the bus is not embedded, or its file system tells nothing.
func (n *Node) disk() gate.Disk {
	if n.config.NATSURL != "" {
		return gate.Disk{}
	}
	usage, err := disk.Usage(n.config.Data)
	if err != nil {
		return gate.Disk{}
	}
	return gate.Disk{Free: bus.Size(usage.Free), Size: bus.Size(usage.Total)}
}

func (n *Node) provision(ctx context.Context, conn *nats.Conn) error {
	if err := n.awaitStreams(ctx, conn); err != nil {
		return err
	}
	if sizes := n.Bus.ChosenSizes(); len(sizes) > 0 {
		line := n.log.Info()
		for _, stream := range slices.Sorted(maps.Keys(sizes)) {
			line.Stringer(stream, sizes[stream])
		}
		line.Msg("the NATS account requires a size for each stream, so these were set; `nats stream edit --max-bytes` changes them")
	}
	if conn.ConnectedClusterName() != "" {
		watching, stop := context.WithCancel(context.WithoutCancel(ctx))
		n.onClose(stop)
		go n.Bus.WatchLeader(watching)
	}
	return nil
}

// awaitStreams waits for a cluster that is starting together with the gate.
func (n *Node) awaitStreams(ctx context.Context, conn *nats.Conn) (err error) {
	const patience, pause = time.Minute, 250 * time.Millisecond
	for began, told := time.Now(), false; ; told = true {
		if n.Bus, err = bus.Provision(ctx, conn, n.config.Namespace, n.config.Layout); !bus.Unsettled(err) {
			return err
		} else if time.Since(began) > patience {
			return fmt.Errorf("%w; check that most NATS nodes are up, and that there are as many as --replicas", err)
		} else if !told {
			n.log.Warn().Err(err).Msg("waiting for the NATS cluster")
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(pause):
		}
	}
}

const stateFile = "state.db"

func (n *Node) openShared(config Config) error {
	redis.SetLogger(redisLog{n.log})
	store, err := redisstore.OpenTLS(config.RedisURL, config.Namespace, config.RedisTLS)
	if err != nil {
		return err
	}
	store.OnUnknownPolicy = func(why error) {
		n.log.Warn().Err(why).Msg("cannot tell whether Redis evicts keys; make sure that its maxmemory-policy is noeviction or volatile-*")
	}
	n.useStore(store)
	n.dial.URL, n.dial.NATS = config.NATSURL, config.NATSOptions
	return nil
}

func (n *Node) useStore(store state.Store) {
	n.Store = store
	n.onClose(func() {
		if err := store.Close(); err != nil {
			n.log.Warn().Err(err).Msg("closing the store")
		}
	})
}

// redisLog demotes the client's own messages; the gate reports what matters.
type redisLog struct{ log zerolog.Logger }

func (l redisLog) Printf(_ context.Context, format string, args ...any) {
	l.log.Debug().Str("part", "redis").Msgf(format, args...)
}
