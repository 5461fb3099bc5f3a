// Package cli holds the tacet commands, one to a file.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
)

// failure is an answer of "no" from a command that ran: exit 1, where being
// unable to run is exit 2.
type failure struct{ error }

// Main runs a command line and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "tacet",
		Short: "The one door that automated messages leave by",
		Long: "Lanes publish drafts to NATS instead of sending them. Tacet adds each thread's state,\n" +
			"and republishes every draft once: to a deliver subject, or to the silence ledger.",
		Example:       "  tacet serve --demo",
		Version:       version(),
		SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return flagsFromEnvironment(cmd.Flags()) },
	}
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Run", serveCommand(), relayCommand(), readyCommand(), policyCommand())
	group("As a lane", inboundCommand(), draftCommand(), threadCommand())
	group("On call", replayCommand(), explainCommand(), ledgerCommand(), attentionCommand(), statusCommand(),
		releaseCommand(), pauseCommand(), resumeCommand(), takeoverCommand(), handbackCommand(), consentCommand())
	group("Audit", auditCommand(), reviewCommand())
	group("With no server", sweepCommand(), testCommand(), decideCommand())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	nameVariables(root)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.Execute()
	if err == nil {
		return 0
	}
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(stderr, "tacet:", transcript.Safe(strings.TrimSuffix(line, "\n")))
	}
	if errors.As(err, new(failure)) {
		return 1
	}
	return 2
}

// release is set by the linker in a release or an image, where Go may not know the version.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "unknown"
}

func variableFor(flag string) string {
	return "TACET_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}

func nameVariables(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) { f.Usage += " [$" + variableFor(f.Name) + "]" })
	for _, sub := range cmd.Commands() {
		nameVariables(sub)
	}
}

// flagsFromEnvironment fills the flags that the command line left out. Changed
// stays false for them, so a command can tell the two apart.
func flagsFromEnvironment(flags *pflag.FlagSet) error {
	var errs []error
	flags.VisitAll(func(f *pflag.Flag) {
		if value := os.Getenv(variableFor(f.Name)); value != "" && !f.Changed && f.Name != "help" {
			if err := f.Value.Set(value); err != nil {
				errs = append(errs, fmt.Errorf("%s is not a valid %s: %w", variableFor(f.Name), f.Value.Type(), err))
			}
		}
	})
	return errors.Join(errs...)
}
