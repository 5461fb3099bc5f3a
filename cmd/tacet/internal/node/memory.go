package node

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/rs/zerolog"
)

// heapShare leaves the rest of a memory limit to the program's code, and to the kernel's buffers.
const heapShare = 0.8

// limitMemory makes Go collect garbage before a container's or a unit's limit is
// reached, which also frees the embedded server's caches. GOMEMLIMIT overrides it.
func limitMemory(log zerolog.Logger) {
	limit, err := memlimit.Set(memlimit.WithRatio(heapShare))
	if err != nil {
		log.Debug().Err(err).Msg("found no memory limit")
	} else if limit != math.MaxInt64 {
		log.Debug().Int64("bytes", limit).Msg("limited Go's memory")
	}
}
