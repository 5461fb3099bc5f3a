package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/audit"
	"github.com/tacet-gate/tacet/processors/oncall"
)

const (
	usualAuditPeriod = 7 * 24 * time.Hour
	largestSample    = 1000
)

type auditFlags struct {
	deskFlags
	since        time.Time
	sample       int
	wrongAsCases bool
}

func auditCommand() *cobra.Command {
	var f auditFlags
	cmd := &cobra.Command{
		Use:   "audit",
		Short: "Find out whether the silences were right",
		Long: "Counts the silences, ranks those that look wrong by what happened next, and names idle rules.\n" +
			"It publishes nothing. A measure with no data behind it reads \"cannot tell\".",
		Example: "  tacet audit --since 7d\n  tacet audit --sample 20\n  tacet audit --wrong-as-cases > wrong.yaml && tacet test wrong.yaml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.settle(cmd.Flags().Changed("sample")); err != nil {
				return err
			}
			return f.with(cmd, func(desk *oncall.Desk) error { return f.run(cmd, desk) })
		},
	}
	flags := cmd.Flags()
	flags.Var(momentFlag{&f.since}, "since", "from this long ago, or this time (default 7d; with --wrong-as-cases, all)")
	flags.IntVar(&f.sample, "sample", 0, "list this many unreviewed silences, picked at random, instead")
	flags.BoolVar(&f.wrongAsCases, "wrong-as-cases", false, "write the verdicts reviewed as wrong as cases for tacet test, instead")
	f.register(flags)
	return cmd
}

func (f *auditFlags) settle(sampleGiven bool) error {
	switch {
	case (sampleGiven || f.sample != 0) && (f.sample < 1 || f.sample > largestSample):
		return fmt.Errorf("--sample is %d; use 1 to %d", f.sample, largestSample)
	case f.sample > 0 && f.wrongAsCases:
		return errors.New("give either --sample or --wrong-as-cases")
	case f.since.After(time.Now()):
		return fmt.Errorf("--since is %s, which is in the future", f.since.Format(time.DateTime))
	case f.since.IsZero() && !f.wrongAsCases:
		f.since = time.Now().Add(-usualAuditPeriod)
	}
	return nil
}

func (f *auditFlags) run(cmd *cobra.Command, desk *oncall.Desk) error {
	if f.wrongAsCases {
		return f.writeCases(cmd, desk)
	}
	if f.sample > 0 {
		sample, err := audit.Pick(cmd.Context(), desk, f.since, f.sample)
		if err != nil {
			return err
		}
		return show(&f.deskFlags, cmd, sample, func(p *transcript.Printer) { auditText{p}.sample(sample) })
	}
	report, err := audit.Run(cmd.Context(), desk, f.since)
	if err != nil {
		return err
	}
	return show(&f.deskFlags, cmd, report, func(p *transcript.Printer) { auditText{p}.report(report) })
}

func (f *auditFlags) writeCases(cmd *cobra.Command, desk *oncall.Desk) error {
	cases, err := audit.WrongCases(cmd.Context(), desk, f.since)
	switch {
	case err != nil:
		return err
	case f.asJSON:
		return printJSON(cmd, cases)
	case len(cases) == 0:
		fmt.Fprintln(cmd.ErrOrStderr(), "tacet: no verdict has been reviewed as wrong; `tacet review ID wrong` records one")
	}
	for _, c := range cases {
		if c.Caveat != "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "tacet:", transcript.Safe(c.VerdictID+": "+c.Caveat))
		}
		if _, err := io.WriteString(cmd.OutOrStdout(), c.YAML); err != nil {
			return err
		}
	}
	return nil
}
