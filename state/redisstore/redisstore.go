// Package redisstore keeps threads in Redis, for a group of workers.
//
// A partition is one hash, which holds its checkpoint beside its threads so
// that neither can be lost without the other, and one sorted set of wake times.
package redisstore

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

const (
	checkpointField = "checkpoint"
	threadPrefix    = "t:"
)

// Store is a state.Store in Redis.
type Store struct {
	client    *redis.Client
	namespace events.Namespace
}

// Open prepares a store at a redis:// or rediss:// URL. It does not connect.
func Open(address string, namespace events.Namespace) (*Store, error) {
	options, err := redis.ParseURL(address)
	if err != nil {
		if parse, ok := errors.AsType[*url.Error](err); ok {
			err = parse.Err // its text would repeat the password
		}
		return nil, fmt.Errorf("the Redis URL cannot be read (%w); write it like redis://127.0.0.1:6379", err)
	}
	// The gate retries, from its checkpoint; a failure should reach it quickly.
	options.MaxRetries, options.DialerRetries, options.ContextTimeoutEnabled = -1, 1, true
	return &Store{client: redis.NewClient(options), namespace: namespace}, nil
}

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

// Due implements state.Store.
func (s *Store) Due(ctx context.Context, partition int, now time.Time, limit int) ([]string, error) {
	_, wakes := s.keys(partition)
	threads, err := s.client.ZRangeArgs(ctx, redis.ZRangeArgs{
		Key: wakes, ByScore: true, Start: "-inf", Stop: now.UnixMilli(), Count: int64(limit),
	}).Result()
	return threads, s.explain(err)
}

// Reset implements state.Store.
func (s *Store) Reset(ctx context.Context, partition int) error {
	threads, wakes := s.keys(partition)
	return s.explain(s.client.Unlink(ctx, threads, wakes).Err())
}

// Check implements state.Store. It asks INFO, which hosted services allow
// where they forbid CONFIG.
func (s *Store) Check(ctx context.Context) error {
	info := s.client.InfoMap(ctx, "memory")
	if err := info.Err(); err != nil {
		return s.explain(err)
	}
	if policy := info.Item("Memory", "maxmemory_policy"); policy != "" && policy != "noeviction" {
		return fmt.Errorf("%w: Redis at %s evicts keys (maxmemory-policy is %s), and an evicted thread would look new; "+
			"set maxmemory-policy to noeviction", state.ErrUnfit, s.client.Options().Addr, policy)
	}
	return nil
}

// Close implements state.Store.
func (s *Store) Close() error { return s.client.Close() }

func (s *Store) explain(err error) error {
	address := s.client.Options().Addr
	switch {
	case err == nil:
		return nil
	case redis.HasErrorPrefix(err, "WRONGTYPE"):
		return fmt.Errorf("%w: Redis at %s: %w", state.ErrCorrupt, address, err)
	case redis.IsAuthError(err):
		return fmt.Errorf("%w: Redis at %s refused the login (%w); give it as redis://user:password@host", state.ErrUnfit, address, err)
	}
	return fmt.Errorf("cannot use Redis at %s: %w", address, err)
}
