package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/policy"
)

type replayFlags struct {
	deskFlags
	policyFile         string
	without            []string
	asCase, all, trace bool
}

func replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay THREAD",
		Short: "Show a thread as a conversation, and decide it again",
		Long: "Reads a thread from the bus and prints it with each draft's verdict and receipt, and why any message\n" +
			"is still unanswered. It decides every draft again, and exits 1 if the record is not reproduced.\n" +
			"It never publishes.",
		Example: "  tacet replay '+1 (555) 555-0142'\n  tacet replay pat@example.com --without repeat\n" +
			"  tacet replay pat@example.com --as-case >> cases.yaml\n  tacet replay --all --policy next.yaml",
		Args: func(cmd *cobra.Command, args []string) error {
			if f.all && len(args) == 0 && !f.asCase {
				return nil
			} else if f.all {
				return errors.New("--all takes no thread, and cannot go with --as-case")
			}
			return needsThread(1)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			whatIf, err := f.whatIf(cmd)
			if err != nil {
				return err
			}
			return f.with(cmd, func(desk *oncall.Desk) error {
				if f.all {
					return f.replayAll(cmd, desk, whatIf)
				}
				return f.replayOne(cmd, desk, args[0], whatIf)
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.policyFile, "policy", "", "show what this policy `FILE` would change")
	flags.StringSliceVar(&f.without, "without", nil, "show what would change without a `RULE`")
	flags.BoolVar(&f.asCase, "as-case", false, "write the thread as a case for tacet test")
	flags.BoolVar(&f.trace, "trace", false, "show every rule that fired")
	flags.BoolVar(&f.all, "all", false, "replay every thread, and print a summary")
	f.register(flags)
	return cmd
}

func (f *replayFlags) whatIf(cmd *cobra.Command) (oncall.WhatIf, error) {
	if f.policyFile == "" && len(f.without) == 0 {
		return nil, nil
	}
	other, _, err := readPolicy(cmd, f.policyFile)
	off, ruleErr := choose("--without", f.without, policy.Rules())
	return func(inForce *policy.Policy) *policy.Policy {
		if f.policyFile != "" {
			inForce = other
		}
		return inForce.Without(off...)
	}, errors.Join(err, ruleErr)
}

func (f *replayFlags) replayOne(cmd *cobra.Command, desk *oncall.Desk, written string, whatIf oncall.WhatIf) error {
	thread, err := findThread(cmd.Context(), desk, written, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	r, err := desk.Replay(cmd.Context(), thread, whatIf)
	if err != nil {
		return err
	}
	if f.asCase {
		timeline, err := gate.LoadTimeline(cmd.Context(), desk.Bus)
		if err == nil {
			end := events.Position{StoredAt: r.Entries[len(r.Entries)-1].Time}
			_, err = io.WriteString(cmd.OutOrStdout(), r.AsCase("thread "+thread, timeline.At(end).Policy, ""))
		}
		return err
	}
	err = show(&f.deskFlags, cmd, r, func(p *transcript.Printer) {
		p.Trace = f.trace
		p.Replay(r, whatIf != nil)
	})
	return errors.Join(err, unreproduced(r.Reproduced))
}

func (f *replayFlags) replayAll(cmd *cobra.Command, desk *oncall.Desk, whatIf oncall.WhatIf) error {
	s, err := desk.ReplayAll(cmd.Context(), whatIf)
	if err != nil {
		return err
	}
	err = show(&f.deskFlags, cmd, s, func(p *transcript.Printer) {
		rows := make([][]string, len(s.Notable))
		for i, n := range s.Notable {
			rows[i] = []string{string(n.Reproduced), fmt.Sprint(n.Changes), n.Thread}
		}
		p.Table([]string{"REPRODUCED", "CHANGES", "THREAD"}, rows)
		p.Heading(fmt.Sprintf("%d threads. %s", s.Threads, s.Explanation))
		if whatIf != nil {
			p.Changes(s.Changes, s.Verdicts)
		}
	})
	return errors.Join(err, unreproduced(s.Reproduced))
}

func unreproduced(answer events.Answer) error {
	if answer == events.No {
		return failure{errors.New("the record is not reproduced")}
	}
	return nil
}
