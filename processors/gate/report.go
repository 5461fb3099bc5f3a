package gate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// Report is one worker's answer to a request on <ns>.status.
type Report struct {
	Store       events.Answer `json:"store"`
	StoreDetail string        `json:"store_detail,omitzero"`
	// Partitions maps those that it owns to why each is stuck, or to "".
	Partitions map[int]string `json:"partitions"`
	// Checkpoints are the sequences of all partitions, if the store gave them.
	Checkpoints []uint64 `json:"checkpoints,omitzero"`
	Disk        Disk     `json:"disk,omitzero"`
}

// Disk is the one that holds the embedded bus, in bytes. It is zero with any other bus.
type Disk struct {
	Free bus.Size `json:"free"`
	Size bus.Size `json:"size"`
}

// Diagnose says what an error shows about the health of what gave it. A probe that timed out shows nothing.
func Diagnose(err error) events.Answer {
	slow, _ := errors.AsType[net.Error](err)
	switch {
	case err == nil:
		return events.Yes
	case slow != nil && slow.Timeout(), errors.Is(err, nats.ErrTimeout):
		return events.CannotTell
	}
	return events.No
}

func statusSubject(b *bus.Bus) string { return string(b.Namespace()) + ".status" }

func (g *Gate) report(ctx context.Context) ([]byte, error) {
	g.saveLanes(ctx)
	r := Report{Partitions: map[int]string{}}
	if g.disk != nil {
		r.Disk = g.disk()
	}
	err := g.checkStore(ctx)
	for partition := 0; err == nil && partition < g.bus.Partitions(); partition++ {
		var checkpoint events.Position
		checkpoint, _, err = g.store.Load(ctx, partition, nil)
		r.Checkpoints = append(r.Checkpoints, checkpoint.Sequence)
	}
	if r.Store = Diagnose(err); err != nil {
		r.StoreDetail, r.Checkpoints = err.Error(), nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, partition := range g.share {
		if r.Partitions[partition] = ""; g.troubles[partition] != nil {
			r.Partitions[partition] = g.troubles[partition].Error()
		}
	}
	return json.Marshal(r)
}

// Workers asks every worker for its report. It gives bus.ErrNoGate if none is connected.
func Workers(ctx context.Context, b *bus.Bus) ([]Report, error) {
	const patience, stragglers = 3 * time.Second, 200 * time.Millisecond
	replies, err := b.Conn().SubscribeSync(b.Conn().NewInbox())
	if err == nil {
		defer func() { _ = replies.Unsubscribe() }() // fails only on a closed connection
		err = b.Conn().PublishRequest(statusSubject(b), replies.Subject, nil)
	}
	var reports []Report
	owned := map[int]bool{}
	for deadline := time.Now().Add(patience); err == nil && ctx.Err() == nil; {
		var reply *nats.Msg
		var r Report
		if reply, err = replies.NextMsg(time.Until(deadline)); err == nil && json.Unmarshal(reply.Data, &r) == nil {
			reports = append(reports, r)
		}
		for partition := range r.Partitions {
			owned[partition] = true
		}
		if len(owned) == b.Partitions() {
			deadline = time.Now().Add(stragglers)
		}
	}
	switch {
	case len(reports) > 0:
		return reports, nil
	case errors.Is(err, nats.ErrNoResponders):
		return nil, bus.ErrNoGate
	}
	return nil, fmt.Errorf("no worker answered within %s: %w", patience, errors.Join(err, ctx.Err()))
}
