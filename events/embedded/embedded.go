// Package embedded runs a NATS server with JetStream inside the process.
package embedded

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"
)

// Config describes the server.
type Config struct {
	Name   string // by default, tacet
	Dir    string // where the streams are kept
	Listen string // host:port; port 0 picks a free one
	Log    zerolog.Logger
	// Logins, if there are any, are the only way in.
	Logins []Login
	TLS    *tls.Config
	// Unsynced skips the sync after each write. A power cut could then erase a
	// verdict that was already sent, so it is for throwaway data only.
	Unsynced bool
	// freeSpace gives the bytes that can still be written under Dir. Only tests set it.
	freeSpace func(dir string) (int64, error)
}

// Login is a user of the server.
type Login struct {
	Name, Password string
	// Publish and Subscribe are the only subjects allowed. Nil allows all.
	Publish, Subscribe []string
}

// guestAccount holds the logins that are limited. JetStream sends its
// acknowledgement to any reply subject, with the server's rights, so in the
// streams' own account such a login could write wherever it liked.
const guestAccount = "guests"

func (l Login) user(guests *server.Account) *server.User {
	user := &server.User{Username: l.Name, Password: l.Password}
	if l.Publish != nil || l.Subscribe != nil {
		user.Account, user.Permissions = guests, &server.Permissions{
			Publish: &server.SubjectPermission{Allow: l.Publish}, Subscribe: &server.SubjectPermission{Allow: l.Subscribe},
		}
	}
	return user
}

// Server is a running NATS server, whose storage limit follows its disk.
type Server struct {
	config Config
	nats   atomic.Pointer[server.Server] // replaced after a failed write
	url    string

	stopWatching context.CancelFunc
	watching     sync.WaitGroup
}

// Start returns once the server has recovered its streams and takes connections.
func Start(config Config) (*Server, error) {
	if config.freeSpace == nil {
		config.freeSpace = freeSpace
	}
	running, err := launch(config)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, url: running.ClientURL()}
	s.nats.Store(running)
	s.config.Listen = running.Addr().String() // a replacement must take the same port
	s.followDisk()
	var ctx context.Context
	ctx, s.stopWatching = context.WithCancel(context.Background())
	s.watching.Go(func() { s.watchDisk(ctx) })
	return s, nil
}

func launch(config Config) (*server.Server, error) {
	host, portText, err := net.SplitHostPort(config.Listen)
	port, portErr := strconv.Atoi(portText)
	if err != nil || portErr != nil {
		return nil, fmt.Errorf("%q is not an address; write one like 127.0.0.1:4222", config.Listen)
	}
	if port == 0 {
		port = server.RANDOM_PORT
	}
	options := &server.Options{
		ServerName: cmp.Or(config.Name, "tacet"), Host: host, Port: port, NoSigs: true,
		JetStream: true, StoreDir: config.Dir, SyncAlways: !config.Unsynced, DisableJetStreamBanner: true,
		JetStreamMaxStore: noServerLimit,
		TLSConfig:         config.TLS, TLS: config.TLS != nil, TLSTimeout: 5,
	}
	guests := server.NewAccount(guestAccount)
	for _, login := range config.Logins {
		options.Accounts, options.Users = []*server.Account{guests}, append(options.Users, login.user(guests))
	}
	s, err := server.NewServer(options)
	if err != nil {
		return nil, fmt.Errorf("set up the embedded NATS server: %w", err)
	}
	log := &logger{log: config.Log}
	s.SetLoggerV2(log, false, false, false)
	s.Start()

	// Start has recovered the streams; only the listener comes up after it.
	for deadline := time.Now().Add(time.Minute); !s.ReadyForConnections(25 * time.Millisecond); {
		if log.failure() != nil || time.Now().After(deadline) {
			s.Shutdown()
			return nil, fmt.Errorf("start the embedded NATS server: %w", log.reason())
		}
	}
	if err := admitGuests(s, config.Logins); err != nil {
		s.Shutdown()
		return nil, fmt.Errorf("set up the embedded NATS server's logins: %w", err)
	}
	return s, nil
}

// admitGuests carries what guests may publish into the streams' account, and the replies back.
func admitGuests(s *server.Server, logins []Login) error {
	if len(logins) == 0 {
		return nil
	}
	// With a second account, the first no longer gets JetStream by default.
	home := s.GlobalAccount()
	guests, err := s.LookupAccount(guestAccount)
	if err == nil && !home.JetStreamEnabled() {
		err = home.EnableJetStream(nil, nil)
	}
	carried := map[string]bool{}
	for _, login := range logins {
		for _, subject := range login.Publish {
			if err == nil && !carried[subject] {
				err = errors.Join(home.AddServiceExport(subject, nil), guests.AddServiceImport(home, subject, subject),
					guests.SetServiceImportSharing(home, subject, strings.HasSuffix(subject, ".ask.>"))) // the gate is told who asks
			}
			carried[subject] = true
		}
	}
	return err
}

// URL is where clients connect.
func (s *Server) URL() string { return s.url }

// InProcess makes a connection go through memory, where it needs no TLS.
func (s *Server) InProcess() nats.Option { return nats.InProcessServer(s) }

// InProcessConn implements nats.InProcessConnProvider.
func (s *Server) InProcessConn() (net.Conn, error) { return s.nats.Load().InProcessConn() }

// Stop shuts the server down and waits for it.
func (s *Server) Stop() {
	s.stopWatching()
	s.watching.Wait()
	s.shutDown()
}

func (s *Server) shutDown() {
	running := s.nats.Load()
	running.Shutdown()
	running.WaitForShutdown()
}
