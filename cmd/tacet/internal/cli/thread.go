package cli

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func threadCommand() *cobra.Command {
	var f laneFlags
	var channel string
	var recipes bool
	cmd := &cobra.Command{
		Use:     "thread THREAD",
		Short:   "Show whether a thread needs an answer, and what would pass",
		Long:    "Prints the gate's advice on a thread. It exits 1 if the gate cannot tell.",
		Example: "  tacet thread +15555550142\n  tacet thread pat@example.com --lane nurture --json\n  tacet thread pat@example.com --recipes",
		Args:    needsThread(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			thread, ns := f.likelyThread(cmd, args[0]), events.Namespace(f.where.namespace)
			if !recipes {
				return f.with(func(client *lane.Client) error { return f.advise(cmd, client, thread, channel) })
			} else if err := ns.Validate(); err != nil {
				return err
			} else if f.asJSON {
				return printJSON(cmd, recipesFor(ns, thread))
			}
			_, err := io.WriteString(cmd.OutOrStdout(), recipeText(recipesFor(ns, thread)))
			return err
		},
	}
	cmd.Flags().StringVar(&channel, "channel", "", "the channel to ask about (default: the thread's last)")
	cmd.Flags().BoolVar(&recipes, "recipes", false, "print NATS CLI commands for the thread instead")
	f.register(cmd.Flags())
	return cmd
}

// likelyThread leaves the name as written if the streams cannot be read, as by a lane's login.
func (f *laneFlags) likelyThread(cmd *cobra.Command, written string) string {
	ctx, cancel := context.WithTimeout(cmd.Context(), time.Second)
	defer cancel()
	b, err := f.where.open(ctx)
	if err != nil {
		return written
	}
	defer b.Conn().Close()
	if thread, err := findThread(ctx, &oncall.Desk{Bus: b}, written, cmd.ErrOrStderr()); err == nil {
		return thread
	}
	return written
}

func (f *laneFlags) advise(cmd *cobra.Command, client *lane.Client, thread, channel string) error {
	advice, err := client.ThreadOn(cmd.Context(), thread, channel)
	if err != nil {
		return err
	}
	if f.asJSON {
		err = printJSON(cmd, advice)
	} else {
		transcript.NewPrinter(cmd.OutOrStdout()).Advice(advice)
	}
	if advice.NeedsAnswer == events.CannotTell {
		return failure{errors.New("the gate cannot tell")}
	}
	return err
}
