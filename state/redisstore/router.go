package redisstore

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tacet-gate/tacet/state"
)

// router is a hook on a client of one server. The first time that Redis
// answers, it learns whether that is a node of a cluster, and if so hands every
// command to a cluster client. Open cannot ask, since Redis may be down then.
type router struct {
	options redis.Options
	seeds   []string
	found   atomic.Pointer[topology]
}

type topology struct {
	cluster *redis.ClusterClient // nil for one server
}

// find returns the cluster's client, or nil for one server.
func (r *router) find(ctx context.Context) (*redis.ClusterClient, error) {
	if found := r.found.Load(); found != nil {
		return found.cluster, nil
	}
	clustered, err := r.askSeeds(ctx)
	if err != nil {
		return nil, err
	}
	found := &topology{}
	if clustered {
		found.cluster = r.newCluster()
	}
	if !r.found.CompareAndSwap(nil, found) && clustered {
		_ = found.cluster.Close() // another caller was first
	}
	return r.found.Load().cluster, nil
}

// askSeeds asks them all at once, so that one that hangs hides no other.
func (r *router) askSeeds(ctx context.Context) (clustered bool, err error) {
	type answer struct {
		clustered bool
		err       error
	}
	answers := make(chan answer, len(r.seeds))
	for _, seed := range r.seeds {
		go func() {
			clustered, err := r.askSeed(ctx, seed)
			answers <- answer{clustered, err}
		}()
	}
	for range r.seeds {
		a := <-answers
		if a.err == nil {
			return a.clustered, nil
		} else if !errors.Is(err, state.ErrUnfit) && !redis.IsAuthError(err) { // those say more than an outage does
			err = a.err
		}
	}
	return false, err
}

func (r *router) askSeed(ctx context.Context, seed string) (clustered bool, err error) {
	options := r.options
	options.Addr, options.TLSConfig = seed, r.tlsFor(seed)
	client := redis.NewClient(&options)
	defer client.Close()
	clustered, err = isClustered(ctx, client)
	if err != nil {
		return false, diagnoseTLS(ctx, &options, err)
	}
	if !clustered && len(r.seeds) > 1 {
		return false, unfit(seed, "is not part of a cluster; name one server, with no addr in the URL")
	}
	return clustered, nil
}

// isClustered falls back on the command by which a cluster client finds the nodes, which is not among the @dangerous.
func isClustered(ctx context.Context, client *redis.Client) (bool, error) {
	info := client.InfoMap(ctx, "cluster")
	if !isForbidden(info.Err()) {
		return info.Item("Cluster", "cluster_enabled") == "1", info.Err()
	}
	err := client.ClusterSlots(ctx).Err() //nolint:staticcheck // it is the command that the cluster client needs
	if isForbidden(err) || redis.HasErrorPrefix(err, "This instance has cluster support disabled") {
		return false, nil
	}
	return err == nil, err
}

func (r *router) isSingle() bool {
	found := r.found.Load()
	return found != nil && found.cluster == nil
}

func (r *router) newCluster() *redis.ClusterClient {
	o := r.options
	return redis.NewClusterClient(&redis.ClusterOptions{
		Addrs: r.seeds, Username: o.Username, Password: o.Password, ClientName: o.ClientName, Protocol: o.Protocol,
		DialTimeout: o.DialTimeout, ReadTimeout: o.ReadTimeout, WriteTimeout: o.WriteTimeout, PoolSize: o.PoolSize,
		DialerRetries: o.DialerRetries, ContextTimeoutEnabled: o.ContextTimeoutEnabled, TLSConfig: o.TLSConfig,
		// A dead master redirects nobody, and by default the client would keep to it for a minute.
		ClusterStateReloadInterval: time.Second,
		NewClient: func(node *redis.Options) *redis.Client {
			node.TLSConfig = r.tlsFor(node.Addr)
			return redis.NewClient(node)
		},
	})
}

// tlsFor expects a node's certificate to bear its own name. One that is known
// only by its IP address must bear the URL's name, if the URL has one.
func (r *router) tlsFor(address string) *tls.Config {
	config := r.options.TLSConfig.Clone()
	host, _, _ := net.SplitHostPort(address) // it is empty only for a Unix socket, which has no TLS
	if config != nil && (net.ParseIP(host) == nil || net.ParseIP(config.ServerName) != nil) {
		config.ServerName = host
	}
	return config
}

func (r *router) close() error {
	if found := r.found.Load(); found != nil && found.cluster != nil {
		return found.cluster.Close()
	}
	return nil
}

// DialHook implements redis.Hook.
func (r *router) DialHook(next redis.DialHook) redis.DialHook { return next }

// ProcessHook implements redis.Hook.
func (r *router) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		cluster, err := r.find(ctx)
		if err != nil {
			return err
		} else if cluster == nil {
			return next(ctx, cmd)
		}
		return cluster.Process(ctx, cmd)
	}
}

// ProcessPipelineHook implements redis.Hook.
func (r *router) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, cmds []redis.Cmder) error {
		cluster, err := r.find(ctx)
		if err != nil {
			return err
		} else if cluster == nil {
			return next(ctx, cmds)
		}
		pipeline := cluster.Pipeline()
		if err := pipeline.BatchProcess(ctx, cmds...); err != nil {
			return err
		}
		_, err = pipeline.Exec(ctx)
		return err
	}
}
