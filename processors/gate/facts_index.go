package gate

import (
	"context"

	"github.com/cespare/xxhash/v2"

	"github.com/tacet-gate/tacet/events"
)

const indexBits = 1 << 20

// factsIndex spares a new thread the question whether the bus has facts for it.
// It may say that a thread has some when it has none, but never the reverse:
// facts that another owner saves after the listing come from events past the
// checkpoint, which this one folds too.
type factsIndex struct {
	bits    *[indexBits / 8]byte // nil until listing has become cheaper than asking
	lookups uint64
}

// screen starts the threads that certainly have no facts, and returns the rest.
func (x *factsIndex) screen(ctx context.Context, p *partition, absent []*fold) (unsure []*fold) {
	if x.lookups += uint64(len(absent)); x.bits == nil && x.lookups > p.bus.FactsPerPartition()/8 {
		x.lookups = 0
		if keys, err := p.bus.FactKeys(ctx, p.number); err == nil { // or else it goes on asking
			x.bits = new([indexBits / 8]byte)
			for _, key := range keys {
				x.add(key)
			}
		}
	}
	for _, f := range absent {
		if x.mayHave(events.Key(f.name, "", "")) {
			unsure = append(unsure, f)
		} else {
			f.thread = &f.memory
		}
	}
	return unsure
}

func (x *factsIndex) add(key string) {
	if bit := xxhash.Sum64String(key) % indexBits; x.bits != nil {
		x.bits[bit/8] |= 1 << (bit % 8)
	}
}

func (x *factsIndex) mayHave(key string) bool {
	bit := xxhash.Sum64String(key) % indexBits
	return x.bits == nil || x.bits[bit/8]&(1<<(bit%8)) != 0
}
