package oncall

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/gate"
)

// tolerableShare is how full a limit may be and count as healthy. The alert rules warn at the same point.
const tolerableShare = 0.8

// checkStorage looks at the fullest of the limits on the streams, their account and the embedded bus's disk.
func (d *Desk) checkStorage(ctx context.Context, workers []gate.Report) Check {
	rooms, err := d.Bus.Rooms(ctx)
	if len(rooms) == 0 && err == nil {
		return check("storage", events.Yes, "neither the streams nor their account has a limit")
	}
	var fullest bus.Room
	if len(rooms) > 0 {
		fullest = slices.MaxFunc(rooms, func(a, b bus.Room) int { return cmp.Compare(a.Share(), b.Share()) })
	}
	detail := fmt.Sprintf("%s is %.0f%% full, at %s of %s", fullest.Name, 100*min(fullest.Share(), 1), fullest.Used.Rounded(), fullest.Limit.Rounded())
	low := slices.IndexFunc(workers, func(w gate.Report) bool { return isNearlyFull(w.Disk) })
	switch {
	case len(rooms) > 0 && fullest.Share() > tolerableShare:
		return check("storage", events.No, "%s; at 100%% events are refused, so %s", detail, fullest.Remedy)
	case low >= 0:
		disk := workers[low].Disk
		return check("storage", events.No, "the disk that holds --data has only %s free of %s; when it fills, events are refused", disk.Free.Rounded(), disk.Size.Rounded())
	case err != nil:
		return check("storage", events.CannotTell, "%v", err)
	}
	return check("storage", events.Yes, "%s", detail)
}

// isNearlyFull sees other files fill the disk, which small streams show in their share only at the last moment.
func isNearlyFull(disk gate.Disk) bool { return disk.Free < min(disk.Size/10, 256<<20) }
