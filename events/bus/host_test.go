package bus

import (
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nkeys"
)

// host is an operator with one customer's account, as a hosted NATS has. The zero host has no accounts.
type host struct {
	operator []*jwt.OperatorClaims
	accounts server.AccountResolver
	login    nats.Option
}

// tiers are an account's limits by tier, such as R3, or for all under "".
type tiers = jwt.JetStreamTieredLimits

func valueOf[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newHost(t *testing.T, limits tiers) host {
	operator, system := valueOf(nkeys.CreateOperator()), valueOf(nkeys.CreateAccount())
	customer, user := valueOf(nkeys.CreateAccount()), valueOf(nkeys.CreateUser())
	account := jwt.NewAccountClaims(valueOf(customer.PublicKey()))
	if flat, untiered := limits[""]; untiered {
		account.Limits.JetStreamLimits = flat
	} else {
		account.Limits.JetStreamTieredLimits = limits
	}
	claims := jwt.NewOperatorClaims(valueOf(operator.PublicKey()))
	claims.SystemAccount = valueOf(system.PublicKey())
	resolver := &server.MemAccResolver{}
	for _, account := range []*jwt.AccountClaims{account, jwt.NewAccountClaims(claims.SystemAccount)} {
		if err := resolver.Store(account.Subject, valueOf(account.Encode(operator))); err != nil {
			t.Fatal(err)
		}
	}
	valueOf(claims.Encode(operator)) // which fills in its issuer
	login := valueOf(jwt.NewUserClaims(valueOf(user.PublicKey())).Encode(customer))
	return host{[]*jwt.OperatorClaims{claims}, resolver, nats.UserJWTAndSeed(login, string(valueOf(user.Seed())))}
}

// start runs a server with JetStream, and connects to it.
func (h host) start(t *testing.T, options *server.Options) (*server.Server, *nats.Conn) {
	options.Host, options.Port, options.NoSigs = "127.0.0.1", server.RANDOM_PORT, true
	options.JetStream, options.StoreDir = true, t.TempDir()
	if h.operator != nil {
		options.TrustedOperators, options.AccountResolver, options.SystemAccount = h.operator, h.accounts, h.operator[0].SystemAccount
	}
	s := valueOf(server.NewServer(options))
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	conn := valueOf(Connect(s.ClientURL(), h.login))
	t.Cleanup(conn.Close)
	return s, conn
}
