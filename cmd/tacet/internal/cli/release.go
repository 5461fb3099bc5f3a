package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func releaseCommand() *cobra.Command {
	var f actionFlags
	var anyway bool
	cmd := &cobra.Command{
		Use:   "release ID",
		Short: "Send a draft that was withheld, or whose send failed",
		Long: "Publishes a draft again, approved in your name: one that was withheld, whose send failed, or that no\n" +
			"sender has taken. It goes out once, however often this is run, and never past an opt-out, a pause of\n" +
			"its channel or the ceiling. A send that is confirmed or still in flight is refused, and so is a code.",
		Example: "  tacet release 5f1d0c9e7a3b4c21d8e6f0a1b2c3d4e5",
		Args:    needsID,
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.with(cmd, func(desk *oncall.Desk) error {
				release, err := desk.Release(cmd.Context(), args[0], operatorName(f.name), anyway)
				if err != nil {
					return err
				}
				err = show(&f.deskFlags, cmd, release, func(p *transcript.Printer) { p.Release(release) })
				if release.Record.Outcome != events.OutcomeDeliver {
					return failure{errors.New("the gate withheld the release; run this again once its reason is gone")}
				}
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&anyway, "anyway", false, "even if nobody knows whether it was sent, or the same thing has been said since")
	f.register(cmd.Flags())
	return cmd
}
