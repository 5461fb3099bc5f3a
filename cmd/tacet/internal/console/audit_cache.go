package console

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tacet-gate/tacet/processors/audit"
	"github.com/tacet-gate/tacet/processors/oncall"
)

const (
	auditPatience = 3 * time.Second // how long a page waits for a read
	auditTimeout  = 10 * time.Minute
	// A report is kept for this many times as long as it took, so that a small bus
	// looks live and a large one is not read all day.
	auditRest = 20
	// auditDetails is how many of the newest outputs are audited thread by thread.
	auditDetails = 100_000
)

var errStillReading = errors.New("the audit is still reading the bus")

// auditCache shares one read of each period among all who look.
type auditCache struct {
	mu    sync.Mutex
	reads map[time.Duration]*auditRead

	reading sync.Mutex // one period at a time, to bound the memory
}

type auditRead struct {
	done chan struct{}
	// The cache's lock guards the rest. Until done, report is the one before.
	report     *audit.Report
	err        error
	running    bool
	freshUntil time.Time
}

// get returns the newest report that there is, and errStillReading if a newer one is on its way.
func (c *auditCache) get(ctx context.Context, desk *oncall.Desk, period time.Duration) (*audit.Report, error) {
	read := c.current(ctx, desk, period)
	select {
	case <-read.done:
	case <-ctx.Done():
	case <-time.After(auditPatience):
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return read.report, read.err
}

func (c *auditCache) current(ctx context.Context, desk *oncall.Desk, period time.Duration) *auditRead {
	c.mu.Lock()
	defer c.mu.Unlock()
	read := &auditRead{done: make(chan struct{}), err: errStillReading, running: true}
	if last := c.reads[period]; last != nil && (last.running || time.Now().Before(last.freshUntil)) {
		return last
	} else if last != nil {
		read.report = last.report
	} else if c.reads == nil {
		c.reads = map[time.Duration]*auditRead{}
	}
	c.reads[period] = read
	go func() {
		defer close(read.done)
		c.reading.Lock()
		defer c.reading.Unlock()
		// The read outlives the page that began it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), auditTimeout)
		defer cancel()
		began := time.Now()
		report, err := audit.RunWithin(ctx, desk, began.Add(-period), auditDetails)
		c.mu.Lock()
		defer c.mu.Unlock()
		if read.err, read.running = err, false; err == nil {
			read.report, read.freshUntil = report, time.Now().Add(min(auditRest*time.Since(began), auditTimeout))
		}
	}()
	return read
}

func (c *auditCache) expire() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, read := range c.reads {
		read.freshUntil = time.Time{}
	}
}
