package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
)

func threadCommand() *cobra.Command {
	var f laneFlags
	var channel string
	cmd := &cobra.Command{
		Use:     "thread THREAD",
		Short:   "Show whether a thread needs an answer, and what would pass",
		Long:    "Prints the gate's advice on a thread. It exits 1 if the gate cannot tell.",
		Example: "  tacet thread +15555550142\n  tacet thread pat@example.com --lane nurture --json",
		Args:    needsThread(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.with(func(client *lane.Client) error {
				advice, err := client.ThreadOn(cmd.Context(), args[0], channel)
				if err != nil {
					return err
				} else if f.asJSON {
					err = printJSON(cmd, advice)
				} else {
					transcript.NewPrinter(cmd.OutOrStdout()).Advice(advice)
				}
				if advice.NeedsAnswer == events.CannotTell {
					return failure{errors.New("the gate cannot tell")}
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&channel, "channel", "", "the channel to ask about (default: the thread's last)")
	f.register(cmd.Flags())
	return cmd
}
