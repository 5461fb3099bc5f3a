package bus

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// moveAfter is how long JetStream may fail to answer before the bus tries another server.
	moveAfter = 2 * time.Second
	// forgetAfter ends a run of failures.
	forgetAfter = 2 * requestTimeout
)

// outage is a run of failures on one server.
type outage struct {
	mu           sync.Mutex
	began, until time.Time
}

// isLeaderless reports what a cluster gives during an election: a refusal, or no answer at all.
func isLeaderless(err error) bool {
	code := codeOf(err)
	return code == codeNoLeader || code == codeStreamOffline || errors.Is(err, context.DeadlineExceeded)
}

// suspectServer moves to another server of a cluster once JetStream has not
// answered for a while. A node that is cut off from the rest keeps its clients,
// and answers their pings, for as long as they stay.
func (b *Bus) suspectServer(err error) {
	unanswered := isLeaderless(err) || errors.Is(err, nats.ErrTimeout) || errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrNoStreamResponse)
	if !unanswered || len(b.conn.Servers()) < 2 {
		return
	}
	o, now := &b.outage, time.Now()
	o.mu.Lock()
	defer o.mu.Unlock()
	if now.After(o.until) {
		if o.began = now; errors.Is(err, nats.ErrTimeout) { // a write has waited out its time already
			o.began = now.Add(-requestTimeout)
		}
	}
	if o.until = now.Add(forgetAfter); now.Sub(o.began) >= moveAfter && b.conn.IsConnected() {
		o.began = now.Add(moveAfter) // what was already on its way says nothing of the next server
		_ = b.conn.ForceReconnect()  // it fails only on a closed connection
	}
}

// answered ends a run of failures. Only a write shows that much: a leader that has been cut off still reads.
func (o *outage) answered() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.until = time.Time{}
}
