package bus

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// OldestServer is the first NATS whose fence holds. The name of one of the fence's two
// headers begins with the other's, and an older server misses the shorter if it comes
// second. The client writes headers in a random order.
const OldestServer = "2.11.7"

// leaderVersionKey is where the server that answers for a stream puts its own version.
const leaderVersionKey = "_nats.ver"

// checkVersion refuses a pre-release of OldestServer, and a development build of 2.12.0,
// since either may be from before the fix. The first preview of 2.12.0 has it.
func checkVersion(server, version string) error {
	number, tag, _ := strings.Cut(version, "-")
	order := slices.Compare(versionParts(number), versionParts(OldestServer))
	mayPredateFix := order == 0 && tag != "" || version == "2.12.0-dev"
	if order < 0 || mayPredateFix {
		return fmt.Errorf("%s is version %s, which cannot refuse a second verdict for a draft; upgrade it to %s or later", server, version, OldestServer)
	}
	return nil
}

func versionParts(number string) []int {
	parts := make([]int, 3)
	_, _ = fmt.Sscanf(number, "%d.%d.%d", &parts[0], &parts[1], &parts[2]) // what is missing stays zero
	return parts
}

// versions is what the bus knows of the servers that a fenced write passes through.
type versions struct {
	accepted    atomic.Pointer[string] // the connected server's, to save parsing it for each write
	leaderFault atomic.Pointer[error]
}

// checkFence returns why the fence would not hold now, or nil. A server may
// have been replaced, or the output moved to another, since the gate started.
func (b *Bus) checkFence() error {
	if fault := b.versions.leaderFault.Load(); fault != nil && *fault != nil {
		return *fault
	}
	version, accepted := b.conn.ConnectedServerVersion(), b.versions.accepted.Load()
	if version == "" || accepted != nil && *accepted == version {
		return nil // with no connection, a write fails by itself
	}
	if err := checkVersion("NATS", version); err != nil {
		return err
	}
	b.versions.accepted.Store(new(version))
	return nil
}

// noteLeader takes the version of the node that leads the output, which is the one that applies the fence.
func (b *Bus) noteLeader(info *jetstream.StreamInfo) {
	var fault error
	if cluster := info.Cluster; cluster != nil && cluster.Leader != "" {
		version := info.Config.Metadata[leaderVersionKey]
		if version == "" {
			version = "2.10 or older"
		}
		fault = checkVersion(fmt.Sprintf("the NATS node %s, which leads %s,", cluster.Leader, info.Config.Name), version)
	}
	b.versions.leaderFault.Store(&fault)
}

// WatchLeader stops fenced writes for as long as a node that is too old leads
// the output. It returns when the context ends.
func (b *Bus) WatchLeader(ctx context.Context) {
	const every = time.Second
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
		brief, cancel := context.WithTimeout(ctx, every)
		if stream, err := b.js.Stream(brief, b.namespace.OutStream()); err == nil {
			b.noteLeader(stream.CachedInfo())
		}
		cancel()
	}
}
