package redisstore

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tacet-gate/tacet/state"
)

// readPartition begins a script. Every stored thread has a wake time, so threads with none at all
// mean that the set was evicted or deleted, and that their deadlines would pass unseen.
// The loss of the hash needs no check, since the checkpoint goes with it.
const readPartition = `
local checkpoint = redis.call('HGET', KEYS[1], 'checkpoint') or ''
local kind, damage = redis.call('TYPE', KEYS[2]).ok, nil
if kind == 'none' and redis.call('HLEN', KEYS[1]) > 1 then
  damage = 'is gone, as if evicted'
elseif kind ~= 'none' and kind ~= 'zset' then
  damage = 'is a ' .. kind
end`

var dueScript = redis.NewScript(readPartition + `
if damage then return {damage, checkpoint} end
local reply = redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
table.insert(reply, 1, checkpoint)
table.insert(reply, 1, '')
return reply`)

// resetScript takes the first byte of a checkpoint that may be dropped, which is its format.
var resetScript = redis.NewScript(`
local checkpoint = redis.pcall('HGET', KEYS[1], 'checkpoint')
if type(checkpoint) == 'string' and checkpoint ~= '' and checkpoint:sub(1, 1) ~= ARGV[1] then return {'moved', checkpoint} end
redis.call('UNLINK', KEYS[1], KEYS[2])
return {'', ''}`)

// run runs a script that replies with its outcome, the checkpoint that it found, and then any values.
// The outcome is empty for success, "moved", or what is wrong with the wake times.
func (s *Store) run(ctx context.Context, script *redis.Script, partition int, args ...any) ([]string, error) {
	threads, wakes := s.keys(partition)
	reply, err := script.Run(ctx, s.client, []string{threads, wakes}, args...).StringSlice()
	if err != nil {
		return nil, s.explain(err)
	}
	outcome, checkpoint := reply[0], reply[1]
	// This comes first, since what looks like damage may be a newer build's layout.
	if err := refuseNewer(threads, []byte(checkpoint)); err != nil {
		return nil, err
	}
	switch outcome {
	case "":
		return reply[2:], nil
	case "moved":
		return nil, state.ErrMoved
	}
	return nil, fmt.Errorf("%w: Redis key %s %s", state.ErrCorrupt, wakes, outcome)
}

func refuseNewer(key string, checkpoint []byte) error {
	if _, err := state.DecodeCheckpoint(checkpoint); errors.Is(err, state.ErrNewer) {
		return fmt.Errorf("the checkpoint in Redis key %s: %w", key, err)
	}
	return nil
}

// Due implements state.Store.
func (s *Store) Due(ctx context.Context, partition int, now time.Time, limit int) ([]string, error) {
	return s.run(ctx, dueScript, partition, now.UnixMilli(), limit)
}

// Reset implements state.Store. It leaves a partition whose checkpoint is of a newer format.
func (s *Store) Reset(ctx context.Context, partition int) error {
	threads, _ := s.keys(partition)
	checkpoint, err := s.client.HGet(ctx, threads, checkpointField).Bytes()
	if err != nil && !errors.Is(err, redis.Nil) && !redis.HasErrorPrefix(err, "WRONGTYPE") {
		return s.explain(err)
	}
	if err := refuseNewer(threads, checkpoint); err != nil {
		return err
	}
	_, err = s.run(ctx, resetScript, partition, checkpoint[:min(1, len(checkpoint))])
	return err
}
