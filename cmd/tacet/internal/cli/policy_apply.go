package cli

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/policy"
)

func policyApplyCommand() *cobra.Command {
	var where busFlags
	var name string
	cmd := &cobra.Command{
		Use:   "apply FILE",
		Short: "Put a policy in force on every worker",
		Long: "Checks the file and stores it on the bus. Every event after it is judged by it, with no restart.\n" +
			"A file with mistakes changes nothing.",
		Example: "  tacet policy apply policy.yaml",
		Args:    needsFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, source, err := readPolicy(cmd, args[0])
			if err != nil {
				return asFailure(err)
			}
			b, err := where.open(cmd.Context())
			if err != nil {
				return err
			}
			defer b.Conn().Close()
			timeline, err := gate.LoadTimeline(cmd.Context(), b)
			if err != nil {
				return err
			}
			outcome := "is already in force"
			before := timeline.Current().Policy.Revision
			if timeline.Unreadable() != nil {
				before = "one that cannot be read"
			}
			if before != p.Revision {
				outcome = "is now in force, in place of " + before
				err = publishPolicy(cmd.Context(), b, gate.SourceApply, events.Policy{YAML: source, Name: operatorName(name)})
			}
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), "revision", p.Revision, outcome)
			}
			return err
		},
	}
	where.register(cmd.Flags(), clientURLUsage)
	cmd.Flags().StringVar(&name, "name", "", "who applies it, for the history (default: your login)")
	return cmd
}

func publishPolicy(ctx context.Context, b *bus.Bus, source string, data events.Policy) error {
	return bus.Publish(ctx, b, &events.Event[events.Policy]{Type: events.TypePolicy, ID: rand.Text(), Source: source, Data: data})
}

// applyAtStart applies a worker's policy file unless a worker has applied that
// same file last time, so that a restart does not undo `tacet policy apply`.
func applyAtStart(ctx context.Context, b *bus.Bus, p *policy.Policy, source string, log zerolog.Logger) error {
	timeline, err := gate.LoadTimeline(ctx, b)
	if err != nil {
		return err
	}
	served := slices.DeleteFunc(timeline.Policies(), func(c gate.Change) bool { return c.Event.Source != gate.SourceServe })
	if len(served) == 0 || timeline.Unreadable() != nil || served[len(served)-1].Controls.Policy.Revision != p.Revision {
		log.Info().Str("revision", p.Revision).Msg("applying the policy file")
		return publishPolicy(ctx, b, gate.SourceServe, events.Policy{YAML: source, Name: "tacet serve"})
	}
	if current := timeline.Current().Policy.Revision; current != p.Revision {
		log.Warn().Str("revision", current).Msg("a policy that was applied after the policy file stays in force")
	}
	return nil
}
