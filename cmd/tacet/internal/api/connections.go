package api

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"time"
)

// mostStrangers is how many connections may be open that have shown no token.
const mostStrangers = 512

// How long a connection is safe from being closed to make room.
const (
	graceWhenNew = time.Second
	// One that came in a crowd has waited to be accepted, so its request is there already.
	graceInCrowd       = 250 * time.Millisecond
	graceWhenAnonymous = 100 * time.Millisecond
)

// strangers are a server's connections that have shown no token. When there
// are too many the oldest is closed, so that a lane's, or a sign-in, always gets in.
type strangers struct {
	most int

	mu        sync.Mutex
	safeUntil map[net.Conn]time.Time
}

type visitorKey struct{}

type visitor struct {
	conn net.Conn
	all  *strangers
}

// LimitStrangers bounds the connections, and so the memory, that callers with no token can hold.
func LimitStrangers(server *http.Server) {
	s := &strangers{most: max(1, min(mostStrangers, fileLimit()/4)), safeUntil: map[net.Conn]time.Time{}}
	server.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		s.admit(conn)
		return context.WithValue(ctx, visitorKey{}, visitor{conn, s})
	}
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateClosed {
			s.forget(conn)
		}
	}
}

// admit runs in the server's accept loop, so while it waits new connections stay with the kernel.
func (s *strangers) admit(conn net.Conn) {
	const pause = 2 * time.Millisecond
	for !s.tryAdmit(conn) {
		time.Sleep(pause)
	}
}

func (s *strangers) tryAdmit(conn net.Conn) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	now, grace := time.Now(), graceWhenNew
	for len(s.safeUntil) >= s.most {
		var oldest net.Conn
		since := now
		for other, until := range s.safeUntil {
			if until.Before(since) {
				oldest, since = other, until
			}
		}
		if oldest == nil {
			return false
		}
		delete(s.safeUntil, oldest)
		if secure, ok := oldest.(*tls.Conn); ok {
			oldest = secure.NetConn() // its own Close writes, and so may block
		}
		_ = oldest.Close()
		grace = graceInCrowd
	}
	s.safeUntil[conn] = now.Add(grace)
	return true
}

func (s *strangers) forget(conn net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.safeUntil, conn)
}

// noteCaller goes by each request, since a proxy sends everyone's over the same connections.
func noteCaller(r *http.Request, hasToken bool) {
	v, limited := r.Context().Value(visitorKey{}).(visitor)
	if !limited {
		return
	} else if hasToken {
		v.all.forget(v.conn)
		return
	}
	v.all.mu.Lock()
	defer v.all.mu.Unlock()
	soon := time.Now().Add(graceWhenAnonymous)
	if until, listed := v.all.safeUntil[v.conn]; !listed || until.After(soon) {
		v.all.safeUntil[v.conn] = soon
	}
}
