package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/node"
	"github.com/tacet-gate/tacet/processors/relay"
)

func relayCommand() *cobra.Command {
	var where busFlags
	var file, listen, logLevel string
	var check bool
	cmd := &cobra.Command{
		Use:   "relay [FILE]",
		Short: "Post deliveries and attention events to webhooks",
		Long: "Reads the deliver subject and posts each draft, signed, to its channel's webhook, then publishes\n" +
			"a receipt. FILE names the webhooks. `tacet serve --relay FILE` does the same in the gate's process.",
		Example: "  tacet relay relay.yaml\n  tacet relay --check relay.yaml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := append(args, file)[0]
			if path == "" {
				return errors.New("name a relay file, as in `tacet relay relay.yaml`; it needs only `channels: {sms: {url: URL, secret: SECRET}}`")
			}
			config, _, err := readSettings(cmd, path, relay.MaxConfigBytes, relay.ParseConfig)
			if err != nil || check {
				return asFailure(err)
			}
			log, err := newLogger(cmd.ErrOrStderr(), cmp.Or(logLevel, "info"))
			if err != nil {
				return err
			}
			ctx, stop := untilSignal(cmd)
			defer stop()
			return where.advise(node.RunRelay(ctx, config, where.laneConfig(""), listen, log))
		},
	}
	where.register(cmd.Flags(), clientURLUsage)
	cmd.Flags().StringVar(&file, "relay", "", "the relay `FILE`, in place of the argument")
	cmd.Flags().StringVar(&listen, "http-listen", "", "`ADDRESS` for /healthz, /readyz and /metrics, which need no token (default none)")
	cmd.Flags().BoolVar(&check, "check", false, "only check the file")
	cmd.Flags().StringVar(&logLevel, "log-level", "", logLevelUsage)
	return cmd
}
