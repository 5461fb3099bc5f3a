package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/textfile"
)

// busFlags say where a command finds the bus.
type busFlags struct {
	url       string
	namespace string
}

func (f *busFlags) register(flags *pflag.FlagSet, urlUsage string) {
	flags.StringVar(&f.url, "nats", "", urlUsage)
	flags.StringVar(&f.namespace, "namespace", string(events.DefaultNamespace), "prefix of the subjects, streams and Redis keys")
}

const clientURLUsage = "`URL` of the bus (default " + nats.DefaultURL + ")"

// open connects to a bus on which a gate has run. The caller closes its connection.
func (f *busFlags) open(ctx context.Context) (*bus.Bus, error) {
	conn, err := bus.Connect(cmp.Or(f.url, nats.DefaultURL))
	if err != nil {
		return nil, fmt.Errorf("%w; start `tacet serve`, or name the bus with --nats", err)
	}
	b, err := bus.Open(ctx, conn, events.Namespace(f.namespace))
	if err != nil {
		conn.Close()
	}
	return b, err
}

// openInput opens a file, or standard input for "-". It also returns a name for messages.
func openInput(cmd *cobra.Command, path string) (io.ReadCloser, string, error) {
	if path == "-" {
		return io.NopCloser(cmd.InOrStdin()), "stdin", nil
	}
	file, err := os.Open(path)
	return file, path, err
}

// readPolicy reads and checks a policy file. With no path it gives the defaults.
func readPolicy(cmd *cobra.Command, path string) (*policy.Policy, string, error) {
	if path == "" {
		return policy.Default(), "", nil
	}
	file, name, err := openInput(cmd, path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	source, err := textfile.ReadAll(file, policy.MaxBytes)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	p, err := policy.Parse(name, source)
	return p, string(source), err
}

// durationFlag is a duration that may be written in days.
type durationFlag struct{ value *time.Duration }

func (d durationFlag) Type() string { return "duration" }

func (d durationFlag) String() string {
	if *d.value == 0 {
		return ""
	}
	return duration.Format(*d.value)
}

func (d durationFlag) Set(text string) (err error) {
	*d.value, err = duration.Parse(text)
	return err
}
