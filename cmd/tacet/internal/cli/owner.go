package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// actionFlags are shared by the commands that record who ran them.
type actionFlags struct {
	deskFlags
	name string
}

func (f *actionFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.name, "name", "", "who does it, for the record (default: your login)")
	f.deskFlags.register(flags)
}

type told struct {
	Thread string      `json:"thread"`
	Type   events.Type `json:"type"`
	Data   events.Data `json:"data"`
}

// tell publishes an event on a thread, which need not exist yet.
func (f *actionFlags) tell(cmd *cobra.Command, written string, data events.Data, outcome string) error {
	return f.with(cmd, func(desk *oncall.Desk) error {
		thread, known, err := desk.FindThread(cmd.Context(), written)
		if err == nil {
			err = desk.Tell(cmd.Context(), thread, data)
		}
		if err != nil {
			return err
		} else if !known {
			fmt.Fprintln(cmd.ErrOrStderr(), "tacet: this thread is new to the gate; check that your lanes spell it just so")
		}
		return show(&f.deskFlags, cmd, told{thread, data.EventType(), data}, func(p *transcript.Printer) { p.Say(thread + " " + outcome) })
	})
}

func takeoverCommand() *cobra.Command {
	return ownerCommand(events.OwnerHuman, "is taken over: replies and timers are withheld until a hand-back.", &cobra.Command{
		Use: "takeover THREAD", Short: "Take a thread from the assistant", Example: "  tacet takeover +15555550142",
	})
}

func handbackCommand() *cobra.Command {
	return ownerCommand(events.OwnerBot, "is handed back to the assistant.", &cobra.Command{
		Use: "handback THREAD", Short: "Give a thread back to the assistant", Example: "  tacet handback +15555550142",
		Long: "Ends a takeover, an escalation, the hold after a staff message, and a daily ceiling that was hit.",
	})
}

func ownerCommand(status events.OwnerStatus, outcome string, cmd *cobra.Command) *cobra.Command {
	var f actionFlags
	cmd.Args = needsThread(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return f.tell(cmd, args[0], events.Owner{Status: status, Name: operatorName(f.name)}, outcome)
	}
	f.register(cmd.Flags())
	return cmd
}
