package cli

import "github.com/spf13/cobra"

func auditCommand() *cobra.Command {
	return &cobra.Command{Use: "audit", Short: "Find out whether the silences were right"}
}
