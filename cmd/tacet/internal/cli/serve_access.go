package cli

import (
	"crypto/tls"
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
	certificates, err := readKeyPair("--tls", f.certFile, f.keyFile)
	if certificates != nil {
		config.TLS = &tls.Config{Certificates: certificates, MinVersion: tls.VersionTLS12}
	}
	return err
}

// readKeyPair reads the files of the flags <prefix>-cert and <prefix>-key. With neither, it gives nil.
func readKeyPair(prefix, certFile, keyFile string) ([]tls.Certificate, error) {
	if (certFile == "") != (keyFile == "") {
		return nil, fmt.Errorf("%s-cert and %[1]s-key go together", prefix)
	} else if certFile == "" {
		return nil, nil
	}
	certificate, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("%s-cert and %[1]s-key must be PEM files that belong together: %w", prefix, err)
	}
	return []tls.Certificate{certificate}, nil
}
