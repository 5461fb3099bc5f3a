package gate

const (
	// cacheBytes bounds one generation of a worker's caches, which its partitions share evenly.
	cacheBytes = 12 << 20
	// entryBytes is what the map and the name add to a value.
	entryBytes = 96
)

// cache holds stored threads as of the checkpoint, in two generations: when the
// young one fills, the old one goes. Decoded, they would take four times the
// memory, and the collector would spend more on them than decoding does.
type cache struct {
	young, old map[string][]byte
	size       int
}

func (c *cache) get(name string) []byte {
	if value, ok := c.young[name]; ok {
		return value
	}
	return c.old[name]
}

// put caches a thread, or forgets it if the value is nil.
func (c *cache) put(name string, value []byte, budget int) {
	if c.young == nil || c.size > budget {
		c.young, c.old, c.size = map[string][]byte{}, c.young, 0
	}
	if before, held := c.young[name]; held {
		c.size -= entryBytes + len(before)
	}
	delete(c.old, name)
	c.young[name], c.size = value, c.size+entryBytes+len(value)
}
