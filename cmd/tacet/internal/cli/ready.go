package cli

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

func readyCommand() *cobra.Command {
	var listen, certFile string
	cmd := &cobra.Command{
		Use:   "ready",
		Short: "Ask a gate or a relay on this machine whether it is ready",
		Long: "Reads /readyz, and exits 0 if it is ready and 1 with the reason if not. It takes the same variables\n" +
			"as the server, so it needs no flags as a container's health check.",
		Example: "  tacet ready\n  tacet ready --http-listen 127.0.0.1:8701",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			host, port, err := net.SplitHostPort(listen)
			if err != nil {
				return fmt.Errorf("--http-listen is %q; write an address like %s", listen, defaultHTTPListen)
			}
			if host == "" || net.ParseIP(host).IsUnspecified() {
				host = "127.0.0.1"
			}
			scheme := "http://"
			if certFile != "" {
				scheme = "https://"
			}
			if err := askReady(scheme + net.JoinHostPort(host, port) + "/readyz"); err != nil {
				return failure{err}
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "ready")
			return err
		},
	}
	cmd.Flags().StringVar(&listen, "http-listen", defaultHTTPListen, "the server's `ADDRESS`")
	cmd.Flags().StringVar(&certFile, "tls-cert", "", "the server's certificate `FILE`; if there is one, ask over TLS")
	return cmd
}

func askReady(url string) error {
	// The request holds no secret, and the certificate need not name loopback.
	client := &http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}
	response, err := client.Get(url)
	if err != nil {
		return fmt.Errorf("no answer (%w); check that it runs, and its --http-listen", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	reason, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10)) // the status says enough without it
	return fmt.Errorf("%s: %s", response.Status, bytes.TrimSpace(reason))
}
