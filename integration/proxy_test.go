package integration

import (
	"bufio"
	"errors"
	"io"
	"net"
	"regexp"
	"strings"
	"sync/atomic"
)

// proxy stands between a client and the bus, and spoils one request as a cluster may.
type proxy struct {
	url     string
	request *regexp.Regexp // over its protocol line and the line after
	spoil   func(line string) string
	matched atomic.Int32
	target  atomic.Int32 // which of the matches to spoil
}

// startLaggingLeader has a read denied. A consumer may read a replica that is
// ahead of the leader, which then has no such message.
func (r *rig) startLaggingLeader(request string) *proxy {
	stream := regexp.MustCompile(`TACET_\w+`)
	return r.startProxy(`^PUB \$JS\.API\.STREAM\.MSG\.GET\.`+request, func(line string) string { return stream.ReplaceAllString(line, "TACET_SENDS") })
}

// startLosingAcks has a write stored and never acknowledged, as when its leader dies.
func (r *rig) startLosingAcks(subject string) *proxy {
	reply := regexp.MustCompile(` _INBOX\.\S+`)
	return r.startProxy(`^H?PUB `+subject, func(line string) string { return reply.ReplaceAllString(line, " nobody") })
}

func (r *rig) startProxy(request string, spoil func(string) string) *proxy {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	r.Cleanup(func() { listener.Close() })
	p := &proxy{url: "nats://" + listener.Addr().String(), request: regexp.MustCompile("(?s)" + request), spoil: spoil}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.serve(client, strings.TrimPrefix(r.url, "nats://"))
		}
	}()
	return p
}

func (p *proxy) serve(client net.Conn, address string) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(client, server) }()
	for lines := bufio.NewReader(client); err == nil; {
		var line, next string
		if line, err = lines.ReadString('\n'); strings.HasPrefix(strings.TrimPrefix(line, "H"), "PUB ") {
			if next, err = lines.ReadString('\n'); p.request.MatchString(line+next) && p.matched.Add(1) == p.target.Load() {
				line = p.spoil(line)
			}
		}
		_, writeErr := io.WriteString(server, line+next)
		err = errors.Join(err, writeErr)
	}
}

// aimAt picks the nth matching request from now.
func (p *proxy) aimAt(nth int32) *proxy {
	p.target.Store(p.matched.Load() + nth)
	return p
}

// passed is a check that so many more requests have come after the spoilt one.
func (p *proxy) passed(more int32) func() error {
	return func() error {
		if p.matched.Load() < p.target.Load()+more {
			return errors.New("the proxy has seen too few requests")
		}
		return nil
	}
}
