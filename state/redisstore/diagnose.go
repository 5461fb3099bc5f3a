package redisstore

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"time"

	"github.com/redis/go-redis/v9"
)

const probeTimeout = 400 * time.Millisecond

// diagnoseTLS looks for a mistake about TLS behind a failure. The client sees
// most of them only as a timeout or a dropped connection, like an outage that
// is worth waiting for. The probes send no login.
func diagnoseTLS(ctx context.Context, options *redis.Options, failure error) error {
	if _, answered := errors.AsType[redis.Error](failure); answered || errors.Is(failure, context.Canceled) {
		return failure
	}
	ctx = context.WithoutCancel(ctx) // the failure may have used its time up
	address, wantsTLS := options.Addr, options.TLSConfig != nil
	err := ping(ctx, address, &tls.Dialer{Config: options.TLSConfig})
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	alert, _ := errors.AsType[*net.OpError](err)
	rejected := alert != nil && alert.Op == "remote error"
	switch {
	case !wantsTLS && (err == nil || untrusted || rejected):
		return unfit(address, "speaks TLS; begin its URL with rediss://")
	case untrusted:
		return unfit(address, "has a certificate that cannot be trusted (%w); give its authority with --redis-ca, and use a name that it bears", err)
	case rejected:
		return unfit(address, "refused the handshake (%w); give a client certificate that it trusts with --redis-cert and --redis-key", err)
	case wantsTLS && err != nil && ping(ctx, address, &net.Dialer{}) == nil:
		return unfit(address, "does not speak TLS; begin its URL with redis://, or use its tls-port")
	}
	return failure
}

type dialer interface {
	DialContext(ctx context.Context, network, address string) (net.Conn, error)
}

// ping returns nil if something answers as Redis does, even with a refusal.
func ping(ctx context.Context, address string, d dialer) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn, err := d.DialContext(ctx, "tcp", address)
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(probeTimeout)); err != nil {
		return err
	}
	_, _ = conn.Write([]byte("PING\r\n")) // if the server has hung up, the read says why
	var reply [1]byte
	if _, err := conn.Read(reply[:]); err != nil {
		return err
	} else if reply[0] != '+' && reply[0] != '-' {
		return errors.New("the answer is not Redis's")
	}
	return nil
}
