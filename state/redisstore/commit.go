package redisstore

import (
	"context"

	"github.com/redis/go-redis/v9"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// commitScript takes the old checkpoint, the new one, then a thread, a value
// and a wake time for each write. Redis does not roll a script back, so it
// checks the type of both keys before it writes.
var commitScript = redis.NewScript(`
if (redis.call('HGET', KEYS[1], 'checkpoint') or '') ~= ARGV[1] then return 0 end
redis.call('ZCARD', KEYS[2])
redis.call('HSET', KEYS[1], 'checkpoint', ARGV[2])
for i = 3, #ARGV, 3 do
  if ARGV[i+1] == '' then
    redis.call('HDEL', KEYS[1], 't:' .. ARGV[i])
    redis.call('ZREM', KEYS[2], ARGV[i])
  else
    redis.call('HSET', KEYS[1], 't:' .. ARGV[i], ARGV[i+1])
    redis.call('ZADD', KEYS[2], ARGV[i+2], ARGV[i])
  end
end
return 1`)

// Commit implements state.Store.
func (s *Store) Commit(ctx context.Context, partition int, from, to events.Position, writes []state.Write) error {
	threads, wakes := s.keys(partition)
	args := append(make([]any, 0, 2+3*len(writes)), state.EncodeCheckpoint(from), state.EncodeCheckpoint(to))
	for _, w := range writes {
		args = append(args, w.Thread, w.Value, w.Wake.UnixMilli())
	}
	done, err := commitScript.Run(ctx, s.client, []string{threads, wakes}, args...).Bool()
	if err == nil && !done {
		return state.ErrMoved
	}
	return s.explain(err)
}
