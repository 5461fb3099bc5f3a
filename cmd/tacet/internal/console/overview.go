package console

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/processors/audit"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/oncall"
)

var periods = []string{"24h", "7d", "30d"}

// overview has a problem for each part, since health matters most when the rest cannot be read.
type overview struct {
	Status       *oncall.Status
	Open         queue
	QueueProblem string

	Periods      []string
	Period       string
	Report       *audit.Report
	AuditProblem string
	Totals       []figure
	Days         dayChart
	Reasons      []reasonBar
}

// figure is one total. An empty Value cannot be told.
type figure struct{ Name, Value, Detail string }

func (c *Console) showOverview(v *visit) error {
	const patience = 8 * time.Second
	o := overview{Periods: periods, Period: "7d"}
	if slices.Contains(periods, v.FormValue("since")) {
		o.Period = v.FormValue("since")
	}
	period, err := duration.Parse(o.Period)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(v.Context(), patience)
	defer cancel()
	var reads sync.WaitGroup
	reads.Go(func() { o.Status = c.Desk.Status(ctx, oncall.QuietAfter) })
	reads.Go(func() {
		open, err := c.readQueue(ctx, 1)
		o.Open, o.QueueProblem = open, open.Unread
		if err != nil {
			o.QueueProblem = causeOf(err)
		}
	})
	o.Report, err = c.audits.get(ctx, c.Desk, period)
	reads.Wait()

	if errors.Is(err, errStillReading) {
		o.AuditProblem = causeOf(err) + " Reload in a moment."
	} else if err != nil {
		o.AuditProblem = "The audit failed. " + causeOf(err)
	}
	if o.Report != nil {
		o.Totals, o.Days, o.Reasons = totalsOf(o.Report), dayChartOf(o.Report), reasonBarsOf(o.Report.ByReason)
	}
	return render(v, http.StatusOK, "overview", page[overview]{Title: "Overview", Body: o})
}

func totalsOf(r *audit.Report) []figure {
	t := r.Totals
	drafts := figure{"Drafts", count(t.Verdicts), "on " + plural(t.Threads, "thread")}
	var since string // for the figures that cover less than the period
	if !r.DetailsSince.IsZero() {
		drafts.Detail = "on at least " + plural(t.Threads, "thread")
		since = "only since " + when(r.DetailsSince) + ": "
	}
	if t.AlreadySent > 0 {
		drafts.Detail += "; " + count(t.AlreadySent) + " sent by their lane"
	}
	delivered := figure{Name: "Delivered", Value: count(t.Delivered)}
	if t.Shadow > 0 {
		delivered.Detail = count(t.Shadow) + " would be withheld"
	}
	withheld := figure{Name: "Withheld", Value: count(t.Withheld)}
	if t.WithheldShare.Known {
		withheld.Detail = percent(t.WithheldShare.Value) + " of drafts"
	}
	failed := figure{Name: "Failed sends", Detail: "no receipt has come"}
	if d := r.Deliveries; d.Failed.Known {
		failed.Value = count(d.Failed.Value)
		failed.Detail = fmt.Sprintf("%s confirmed, %s unknown, %s with no receipt", count(d.Confirmed.Value), count(d.Unknown.Value), count(d.NoReceipt))
	}
	failed.Detail = since + failed.Detail
	wrong := figure{Name: "Wrong silences", Detail: "none is reviewed yet"}
	if e := r.Reviewed.Silences; e.Rate.Known {
		wrong.Value = percent(e.Rate.Value)
		wrong.Detail = fmt.Sprintf("of %s reviewed; 95%% interval %s to %s", count(e.Reviewed), percent(e.Low.Value), percent(e.High.Value))
	}
	return []figure{drafts, delivered, withheld, failed, wrong}
}
