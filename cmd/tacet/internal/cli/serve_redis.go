package cli

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"os"

	"github.com/spf13/pflag"
)

type redisFlags struct{ caFile, certFile, keyFile string }

func (f *redisFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.caFile, "redis-ca", "", "`FILE` of the authority that signed the Redis server's certificate")
	flags.StringVar(&f.certFile, "redis-cert", "", "client certificate `FILE` for Redis")
	flags.StringVar(&f.keyFile, "redis-key", "", "that certificate's key `FILE`")
}

// trust is nil when no flag was given.
func (f *redisFlags) trust() (*tls.Config, error) {
	if *f == (redisFlags{}) {
		return nil, nil
	}
	certificates, err := readKeyPair("--redis", f.certFile, f.keyFile)
	if err != nil {
		return nil, err
	}
	config := &tls.Config{Certificates: certificates}
	if f.caFile != "" {
		authority, err := os.ReadFile(f.caFile)
		if err != nil {
			return nil, fmt.Errorf("--redis-ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authority) {
			return nil, fmt.Errorf("--redis-ca is %s, which holds no certificate; give a PEM file", f.caFile)
		}
	}
	return config, nil
}
