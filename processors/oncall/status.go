package oncall

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/gate"
)

// Status is the gate's health. Each check is yes, no or cannot tell.
type Status struct {
	Checks []Check        `json:"checks"`
	Lanes  []Check        `json:"lanes"`
	Pauses []events.Pause `json:"pauses"`
}

// Check is one question about the gate's health, and its answer.
type Check struct {
	Name    string        `json:"name"`
	Healthy events.Answer `json:"healthy"`
	Detail  string        `json:"detail"`
	// LastHeard is set for a lane, and LagSeconds for the lag.
	LastHeard  time.Time `json:"last_heard,omitzero"`
	LagSeconds *float64  `json:"lag_seconds,omitzero"`
	// Consumer is set for a sender or an attention hook, and Unrouted for a channel that no sender has.
	Consumer *ConsumerState `json:"consumer,omitzero"`
	Unrouted *Unrouted      `json:"unrouted,omitzero"`
}

// QuietAfter is how long a lane may usually be silent and still count as healthy.
const QuietAfter = time.Hour

// tolerableLag is the longest wait for a verdict that counts as healthy.
const tolerableLag = 10 * time.Second

func check(name string, healthy events.Answer, format string, args ...any) Check {
	return Check{Name: name, Healthy: healthy, Detail: fmt.Sprintf(format, args...)}
}

// Unreachable is the status when the bus could not be opened.
func Unreachable(err error) *Status {
	s := &Status{Checks: []Check{check("bus", gate.Diagnose(err), "%v", err)}}
	for _, name := range []string{"workers", "store", "partitions", "lag", "storage", "senders"} {
		s.Checks = append(s.Checks, check(name, events.CannotTell, "it can be seen only through the bus"))
	}
	return s
}

// Status probes the gate. A lane that has been silent for longer than quiet is not called healthy.
func (d *Desk) Status(ctx context.Context, quiet time.Duration) *Status {
	p, err := d.loadPast(ctx)
	if err != nil {
		return Unreachable(err)
	}
	s := &Status{Pauses: p.timeline.Current().Pauses()}
	s.Checks = append(s.Checks, check("bus", events.Yes, "NATS %s holds %d input events",
		d.Bus.Conn().ConnectedServerVersion(), p.extent.Last.Sequence+1-p.extent.First.Sequence))

	workers, err := gate.Workers(ctx, d.Bus)
	switch {
	case errors.Is(err, bus.ErrNoGate):
		s.Checks = append(s.Checks, check("workers", events.No, "none is connected; drafts wait on the bus"),
			check("store", events.CannotTell, "only a worker can reach it"), check("partitions", events.No, "none has an owner"))
	case err != nil:
		s.Checks = append(s.Checks, check("workers", events.CannotTell, "%v", err),
			check("store", events.CannotTell, "no worker answered"), check("partitions", events.CannotTell, "no worker answered"))
	default:
		s.Checks = append(s.Checks, check("workers", events.Yes, "%d answered", len(workers)), checkStore(workers), d.checkPartitions(workers))
	}
	s.Checks = append(s.Checks, d.checkLag(ctx, workers), d.checkStorage(ctx, workers))
	s.Checks = append(s.Checks, d.checkSenders(ctx, p.timeline.Current().Policy.Attention.ReceiptAfter)...)
	s.Lanes = d.checkLanes(ctx, quiet)
	return s
}

func checkStore(workers []gate.Report) Check {
	for _, answer := range []events.Answer{events.No, events.CannotTell} {
		if i := slices.IndexFunc(workers, func(w gate.Report) bool { return w.Store == answer }); i >= 0 {
			return check("store", answer, "%s", workers[i].StoreDetail)
		}
	}
	return check("store", events.Yes, "every worker reaches it")
}

func (d *Desk) checkPartitions(workers []gate.Report) Check {
	var unowned, stuck []string
	var trouble string
	for partition := range d.Bus.Partitions() {
		owned, served := false, false
		for _, w := range workers {
			why, owns := w.Partitions[partition]
			owned, served, trouble = owned || owns, served || owns && why == "", cmp.Or(trouble, why)
		}
		if !owned {
			unowned = append(unowned, fmt.Sprint(partition))
		} else if !served {
			stuck = append(stuck, fmt.Sprint(partition))
		}
	}
	switch {
	case len(stuck) > 0:
		return check("partitions", events.No, "%d of %d are not being served: %s", len(stuck), d.Bus.Partitions(), trouble)
	case len(unowned) > 0:
		// Their owner may only have been slow to answer.
		return check("partitions", events.CannotTell, "no worker that answered owns %s", strings.Join(unowned, ", "))
	}
	return check("partitions", events.Yes, "all %d have an owner", d.Bus.Partitions())
}

// checkLag finds the oldest event past each partition's checkpoint. With no
// word from the store it goes by the copy on the bus, which may be seconds behind.
func (d *Desk) checkLag(ctx context.Context, workers []gate.Report) Check {
	var lag time.Duration
	exact := slices.IndexFunc(workers, func(w gate.Report) bool { return len(w.Checkpoints) == d.Bus.Partitions() })
	for partition := range d.Bus.Partitions() {
		checkpoint, err := gate.SavedCheckpoint(ctx, d.Bus, partition)
		if exact >= 0 {
			checkpoint.Sequence, err = workers[exact].Checkpoints[partition], nil
		}
		oldest, readErr := d.Bus.NextInput(ctx, partition, checkpoint.Sequence)
		if err = cmp.Or(err, readErr); err != nil {
			return check("lag", events.CannotTell, "%v", err)
		} else if oldest != nil {
			lag = max(lag, time.Since(oldest.Position.StoredAt), time.Millisecond)
		}
	}
	c := check("lag", events.Yes, "the oldest unjudged event has waited %s", duration.Format(lag.Truncate(time.Second)))
	switch {
	case lag == 0:
		c.Detail = "nothing is waiting"
	case exact < 0:
		c.Healthy, c.Detail = events.CannotTell, "events may have waited for up to "+duration.Format(lag.Truncate(time.Second)+time.Second)
	case lag > tolerableLag:
		c.Healthy = events.No
	}
	c.LagSeconds = new(lag.Seconds())
	return c
}

func (d *Desk) checkLanes(ctx context.Context, quiet time.Duration) (checks []Check) {
	lanes, err := gate.HeardLanes(ctx, d.Bus)
	if err != nil {
		return []Check{check("lanes", events.CannotTell, "%v", err)}
	}
	for _, lane := range lanes {
		silent := time.Since(lane.At)
		c := check(lane.Lane, events.Yes, "last heard %s ago", duration.Format(max(silent, 0).Truncate(time.Second)))
		if c.LastHeard = lane.At; silent > quiet {
			c.Healthy, c.Detail = events.CannotTell, c.Detail+"; it may be idle or broken"
		}
		checks = append(checks, c)
	}
	slices.SortFunc(checks, func(a, b Check) int { return strings.Compare(a.Name, b.Name) })
	return checks
}
