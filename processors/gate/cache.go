package gate

import "github.com/tacet-gate/tacet/state"

const (
	// cacheBytes bounds one generation of one partition's cache.
	cacheBytes = 2 << 20
	// A decoded thread takes about this much, given its stored size.
	decodedOverhead, decodedFactor = 600, 3
)

// cache holds threads as of the checkpoint, in two generations: when the young
// one fills, the old one goes.
type cache struct {
	young, old map[string]cached
	size       int
}

type cached struct {
	thread *state.Thread
	size   int
}

func (c *cache) get(name string) *state.Thread {
	if entry, ok := c.young[name]; ok {
		return entry.thread
	}
	return c.old[name].thread
}

// put caches a thread by its stored size, or forgets one that is not stored.
func (c *cache) put(name string, thread *state.Thread, stored int) {
	c.size -= c.young[name].size
	delete(c.young, name)
	delete(c.old, name)
	if stored == 0 {
		return
	}
	if c.young == nil || c.size > cacheBytes {
		c.young, c.old, c.size = map[string]cached{}, c.young, 0
	}
	entry := cached{thread, decodedOverhead + decodedFactor*stored}
	c.young[name], c.size = entry, c.size+entry.size
}
