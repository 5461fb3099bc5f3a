package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func sweepCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "sweep FILE...",
		Short: "Report what the gate would have withheld from past conversations",
		RunE:  func(*cobra.Command, []string) error { return errors.New("sweep reads no format yet") },
	}
}
