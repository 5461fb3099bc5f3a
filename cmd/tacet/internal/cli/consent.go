package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/state"
)

func consentCommand() *cobra.Command {
	var f actionFlags
	var consent events.Consent
	cmd := &cobra.Command{
		Use:     "consent THREAD in|out",
		Short:   "Record an opt-out, or undo one that was misread",
		Example: "  tacet consent +15555550142 out\n  tacet consent +15555550142 in --channel sms",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 || args[1] != string(events.ConsentIn) && args[1] != string(events.ConsentOut) {
				return errors.New("name a thread and then in or out, as in `tacet consent +15555550142 out`")
			}
			consent.Status, consent.Name = events.ConsentStatus(args[1]), cmp.Or(strings.TrimSpace(operatorName(strings.TrimSpace(f.name))), "on-call") // with no name it would not lift the person's own opt-out
			return f.tell(cmd, args[0], consent, "is opted "+args[1]+" on "+cmp.Or(consent.Channel, "every channel")+".")
		},
	}
	cmd.Flags().StringVar(&consent.Channel, "channel", "", "only this channel (default: all)")
	f.registerForThread(cmd.Flags())
	return cmd
}

// warnOfOtherChannel catches a mistyped channel, which would leave the real one open.
func warnOfOtherChannel(cmd *cobra.Command, desk *oncall.Desk, thread, channel string) {
	advice, err := desk.Bus.AskAdvice(cmd.Context(), thread, events.AdviceRequest{})
	if err == nil && channel != "" && advice.Channel != "" && state.ConsentChannel(strings.ToLower(channel)) != state.ConsentChannel(strings.ToLower(advice.Channel)) {
		fmt.Fprintf(cmd.ErrOrStderr(), "tacet: the thread's last channel is %q, which this does not change\n", advice.Channel)
	}
}
