package cli

import (
	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/oncall"
)

func explainCommand() *cobra.Command {
	var f deskFlags
	cmd := &cobra.Command{
		Use:     "explain ID",
		Short:   "Show why one draft got its verdict",
		Long:    "Prints a verdict's sentence, evidence, trace and state. ID is the verdict's, the start of it, or the draft's.",
		Example: "  tacet explain 5f1d0c9e7a3b4c21d8e6f0a1b2c3d4e5",
		Args:    needsID,
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.with(cmd, func(desk *oncall.Desk) error {
				x, err := desk.Explain(cmd.Context(), args[0])
				if err != nil {
					return err
				}
				return show(&f, cmd, x, func(p *transcript.Printer) { p.Explanation(x) })
			})
		},
	}
	f.register(cmd.Flags())
	return cmd
}
