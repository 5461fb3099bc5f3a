package cli

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
)

// sweepProgress shows a bar on a terminal, once the work has proved long.
type sweepProgress struct {
	out         io.Writer // nil if nobody is watching
	title       string
	total, done int64
	next        time.Time
	bar         *progressbar.ProgressBar
}

func newSweepProgress(out io.Writer, title string, total int64) *sweepProgress {
	if !transcript.IsTerminal(out) {
		out = nil
	}
	return &sweepProgress{out: out, title: title, total: total, next: time.Now().Add(300 * time.Millisecond)}
}

func (p *sweepProgress) add(n int) {
	if p.done += int64(n); p.out == nil || time.Now().Before(p.next) {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(p.total, progressbar.OptionSetWriter(p.out),
			progressbar.OptionSetDescription(p.title), progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	p.next = time.Now().Add(100 * time.Millisecond)
	_ = p.bar.Set64(p.done) // a bar that cannot be drawn is no reason to stop
}

func (p *sweepProgress) Write(read []byte) (int, error) {
	p.add(len(read))
	return len(read), nil
}

func (p *sweepProgress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
