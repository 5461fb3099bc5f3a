package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// deskFlags are shared by the commands of a person on call.
type deskFlags struct {
	where  busFlags
	asJSON bool
}

func (f *deskFlags) register(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	f.where.register(flags, clientURLUsage)
}

func (f *deskFlags) with(cmd *cobra.Command, work func(*oncall.Desk) error) error {
	b, err := f.where.open(cmd.Context())
	if err != nil {
		return err
	}
	defer b.Conn().Close()
	err = work(&oncall.Desk{Bus: b, Progress: progressOn(cmd.ErrOrStderr())})
	if errors.Is(err, oncall.ErrNotFound) || errors.Is(err, oncall.ErrRefused) {
		return failure{err}
	}
	return f.where.advise(err)
}

// show prints a result as JSON, or for a person.
func show[T any](f *deskFlags, cmd *cobra.Command, result T, readable func(*transcript.Printer)) error {
	if f.asJSON {
		return printJSON(cmd, result)
	}
	readable(transcript.NewPrinter(cmd.OutOrStdout()))
	return nil
}

// progressOn draws a bar on a terminal, once a read has taken long enough to need one.
func progressOn(w io.Writer) func(done, left uint64) {
	if !transcript.IsTerminal(w) {
		return nil
	}
	var bar *progressbar.ProgressBar
	began := time.Now()
	return func(done, left uint64) {
		if bar == nil && left > 0 && time.Since(began) > 500*time.Millisecond {
			bar = progressbar.NewOptions64(int64(done+left), progressbar.OptionSetWriter(w), progressbar.OptionSetDescription("reading"),
				progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		// A bar that cannot be drawn is no reason to stop.
		if bar != nil && left > 0 {
			_ = bar.Set64(int64(done))
		} else if bar != nil {
			_, bar = bar.Finish(), nil
		}
	}
}

// findThread resolves a thread as a person wrote it, and says so if that changed it.
func findThread(ctx context.Context, desk *oncall.Desk, written string, notes io.Writer) (string, error) {
	thread, known, err := desk.FindThread(ctx, written)
	if known && thread != written {
		fmt.Fprintln(notes, "tacet: taking that as the thread", transcript.Safe(thread))
	} else if err == nil && !known {
		err = fmt.Errorf("%w: the bus holds no events of the thread %q", oncall.ErrNotFound, written)
	}
	return thread, err
}

func needsID(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one verdict, as in `%s ID`; `tacet ledger` and `tacet replay` show ids", cmd.CommandPath())
	}
	return nil
}

// momentFlag is a time, written as one or as how long ago.
type momentFlag struct{ value *time.Time }

func (m momentFlag) Type() string { return "time" }

func (m momentFlag) String() string { return "" }

func (m momentFlag) Set(text string) (err error) {
	*m.value, err = duration.ParseMoment(text)
	return err
}
