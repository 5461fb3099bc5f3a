package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/user"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/textfile"
)

// busFlags say where a command finds the bus, and how it logs in.
type busFlags struct {
	url, namespace           string
	creds, ca, cert, certKey string
}

func (f *busFlags) register(flags *pflag.FlagSet, urlUsage string) {
	flags.StringVar(&f.url, "nats", "", urlUsage)
	flags.StringVar(&f.namespace, "namespace", string(events.DefaultNamespace), "prefix of the subjects, streams and Redis keys")
	flags.StringVar(&f.creds, "nats-creds", "", "NATS credentials `FILE`")
	flags.StringVar(&f.ca, "nats-ca", "", "`FILE` of the authority that signed the NATS server's certificate")
	flags.StringVar(&f.cert, "nats-cert", "", "client certificate `FILE` for NATS")
	flags.StringVar(&f.certKey, "nats-key", "", "that certificate's key `FILE`")
}

const clientURLUsage = "`URL` of the bus (default " + nats.DefaultURL + ")"

func (f *busFlags) options() (options []nats.Option) {
	if f.creds != "" {
		options = append(options, nats.UserCredentials(f.creds))
	}
	if f.ca != "" {
		options = append(options, nats.RootCAs(f.ca))
	}
	if f.cert != "" || f.certKey != "" {
		options = append(options, nats.ClientCert(f.cert, f.certKey))
	}
	return options
}

func (f *busFlags) laneConfig(name string) lane.Config {
	return lane.Config{URL: cmp.Or(f.url, nats.DefaultURL), Name: name, Namespace: events.Namespace(f.namespace), NATS: f.options()}
}

// advise adds the next step to a failure to reach the gate.
func (f *busFlags) advise(err error) error {
	switch {
	case errors.Is(err, nats.ErrAuthorization):
		return fmt.Errorf("%w; log in with --nats nats://NAME:TOKEN@HOST, or with --nats-creds", err)
	case errors.Is(err, nats.ErrNoServers), errors.Is(err, bus.ErrNoGate), errors.Is(err, jetstream.ErrNoStreamResponse):
		return fmt.Errorf("%w; start `tacet serve`, or check --nats and --namespace", err)
	}
	return err
}

// open connects to a bus on which a gate has run. The caller closes its connection.
func (f *busFlags) open(ctx context.Context) (*bus.Bus, error) {
	conn, err := bus.Connect(cmp.Or(f.url, nats.DefaultURL), f.options()...)
	if err != nil {
		return nil, f.advise(err)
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
	return readSettings(cmd, path, policy.MaxBytes, policy.Parse)
}

// readSettings parses a file, however it was saved, and also returns its text.
func readSettings[T any](cmd *cobra.Command, path string, limit int, parse func(string, []byte) (*T, error)) (*T, string, error) {
	file, name, err := openInput(cmd, path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	source, err := textfile.ReadAll(file, limit)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	settings, err := parse(name, source)
	return settings, string(source), err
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

// sizeFlag is a number of bytes, with a unit.
type sizeFlag struct{ value *bus.Size }

func (s sizeFlag) Type() string { return "size" }

func (s sizeFlag) String() string {
	if *s.value == 0 {
		return ""
	}
	return s.value.String()
}

func (s sizeFlag) Set(text string) (err error) {
	*s.value, err = bus.ParseSize(text)
	return err
}

// operatorName is who to record for an operator's action.
func operatorName(given string) string {
	if login, err := user.Current(); given == "" && err == nil {
		return login.Username
	}
	return given
}
