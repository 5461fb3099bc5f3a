package cli

import (
	"fmt"
	"regexp"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// actionFlags are shared by the commands that record who ran them.
type actionFlags struct {
	deskFlags
	name  string
	isNew bool
}

func (f *actionFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.name, "name", "", "who does it, for the record (default: your login)")
	f.deskFlags.register(flags)
}

func (f *actionFlags) registerForThread(flags *pflag.FlagSet) {
	flags.BoolVar(&f.isNew, "new", false, "take a thread that the gate has not seen exactly as it is written")
	f.register(flags)
}

type told struct {
	Thread string      `json:"thread"`
	Type   events.Type `json:"type"`
	Data   events.Data `json:"data"`
}

// typedLoosely matches a name that lanes are unlikely to spell just so, such as a phone number with its punctuation.
var typedLoosely = regexp.MustCompile(`[\s()<]|^[0-9.-]{7,}$|^\+[0-9]+[.-]`)

// tell publishes an event on a thread, which need not exist yet.
func (f *actionFlags) tell(cmd *cobra.Command, written string, data events.Data, outcome string) error {
	return f.with(cmd, func(desk *oncall.Desk) error {
		thread, known, err := desk.FindThread(cmd.Context(), written)
		switch {
		case err != nil:
			return err
		case !known && !f.isNew && typedLoosely.MatchString(thread):
			return fmt.Errorf("%w: the gate has not seen %q; spell it as your lanes will, such as +15555550142, or add --new", oncall.ErrRefused, thread)
		case !known:
			fmt.Fprintln(cmd.ErrOrStderr(), "tacet: this thread is new to the gate; check that your lanes spell it just so")
		}
		if err := desk.Tell(cmd.Context(), thread, data); err != nil {
			return err
		}
		if consent, ok := data.(events.Consent); ok {
			warnOfOtherChannel(cmd, desk, thread, consent.Channel)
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
	f.registerForThread(cmd.Flags())
	return cmd
}
