// Package redisstore keeps threads in Redis, for a group of workers.
//
// A partition is one hash, which holds its checkpoint beside its threads so
// that neither can be lost without the other, and one sorted set of wake times.
// No key has an expiry, so a volatile-* eviction policy touches none.
package redisstore

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

const (
	checkpointField = "checkpoint"
	threadPrefix    = "t:"
)

// Store is a state.Store in one Redis server, or in a Redis Cluster.
type Store struct {
	// OnUnknownPolicy, if set before the first Check, is told once if Redis will not say whether it evicts keys.
	OnUnknownPolicy func(why error)

	client    *redis.Client // its router turns it to a cluster, if that is what answers
	router    *router
	link      *link
	namespace events.Namespace

	refusedInfo  sync.Map // by address, when a server last refused INFO
	toldOfPolicy sync.Once
}

// Open prepares a store at a redis:// or rediss:// URL. It does not connect.
// The URL may name any node of a cluster, and others as ?addr=HOST:PORT.
func Open(address string, namespace events.Namespace) (*Store, error) {
	return OpenTLS(address, namespace, nil)
}

// OpenTLS is Open with a private authority or a client certificate.
func OpenTLS(address string, namespace events.Namespace, trust *tls.Config) (*Store, error) {
	options, seeds, err := parseURL(address)
	if err != nil {
		return nil, err
	}
	if trust != nil {
		if options.TLSConfig == nil {
			return nil, errors.New("the Redis certificates would go unused, since its URL asks for no TLS; begin it with rediss://")
		}
		options.TLSConfig.RootCAs, options.TLSConfig.Certificates = trust.RootCAs, trust.Certificates
	}
	// The gate retries, from its checkpoint; a failure should reach it quickly.
	options.MaxRetries, options.DialerRetries, options.ContextTimeoutEnabled = -1, 1, true
	s := &Store{router: &router{options: *options, seeds: seeds}, link: newLink(*options), namespace: namespace}
	s.client = redis.NewClient(options)
	s.client.AddHook(s.router)
	return s, nil
}

func parseURL(address string) (options *redis.Options, seeds []string, err error) {
	parsed, err := url.Parse(address)
	if err == nil {
		query := parsed.Query()
		seeds = query["addr"]
		query.Del("addr")
		parsed.RawQuery = query.Encode()
		options, err = redis.ParseURL(parsed.String())
	}
	if err != nil && strings.Contains(address, "@") { // the cause could quote the password
		return nil, nil, errors.New("the Redis URL cannot be read; write it like redis://user:password@127.0.0.1:6379, with the password percent-encoded")
	} else if err != nil {
		return nil, nil, fmt.Errorf("the Redis URL cannot be read (%w); write it like redis://127.0.0.1:6379", err)
	}
	for _, seed := range seeds {
		if _, _, err := net.SplitHostPort(seed); err != nil {
			return nil, nil, errors.New("an addr in the Redis URL cannot be read; write it like ?addr=10.0.0.2:6379")
		}
	}
	return options, append([]string{options.Addr}, seeds...), nil
}

// keys share a hash tag, which keeps a partition on one node of a cluster.
func (s *Store) keys(partition int) (threads, wakes string) {
	prefix := string(s.namespace) + ":{" + strconv.Itoa(partition) + "}:"
	return prefix + "threads", prefix + "wakes"
}

// Load implements state.Store.
func (s *Store) Load(ctx context.Context, partition int, threads []string) (events.Position, [][]byte, error) {
	key, _ := s.keys(partition)
	fields := append(make([]string, 0, 1+len(threads)), checkpointField)
	for _, thread := range threads {
		fields = append(fields, threadPrefix+thread)
	}
	replies, err := s.client.HMGet(ctx, key, fields...).Result()
	if err != nil {
		return events.Position{}, nil, s.explain(err)
	}
	values := make([][]byte, len(replies))
	for i, reply := range replies {
		if value, stored := reply.(string); stored {
			values[i] = append([]byte{}, value...)
		}
	}
	checkpoint, err := state.DecodeCheckpoint(values[0])
	return checkpoint, values[1:], err
}

// Check implements state.Store. In a cluster it covers every master that could hold a partition.
func (s *Store) Check(ctx context.Context) error {
	cluster, err := s.router.find(ctx)
	switch {
	case err != nil:
	case cluster == nil:
		if err = s.checkEviction(ctx, s.client); err == nil {
			s.link.hold(string(s.namespace) + ":link")
		}
	default:
		err = s.checkMasters(ctx, cluster)
	}
	return s.explain(err)
}

// checkMasters finds them by key. The client's own list keeps a dead master
// after a failover, and would fail the check until someone removed it.
func (s *Store) checkMasters(ctx context.Context, cluster *redis.ClusterClient) error {
	masters := map[*redis.Client]bool{}
	for partition := range bus.MaxPartitions {
		key, _ := s.keys(partition)
		master, err := cluster.MasterForKey(ctx, key)
		if err != nil {
			return err
		}
		masters[master] = true
	}
	var checks errgroup.Group
	for master := range masters {
		checks.Go(func() error { return s.checkEviction(ctx, master) })
	}
	return checks.Wait()
}

// Close implements state.Store.
func (s *Store) Close() error {
	return errors.Join(s.client.Close(), s.link.client.Close(), s.router.close())
}

func unfit(address, format string, args ...any) error {
	return fmt.Errorf("%w: Redis at %s %w", state.ErrUnfit, address, fmt.Errorf(format, args...))
}

func (s *Store) explain(err error) error {
	if err == nil || errors.Is(err, state.ErrUnfit) {
		return err
	}
	address := strings.Join(s.router.seeds, ",")
	switch {
	case redis.HasErrorPrefix(err, "WRONGTYPE"):
		return fmt.Errorf("%w: Redis at %s: %w", state.ErrCorrupt, address, err)
	case redis.HasErrorPrefix(err, "MOVED") && s.router.isSingle():
		return unfit(address, "is a cluster, and does not let this user find its nodes; allow it CLUSTER SLOTS")
	case redis.IsAuthError(err):
		return unfit(address, "refused the login (%w); give it as redis://user:password@host", err)
	case redis.HasErrorPrefix(err, "SELECT is not allowed"):
		return unfit(address, "is a cluster, which has only database 0; take the number off the URL")
	}
	return fmt.Errorf("cannot use Redis at %s: %w", address, err)
}
