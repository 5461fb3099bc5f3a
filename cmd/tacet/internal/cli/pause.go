package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

func pauseCommand() *cobra.Command {
	return pauseOrResume(events.Paused, &cobra.Command{
		Use:     "pause",
		Short:   "Withhold the drafts of a lane, a channel or everything",
		Long:    "Withholds drafts, essential ones too, until a resume. Resuming sends none of them.",
		Example: "  tacet pause --lane nurture\n  tacet pause --channel email\n  tacet pause",
	})
}

func resumeCommand() *cobra.Command {
	return pauseOrResume(events.Resumed, &cobra.Command{
		Use:     "resume",
		Short:   "Lift a pause",
		Long:    "Lifts the pause with the same lane and channel, and prints those that are left.",
		Example: "  tacet resume --lane nurture\n  tacet resume",
	})
}

func pauseOrResume(status events.PauseStatus, cmd *cobra.Command) *cobra.Command {
	var f actionFlags
	pause := events.Pause{Status: status}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return errors.New("name a lane with --lane or a channel with --channel; with neither it means everything")
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return f.with(cmd, func(desk *oncall.Desk) error {
			pause.Name = operatorName(f.name)
			pauses, err := desk.SetPause(cmd.Context(), pause)
			if err != nil {
				return err
			}
			if status == events.Paused && pause.Lane != "" {
				warnOfUnheardLane(cmd, desk, pause.Lane)
			}
			return show(&f.deskFlags, cmd, pauses, func(p *transcript.Printer) { p.Pauses(pauses) })
		})
	}
	cmd.Flags().StringVar(&pause.Lane, "lane", "", "only this lane")
	cmd.Flags().StringVar(&pause.Channel, "channel", "", "only this channel")
	f.register(cmd.Flags())
	return cmd
}

// warnOfUnheardLane catches a mistyped lane, which would leave the real one running.
func warnOfUnheardLane(cmd *cobra.Command, desk *oncall.Desk, lane string) {
	var heard []string
	for _, check := range desk.Status(cmd.Context(), oncall.QuietAfter).Lanes {
		heard = append(heard, check.Name)
	}
	if len(heard) > 0 && !slices.Contains(heard, lane) {
		fmt.Fprintln(cmd.ErrOrStderr(), transcript.Safe(fmt.Sprintf("tacet: paused, but no lane %q has been heard from; %s", lane, yamlfile.Suggest(lane, heard))))
	}
}
