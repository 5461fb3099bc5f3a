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
	"github.com/tacet-gate/tacet/processors/relay"
)

const defaultHTTPListen = "127.0.0.1:8700"

type serveFlags struct {
	node.Config
	bus                   busFlags
	access                accessFlags
	redis                 redisFlags
	judge                 judgeFlags
	policyFile, relayFile string
	logLevel              string
	demo                  bool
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
	flags.StringVar(&f.NATSListen, "nats-listen", "127.0.0.1:4222", "`ADDRESS` of the embedded bus")
	flags.StringVar(&f.HTTPListen, "http-listen", defaultHTTPListen, "`ADDRESS` of the HTTP API, health and metrics")
	flags.StringVar(&f.policyFile, "policy", "", "policy `FILE`, applied at start if it has changed")
	flags.StringVar(&f.relayFile, "relay", "", "relay `FILE`: also post deliveries and attention to its webhooks")
	f.access.register(flags)
	f.bus.register(flags, "`URL` of a NATS server, "+bus.OldestServer+" or later, in place of the embedded one")
	flags.StringVar(&f.RedisURL, "redis", "", "`URL` of the Redis that goes with --nats, or of any node of a Redis Cluster")
	f.redis.register(flags)
	flags.IntVar(&f.Layout.Partitions, "partitions", 0, fmt.Sprintf("partitions of a new input stream (default %d)", bus.DefaultPartitions))
	flags.Var(durationFlag{&f.Layout.Retention}, "retention", "how long a new input stream keeps events; verdicts stay 7d longer (default 30d)")
	flags.IntVar(&f.Layout.Replicas, "replicas", 0, "replicas of new streams (default 1)")
	flags.Var(sizeFlag{&f.Layout.MaxBytes}, "max-bytes", "size of a new input stream, such as 20GB; when full it refuses events (default: what the disk or the NATS account allows)")
	flags.Var(sizeFlag{&f.Layout.MaxOutputBytes}, "max-output-bytes", "size of a new output stream (default 5 times --max-bytes, and more if --retention is shorter)")
	flags.StringVar(&f.logLevel, "log-level", "", logLevelUsage)
	f.judge.register(flags)
	return cmd
}

// untilSignal ends at the first signal, for a drain. A second one has its usual effect.
func untilSignal(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func (f *serveFlags) run(cmd *cobra.Command) error {
	ctx, stop := untilSignal(cmd)
	defer stop()

	f.NATSURL, f.NATSOptions, f.Namespace = f.bus.url, f.bus.options(), events.Namespace(f.bus.namespace)
	if f.demo {
		if cmd.Flags().Changed("nats") || cmd.Flags().Changed("redis") || cmd.Flags().Changed("relay") {
			return errors.New("the demo runs on a throwaway bus, to keep out of real data; drop --nats, --redis and --relay")
		}
		scratch, err := os.MkdirTemp("", "tacet-demo-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		f.Data, f.NATSURL, f.RedisURL, f.relayFile, f.logLevel = scratch, "", "", "", cmp.Or(f.logLevel, "warn")
	}
	if err := f.complete(cmd); err != nil {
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

// complete fills in the parts of the node's configuration that come from files.
func (f *serveFlags) complete(cmd *cobra.Command) (err error) {
	if f.Log, err = newLogger(cmd.ErrOrStderr(), cmp.Or(f.logLevel, "info")); err != nil {
		return err
	}
	f.judge.Log = f.Log
	if f.Judge, err = f.judge.judge(); err != nil {
		return err
	}
	if f.RedisTLS, err = f.redis.trust(); err != nil {
		return err
	}
	if f.relayFile != "" {
		if f.Relay, _, err = readSettings(cmd, f.relayFile, relay.MaxConfigBytes, relay.ParseConfig); err != nil {
			return err
		}
	}
	return f.access.apply(cmd, &f.Config)
}

const logLevelUsage = "debug, info, warn or error; only debug shows threads and text (default info)"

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
