package bus

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// Size is a number of bytes. Its units are powers of 1,024, as in the NATS
// server's configuration and CLI, so that 20GB means the same in all three.
type Size int64

var sizeUnits = []string{"B", "KB", "MB", "GB", "TB"}

// ParseSize reads a size such as 500MB, 1.5GiB or 20G.
func ParseSize(text string) (Size, error) {
	const largest = 1 << 50
	digits := strings.TrimRight(text, "BIKMGTbikmgt ")
	unit := strings.ToUpper(strings.TrimSpace(text[len(digits):]))
	number, err := strconv.ParseFloat(digits, 64)
	for i, name := range sizeUnits {
		named := unit == name || i == 0 && unit == "" || i > 0 && (unit == name[:1] || unit == name[:1]+"IB")
		if bytes := math.Ldexp(number, 10*i); named && err == nil && bytes >= 1 && bytes <= largest {
			return Size(bytes), nil
		}
	}
	return 0, fmt.Errorf("%q is not a size; write one like 500MB or 20GB, up to 1024TB", text)
}

// String is exact, so that it can be given back as a flag.
func (s Size) String() string {
	unit := 0
	for ; s != 0 && s%1024 == 0 && unit < len(sizeUnits)-1; unit++ {
		s /= 1024
	}
	return strconv.FormatInt(int64(s), 10) + sizeUnits[unit]
}

// Rounded is for people to read, as in 1.5GB.
func (s Size) Rounded() string {
	number, unit := float64(s), 0
	for ; number >= 1024 && unit < len(sizeUnits)-1; unit++ {
		number /= 1024
	}
	return strings.TrimSuffix(strconv.FormatFloat(number, 'f', 1, 64), ".0") + sizeUnits[unit]
}

// outputFor sizes the output so that the input fills first: a lane hears of a
// full input at once, while behind a full output its drafts wait and expire.
func outputFor(input Size, retention time.Duration) Size {
	const verdictToDraft, most = 4, 32
	longer := float64(retention+fenceMargin) / float64(retention)
	return input * Size(min(math.Ceil(verdictToDraft*longer), most))
}

// Usage is how one stream stands.
type Usage struct {
	Stream string
	Bytes  Size
	Limit  Size // zero for none
	// Current counts the replicas that are up to date, with the leader.
	Replicas, Current int
}

// Usage asks each stream how it stands. With an error it gives those that answered.
func (b *Bus) Usage(ctx context.Context) (usages []Usage, err error) {
	for _, config := range b.configs(Layout{}) {
		stream, streamErr := b.js.Stream(ctx, config.Name)
		if streamErr != nil {
			err = explainStream(config.Name, streamErr)
			continue
		}
		info := stream.CachedInfo()
		u := Usage{Stream: config.Name, Bytes: Size(info.State.Bytes), Limit: limitOf(info.Config), Replicas: info.Config.Replicas, Current: 1}
		if info.Cluster != nil {
			for _, peer := range info.Cluster.Replicas {
				if peer.Current && !peer.Offline {
					u.Current++
				}
			}
		}
		usages = append(usages, u)
	}
	return usages, err
}

func limitOf(config jetstream.StreamConfig) Size { return Size(max(config.MaxBytes, 0)) }

// Backlogs gives, for each sender and attention route, how many outputs it has yet to settle.
func (b *Bus) Backlogs(ctx context.Context) (map[string]uint64, error) {
	backlogs, consumers := map[string]uint64{}, b.out.ListConsumers(ctx)
	for info := range consumers.Info() {
		if info.Config.Durable != "" {
			backlogs[info.Name] = info.NumPending + uint64(info.NumAckPending)
		}
	}
	return backlogs, consumers.Err()
}
