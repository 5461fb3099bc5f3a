package oncall

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// tolerableShare is how full a limit may be and count as healthy. The alert rules warn at the same point.
const tolerableShare = 0.8

// checkStorage looks at the fullest of the limits on the streams, their account and the embedded bus's disk.
func (d *Desk) checkStorage(ctx context.Context) Check {
	rooms, err := d.Bus.Rooms(ctx)
	if len(rooms) == 0 && err == nil {
		return check("storage", events.Yes, "neither the streams nor their account has a limit")
	}
	var fullest bus.Room
	if len(rooms) > 0 {
		fullest = slices.MaxFunc(rooms, func(a, b bus.Room) int { return cmp.Compare(a.Share(), b.Share()) })
	}
	detail := fmt.Sprintf("%s is %.0f%% full, at %s of %s", fullest.Name, 100*min(fullest.Share(), 1), fullest.Used.Rounded(), fullest.Limit.Rounded())
	switch {
	case len(rooms) > 0 && fullest.Share() > tolerableShare:
		return check("storage", events.No, "%s; at 100%% events are refused, so %s", detail, fullest.Remedy)
	case err != nil:
		return check("storage", events.CannotTell, "%v", err)
	}
	return check("storage", events.Yes, "%s", detail)
}
