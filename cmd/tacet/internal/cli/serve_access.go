package cli

import (
	"crypto/tls"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/node"
)

type accessFlags struct{ tokensFile, certFile, keyFile string }

func (f *accessFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.tokensFile, "tokens", "", "`FILE` of tokens for HTTP and logins for the embedded bus; needed off loopback")
	flags.StringVar(&f.certFile, "tls-cert", "", "certificate `FILE` for HTTP and the embedded bus")
	flags.StringVar(&f.keyFile, "tls-key", "", "that certificate's key `FILE`")
}

func (f *accessFlags) apply(cmd *cobra.Command, config *node.Config) (err error) {
	if f.tokensFile != "" {
		if config.Tokens, _, err = readSettings(cmd, f.tokensFile, access.MaxBytes, access.Parse); err != nil {
			return err
		}
	}
	if (f.certFile == "") != (f.keyFile == "") {
		return errors.New("--tls-cert and --tls-key go together")
	} else if f.certFile == "" {
		return nil
	}
	certificate, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
	if err != nil {
		return fmt.Errorf("--tls-cert and --tls-key must be PEM files that belong together: %w", err)
	}
	config.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	return nil
}
