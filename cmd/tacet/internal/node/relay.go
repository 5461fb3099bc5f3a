package node

import (
	"context"
	"net"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/api"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/processors/relay"
)

// RunRelay runs a relay with no gate beside it, until the context ends. Given
// an address, it serves health and metrics there.
func RunRelay(ctx context.Context, config *relay.Config, where lane.Config, httpListen string, log zerolog.Logger) (err error) {
	var listener net.Listener
	if httpListen != "" {
		if listener, err = bind("--http-listen", httpListen); err != nil {
			return err
		}
		defer listener.Close()
	}
	registry := newRegistry()
	r, err := relay.New(ctx, config, where, log, registry)
	if err != nil {
		return err
	}
	log.Info().Str("name", config.Name).Msg("relaying")

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return r.Run(ctx) })
	if listener != nil {
		registry.MustRegister(readiness(r.Ready))
		routes := api.HealthRoutes(r.Ready)
		routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
		group.Go(func() error { return serveHTTP(ctx, listener, log, routes) })
	}
	return group.Wait()
}
