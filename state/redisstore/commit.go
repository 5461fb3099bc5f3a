package redisstore

import (
	"context"
	"slices"

	"github.com/redis/go-redis/v9"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// commitScript takes the old checkpoint, then the arguments of each of its four
// commands behind their count. Redis does not roll a script back, so it checks
// both keys before it writes. Lua unpacks only so many at a time.
var commitScript = redis.NewScript(readPartition + `
if checkpoint ~= ARGV[1] then return {'moved', checkpoint} end
if damage then return {damage, checkpoint} end
local at = 2
local function call(command, key)
  local last = at + tonumber(ARGV[at])
  for first = at + 1, last, 2000 do
    redis.call(command, key, unpack(ARGV, first, math.min(first + 1999, last)))
  end
  at = last + 1
end
call('HSET', KEYS[1])
call('ZADD', KEYS[2])
call('HDEL', KEYS[1])
call('ZREM', KEYS[2])
return {'', ''}`)

// Commit implements state.Store.
func (s *Store) Commit(ctx context.Context, partition int, from, to events.Position, writes []state.Write) error {
	set := append(make([]any, 0, 2+2*len(writes)), checkpointField, state.EncodeCheckpoint(to))
	var wake, unset, unwake []any
	for i := range writes {
		w := &writes[i]
		if w.Value == nil {
			unset, unwake = append(unset, threadPrefix+w.Thread), append(unwake, &w.Thread)
			continue
		}
		set = append(set, threadPrefix+w.Thread, w.Value)
		wake = append(wake, w.Wake.UnixMilli(), &w.Thread)
	}
	args := slices.Concat([]any{state.EncodeCheckpoint(from), len(set)}, set,
		[]any{len(wake)}, wake, []any{len(unset)}, unset, []any{len(unwake)}, unwake)
	_, err := s.run(ctx, commitScript, partition, args...)
	return err
}
