package redisstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

// askAgainAfter spaces out requests that a server refuses, since hosted services raise alarms on them.
const askAgainAfter = time.Hour

// isForbidden reports a command that this user may not run, or that the server has had removed.
func isForbidden(err error) bool {
	return redis.HasErrorPrefix(err, "NOPERM") || redis.HasErrorPrefix(err, "unknown command")
}

// checkEviction asks INFO, which hosted services allow where they forbid CONFIG.
// A server that will not tell its policy need only answer.
func (s *Store) checkEviction(ctx context.Context, server *redis.Client) error {
	address := server.Options().Addr
	if at, refused := s.refusedInfo.Load(address); refused && time.Since(at.(time.Time)) < askAgainAfter {
		if err := server.Ping(ctx).Err(); !isForbidden(err) {
			return err
		}
		return nil
	}
	info := server.InfoMap(ctx, "memory")
	switch policy := info.Item("Memory", "maxmemory_policy"); {
	case isForbidden(info.Err()):
		s.refusedInfo.Store(address, time.Now())
		s.tellOfPolicy(address, info.Err())
	case info.Err() != nil:
		return info.Err()
	case policy == "":
		s.tellOfPolicy(address, errors.New("INFO has no maxmemory_policy"))
	case policy != "noeviction" && !strings.HasPrefix(policy, "volatile-"):
		return unfit(address, "may evict any key (maxmemory-policy is %s), and so lose threads and their deadlines; "+
			"set maxmemory-policy to noeviction or one of the volatile-* policies", policy)
	}
	return nil
}

func (s *Store) tellOfPolicy(address string, why error) {
	if s.OnUnknownPolicy != nil {
		s.toldOfPolicy.Do(func() { s.OnUnknownPolicy(fmt.Errorf("ask Redis at %s: %w", address, why)) })
	}
}
