package node

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"syscall"

	"github.com/nats-io/nats.go"
	"github.com/redis/go-redis/v9"
	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/state"
	"github.com/tacet-gate/tacet/state/boltstore"
	"github.com/tacet-gate/tacet/state/redisstore"
)

func (n *Node) openEmbedded(config Config) (*nats.Conn, error) {
	if err := os.MkdirAll(config.Data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder (%w); choose another with --data", err)
	}
	// The store's lock comes first, since it guards the streams beside it too.
	store, err := boltstore.Open(filepath.Join(config.Data, stateFile), config.Namespace)
	if errors.Is(err, boltstore.ErrHeld) {
		return nil, fmt.Errorf("the data folder %s is held by another process; stop that one, or choose another folder with --data", config.Data)
	} else if err != nil {
		return nil, err
	}
	n.useStore(store)

	// Trying the port first gives a better message than the server's own.
	probe, err := listen("--nats-listen", config.NATSListen)
	if err != nil {
		return nil, err
	}
	address, _ := probe.Addr().(*net.TCPAddr)
	if err := probe.Close(); err != nil {
		return nil, err
	} else if !address.IP.IsLoopback() {
		return nil, fmt.Errorf("--nats-listen is %s, but the embedded bus has no logins and listens only on loopback; "+
			"use 127.0.0.1, or run NATS yourself and name it with --nats", config.NATSListen)
	}
	server, err := embedded.Start(embedded.Config{Dir: config.Data, Listen: config.NATSListen, Log: n.log.With().Str("part", "nats").Logger()})
	if err != nil {
		return nil, err
	}
	n.onClose(server.Stop)
	n.NATSURL = server.URL()
	return bus.Connect(server.URL())
}

const stateFile = "state.db"

func (n *Node) openShared(config Config) (*nats.Conn, error) {
	redis.SetLogger(redisLog{n.log})
	store, err := redisstore.Open(config.RedisURL, config.Namespace)
	if err != nil {
		return nil, err
	}
	n.useStore(store)
	conn, err := bus.Connect(config.NATSURL)
	if err != nil {
		return nil, fmt.Errorf("%w; check --nats, and that the server is up", err)
	}
	n.NATSURL = "nats://" + conn.ConnectedAddr()
	return conn, nil
}

func (n *Node) useStore(store state.Store) {
	n.Store = store
	n.onClose(func() {
		if err := store.Close(); err != nil {
			n.log.Warn().Err(err).Msg("closing the store")
		}
	})
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop what listens there, or choose another address with %s", address, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%s is %q (%w); write an address of this machine, such as 127.0.0.1:8701", flag, address, err)
	}
	return listener, nil
}

// redisLog demotes the client's own messages; the gate reports what matters.
type redisLog struct{ log zerolog.Logger }

func (l redisLog) Printf(_ context.Context, format string, args ...any) {
	l.log.Debug().Str("part", "redis").Msgf(format, args...)
}
