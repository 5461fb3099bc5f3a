package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

type ledgerFlags struct {
	deskFlags
	filter           oncall.Filter
	reasons, classes []string
	limit            int
	follow           bool
}

func ledgerCommand() *cobra.Command {
	var f ledgerFlags
	cmd := &cobra.Command{
		Use:   "ledger",
		Short: "List the drafts that were withheld",
		Long:  "Prints the silence ledger, oldest first. With --json it prints one entry on each line.",
		Example: "  tacet ledger --since 2h --lane nurture\n  tacet ledger --thread +15555550142 --reason repeat,closer\n" +
			"  tacet ledger --follow",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if f.filter.Reasons, err = choose("--reason", f.reasons, policy.SilenceReasons()); err != nil {
				return err
			} else if f.filter.Classes, err = choose("--class", f.classes, events.Classes()); err != nil {
				return err
			}
			return f.with(cmd, func(desk *oncall.Desk) error { return f.list(cmd, desk) })
		},
	}
	flags := cmd.Flags()
	flags.Var(momentFlag{&f.filter.Since}, "since", "from this long ago, or this time (default 24h; for one thread, all; with --follow, now)")
	flags.Var(momentFlag{&f.filter.Until}, "until", "up to this long ago, or this time")
	flags.StringVar(&f.filter.Thread, "thread", "", "only this thread")
	flags.StringSliceVar(&f.filter.Lanes, "lane", nil, "only these lanes")
	flags.StringSliceVar(&f.reasons, "reason", nil, "only these reasons")
	flags.StringSliceVar(&f.classes, "class", nil, "only these classes")
	flags.BoolVar(&f.filter.Shadow, "shadow", false, "add the drafts that were delivered in shadow and would have been withheld")
	flags.IntVar(&f.limit, "limit", 200, "print only the newest this many")
	flags.BoolVarP(&f.follow, "follow", "f", false, "go on printing new entries")
	f.register(flags)
	return cmd
}

// choose checks a flag's values, since a slip would otherwise look like an empty result.
func choose[T ~string](flag string, given []string, known []T) (chosen []T, err error) {
	for _, value := range given {
		if !slices.Contains(known, T(value)) {
			return nil, fmt.Errorf("%s is %q; %s", flag, value, yamlfile.Suggest(value, yamlfile.Names(known...)))
		}
		chosen = append(chosen, T(value))
	}
	return chosen, nil
}

func (f *ledgerFlags) list(cmd *cobra.Command, desk *oncall.Desk) (err error) {
	switch filter := &f.filter; {
	case !filter.Since.IsZero():
	case f.follow:
		filter.Since = time.Now()
	case filter.Thread == "" && filter.Until.IsZero():
		filter.Since = time.Now().Add(-24 * time.Hour)
	}
	if f.filter.Thread != "" {
		// A thread that is followed may have yet to start.
		if f.filter.Thread, err = findThread(cmd.Context(), desk, f.filter.Thread, cmd.ErrOrStderr()); err != nil && (!f.follow || f.filter.Thread == "") {
			return err
		}
	}
	printEntry := func(r oncall.Record) error {
		return show(&f.deskFlags, cmd, r, func(p *transcript.Printer) { p.LedgerEntry(r) })
	}
	if f.follow {
		ctx, stop := untilSignal(cmd)
		defer stop()
		if err := desk.FollowLedger(ctx, f.filter, printEntry); ctx.Err() == nil {
			return err
		}
		return nil
	}

	records, total, err := desk.Ledger(cmd.Context(), f.filter, max(f.limit, 0))
	for i := 0; err == nil && i < len(records); i++ {
		err = printEntry(records[i])
	}
	switch {
	case err != nil:
	case total == 0 && !f.filter.Since.IsZero():
		fmt.Fprintln(cmd.ErrOrStderr(), "tacet: no silence matches since", f.filter.Since.Format(time.DateTime)+"; look further back with --since")
	case total == 0:
		fmt.Fprintln(cmd.ErrOrStderr(), "tacet: no silence matches")
	case total > len(records):
		fmt.Fprintf(cmd.ErrOrStderr(), "tacet: these are the newest %d of %d; raise --limit for more\n", len(records), total)
	}
	return err
}
