package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/demo"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/node"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/transcript"
	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

type serveFlags struct {
	node.Config
	bus        busFlags
	policyFile string
	logLevel   string
	demo       bool
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the gate",
		Long: "Runs the gate with its own NATS server and store, kept under --data. With --nats and --redis\n" +
			"it joins a group of workers on those servers instead. SIGTERM or Ctrl-C finishes the\n" +
			"work in hand and exits.",
		Example: "  tacet serve --demo\n  tacet serve --data /var/lib/tacet --policy policy.yaml\n" +
			"  tacet serve --nats nats://127.0.0.1:4222 --redis redis://127.0.0.1:6379",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.demo, "demo", false, "play example conversations on a throwaway bus, then keep serving")
	flags.StringVar(&f.Data, "data", "tacet-data", "`DIR` for the embedded bus and store")
	flags.StringVar(&f.NATSListen, "nats-listen", "127.0.0.1:4222", "loopback `ADDRESS` of the embedded bus")
	flags.StringVar(&f.HTTPListen, "http-listen", "127.0.0.1:8700", "`ADDRESS` of /healthz, /readyz and /metrics")
	flags.StringVar(&f.policyFile, "policy", "", "policy `FILE`, applied at start if it has changed")
	f.bus.register(flags, "`URL` of a NATS server, 2.11 or later, in place of the embedded one")
	flags.StringVar(&f.RedisURL, "redis", "", "`URL` of the Redis that goes with --nats")
	flags.IntVar(&f.Layout.Partitions, "partitions", 0, fmt.Sprintf("partitions of a new input stream (default %d)", bus.DefaultPartitions))
	flags.Var(durationFlag{&f.Layout.Retention}, "retention", "how long a new input stream keeps events; verdicts stay 7d longer (default 30d)")
	flags.IntVar(&f.Layout.Replicas, "replicas", 0, "replicas of new streams (default 1)")
	flags.StringVar(&f.logLevel, "log-level", "", "debug, info, warn or error; only debug shows threads and text (default info)")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command) error {
	// The first signal drains; a second one has its usual effect.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	f.NATSURL, f.Namespace = f.bus.url, events.Namespace(f.bus.namespace)
	if f.demo {
		if cmd.Flags().Changed("nats") || cmd.Flags().Changed("redis") {
			return errors.New("the demo runs on a throwaway bus, to keep out of real data; drop --nats and --redis")
		}
		scratch, err := os.MkdirTemp("", "tacet-demo-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		f.Data, f.NATSURL, f.RedisURL, f.logLevel = scratch, "", "", cmp.Or(f.logLevel, "warn")
	}
	var err error
	if f.Log, err = newLogger(cmd.ErrOrStderr(), cmp.Or(f.logLevel, "info")); err != nil {
		return err
	}
	p, source, err := readPolicy(cmd, f.policyFile)
	if err != nil {
		return err
	}
	n, err := node.Open(ctx, f.Config)
	if err != nil {
		return err
	}
	defer n.Close()
	if f.policyFile != "" {
		if err := applyAtStart(ctx, n.Bus, p, source, f.Log); err != nil {
			return err
		}
	}
	if f.demo {
		return n.Run(ctx, func(ctx context.Context) error { return demo.Play(ctx, n, cmd.OutOrStdout()) })
	}
	return n.Run(ctx)
}

// newLogger writes JSON, or lines for a person when it goes to a terminal.
func newLogger(w io.Writer, level string) (zerolog.Logger, error) {
	parsed, err := zerolog.ParseLevel(level)
	if err != nil || parsed < zerolog.DebugLevel || parsed > zerolog.ErrorLevel {
		return zerolog.Nop(), fmt.Errorf("--log-level is %q; use debug, info, warn or error", level)
	}
	if transcript.IsTerminal(w) {
		w = zerolog.ConsoleWriter{Out: w, TimeFormat: time.TimeOnly}
	}
	return zerolog.New(zerolog.SyncWriter(w)).Level(parsed).With().Timestamp().Logger(), nil
}
