package storetest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// Certificate is for 127.0.0.1, as a server or a client, and is its own authority.
type Certificate struct {
	CertFile, KeyFile string
	Pair              tls.Certificate
	Authority         *x509.CertPool
}

// NewCertificate makes one that no other trusts.
func NewCertificate(tb testing.TB) *Certificate {
	tb.Helper()
	public, private, keyErr := ed25519.GenerateKey(nil)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: rand.Text()}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true,
	}
	cert, certErr := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, marshalErr := x509.MarshalPKCS8PrivateKey(private)
	certPEM, keyPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})
	pair, pairErr := tls.X509KeyPair(certPEM, keyPEM)

	dir := tb.TempDir()
	c := &Certificate{CertFile: filepath.Join(dir, "cert.pem"), KeyFile: filepath.Join(dir, "key.pem"), Pair: pair, Authority: x509.NewCertPool()}
	c.Authority.AppendCertsFromPEM(certPEM)
	if err := errors.Join(keyErr, certErr, marshalErr, pairErr, os.WriteFile(c.CertFile, certPEM, 0o600), os.WriteFile(c.KeyFile, keyPEM, 0o600)); err != nil {
		tb.Fatal(err)
	}
	return c
}

// RedisFlags give a server a second address, which speaks TLS and wants this certificate of its clients too.
func (c *Certificate) RedisFlags(tb testing.TB) (address string, flags []string) {
	tb.Helper()
	if _, err := exec.LookPath("redis-server"); err != nil {
		Skip(tb, "they need Redis with TLS, and redis-server is not on PATH")
	}
	address = FreeAddress(tb)
	_, port, _ := net.SplitHostPort(address)
	return address, []string{"--tls-port", port, "--tls-cert-file", c.CertFile, "--tls-key-file", c.KeyFile, "--tls-ca-cert-file", c.CertFile}
}
