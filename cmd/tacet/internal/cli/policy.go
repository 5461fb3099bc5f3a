package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

func policyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "policy",
		Short:   "Show, check and apply the policy",
		Example: "  tacet policy show > policy.yaml\n  tacet policy check policy.yaml\n  tacet policy apply policy.yaml",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(policyShowCommand(), policyCheckCommand(), policyApplyCommand(), policyHistoryCommand())
	return cmd
}

func policyCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE",
		Short:   "Check a policy file, with no server",
		Example: "  tacet policy check policy.yaml",
		Args:    needsFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, _, err := readPolicy(cmd, args[0])
			if err != nil {
				return asFailure(err)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s is valid: revision %s\n", transcript.Safe(args[0]), p.Revision)
			return err
		},
	}
}

func needsFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one policy file, as in `%s policy.yaml`", cmd.CommandPath())
	}
	return nil
}

// asFailure tells a policy with mistakes in it from one that could not be opened.
func asFailure(err error) error {
	if errors.As(err, new(*yamlfile.Error)) {
		return failure{err}
	}
	return err
}
