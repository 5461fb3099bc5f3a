package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/policy"
)

func policyShowCommand() *cobra.Command {
	var where busFlags
	var file, revision string
	var defaults bool
	cmd := &cobra.Command{
		Use:   "show [FILE]",
		Short: "Print the policy in force, with comments",
		Long: "Prints every setting of the policy in force on the bus, as a file that can be edited and applied.\n" +
			"With FILE it prints that policy instead. With no bus to ask, it prints the defaults.",
		Example: "  tacet policy show > policy.yaml\n  tacet policy show --revision r1-0123456789ab",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var p *policy.Policy
			var err error
			switch {
			case defaults:
				p = policy.Default()
			case len(args) == 1 || cmd.Flags().Changed("policy"):
				p, _, err = readPolicy(cmd, append(args, file)[0])
			default:
				p, err = policyOnBus(cmd.Context(), &where, revision)
			}
			if noBus := errors.Is(err, nats.ErrNoServers) || errors.Is(err, bus.ErrNoStreams); noBus && where.url == "" && revision == "" {
				fmt.Fprintln(cmd.ErrOrStderr(), "tacet: no gate is running at", nats.DefaultURL+"; this is the policy that one would start with")
				p, _, err = readPolicy(cmd, file)
			}
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), p.Show())
			}
			return asFailure(err)
		},
	}
	where.register(cmd.Flags(), clientURLUsage)
	cmd.Flags().StringVar(&file, "policy", "", "print this policy `FILE`")
	cmd.Flags().StringVar(&revision, "revision", "", "print an earlier `REVISION`, as named in a verdict")
	cmd.Flags().BoolVar(&defaults, "defaults", false, "print the defaults")
	return cmd
}

func loadTimeline(ctx context.Context, where *busFlags) (*gate.Timeline, error) {
	b, err := where.open(ctx)
	if err != nil {
		return nil, err
	}
	defer b.Conn().Close()
	return gate.LoadTimeline(ctx, b)
}

func policyOnBus(ctx context.Context, where *busFlags, revision string) (*policy.Policy, error) {
	timeline, err := loadTimeline(ctx, where)
	if err != nil {
		return nil, err
	} else if revision == "" {
		return timeline.Current().Policy, timeline.Unreadable()
	}
	known := []*policy.Policy{policy.Default()}
	for _, change := range timeline.Policies() {
		known = append(known, change.Controls.Policy)
	}
	if i := slices.IndexFunc(known, func(p *policy.Policy) bool { return p.HasRevision(revision) }); i >= 0 {
		return known[i], nil
	}
	return nil, fmt.Errorf("the bus has no revision %q; `tacet policy history` lists them", revision)
}

func policyHistoryCommand() *cobra.Command {
	var where busFlags
	cmd := &cobra.Command{
		Use:     "history",
		Short:   "List the policy revisions on the bus, oldest first",
		Example: "  tacet policy history",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			timeline, err := loadTimeline(cmd.Context(), &where)
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintf(table, "REVISION\tIN FORCE FROM\tBY\n%s\tthe start\tdefault\n", policy.Default().Revision)
			for _, change := range timeline.Policies() {
				fmt.Fprintf(table, "%s\t%s\t%s\n", change.Controls.Policy.Revision,
					change.Event.Position.StoredAt.Format(time.RFC3339), transcript.Safe(change.Event.Policy.Name))
			}
			return table.Flush()
		},
	}
	where.register(cmd.Flags(), clientURLUsage)
	return cmd
}
