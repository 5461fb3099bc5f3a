package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func attentionCommand() *cobra.Command {
	var f deskFlags
	cmd := &cobra.Command{
		Use:     "attention [THREAD]",
		Short:   "List what is waiting for a person",
		Long:    "Prints the open attention items, pages first and then oldest first.",
		Example: "  tacet attention\n  tacet attention ack 5f1d0c9e7a3b4c21d8e6f0a1b2c3d4e5",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.with(cmd, func(desk *oncall.Desk) (err error) {
				var thread string
				if len(args) == 1 {
					if thread, err = findThread(cmd.Context(), desk, args[0], cmd.ErrOrStderr()); err != nil {
						return err
					}
				}
				items, err := desk.OpenAttention(cmd.Context(), thread)
				if err != nil && len(items) == 0 {
					return err
				}
				// What could be read may hold a page, so it is shown ahead of the error.
				return errors.Join(show(&f, cmd, items, func(p *transcript.Printer) { p.Queue(items) }), err)
			})
		},
	}
	f.register(cmd.Flags())
	cmd.AddCommand(acknowledgeCommand())
	return cmd
}

func acknowledgeCommand() *cobra.Command {
	var f actionFlags
	cmd := &cobra.Command{
		Use:     "ack ID...",
		Aliases: []string{"acknowledge"},
		Short:   "Acknowledge attention items, which resolves them",
		Example: "  tacet attention ack 5f1d0c9e7a3b4c21d8e6f0a1b2c3d4e5",
		RunE: func(cmd *cobra.Command, ids []string) error {
			if len(ids) == 0 {
				return errors.New("name at least one item; `tacet attention` shows their ids")
			}
			return f.with(cmd, func(desk *oncall.Desk) error {
				for _, id := range ids {
					item, err := desk.Acknowledge(cmd.Context(), id, operatorName(f.name))
					if err == nil {
						err = show(&f.deskFlags, cmd, item, func(p *transcript.Printer) {
							p.Say(fmt.Sprintf("Acknowledged %s on %s.", item.Kind, item.Thread))
						})
					}
					if err != nil {
						return err
					}
				}
				return nil
			})
		},
	}
	f.register(cmd.Flags())
	return cmd
}
