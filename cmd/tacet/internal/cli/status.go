package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func statusCommand() *cobra.Command {
	var f deskFlags
	quiet := oncall.QuietAfter
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Check the bus, store, workers, lag, senders and lanes",
		Long: "Each check is yes, no or cannot tell. It exits 0 only if bus, workers, store, partitions, lag, storage and\n" +
			"every sender and attention hook are yes. A quiet lane is shown as cannot tell, and does not change the exit code.",
		Example: "  tacet status\n  tacet status --quiet-after 24h --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var status *oncall.Status
			if b, err := f.where.open(cmd.Context()); err != nil {
				status = oncall.Unreachable(err)
			} else {
				defer b.Conn().Close()
				status = (&oncall.Desk{Bus: b}).Status(cmd.Context(), quiet)
			}
			err := show(&f, cmd, status, func(p *transcript.Printer) { p.Status(status) })
			if slices.ContainsFunc(status.Checks, func(c oncall.Check) bool { return c.Healthy != events.Yes }) {
				return failure{errors.New("not every check is yes")}
			}
			return err
		},
	}
	cmd.Flags().Var(durationFlag{&quiet}, "quiet-after", "how long a lane may be silent and still count as healthy")
	f.register(cmd.Flags())
	return cmd
}
