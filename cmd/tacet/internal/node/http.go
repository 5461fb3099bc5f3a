package node

import (
	"context"
	"errors"
	"fmt"
	stdlog "log"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/api"
	"github.com/tacet-gate/tacet/events/bus"
)

// listen takes a port. Off loopback it insists on tokens, before it binds.
func (n *Node) listen(flag, address string) (net.Listener, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err == nil && !resolved.IP.IsLoopback() && n.config.Tokens == nil {
		return nil, fmt.Errorf("%s is %s, which other machines can reach; give --tokens FILE, or listen on 127.0.0.1", flag, address)
	}
	listener, err := bind(flag, address)
	if err == nil && !resolved.IP.IsLoopback() && n.config.TLS == nil {
		n.log.Warn().Str("address", address).Msg("tokens will cross the network in the clear; set --tls-cert, unless a proxy does TLS")
	}
	return listener, err
}

func bind(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop what listens there, or choose another address with %s", address, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%s is %q (%w); write an address of this machine, such as 127.0.0.1:8701", flag, address, err)
	}
	return listener, nil
}

// serveHTTP serves until the context ends, and then lets requests finish. Those
// that wait for a verdict are cut short, and answer that it is not decided yet.
func serveHTTP(ctx context.Context, listener net.Listener, log zerolog.Logger, handler http.Handler) error {
	const grace = time.Second
	requests, cutShort := context.WithCancel(context.WithoutCancel(ctx))
	defer cutShort()
	server := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return requests },
		ReadTimeout: api.StallTimeout, WriteTimeout: 2*api.UploadTimeout + bus.MaxWait, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: stdlog.New(log.With().Str("part", "http").Logger(), "", 0),
	}
	api.LimitStrangers(server)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(grace, cutShort).Stop()
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*grace)
	defer cancel()
	if server.Shutdown(closing) != nil {
		return server.Close()
	}
	return nil
}
