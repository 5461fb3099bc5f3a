package faults

import (
	"context"
	"net"
	"sync"
	"testing"

	"github.com/tacet-gate/tacet/state/storetest"
)

// proxy forwards TCP. While it is cut it passes nothing on and closes nothing, like
// a network that drops every packet, so each end must find out for itself.
type proxy struct {
	address, target string

	mu      sync.Mutex
	cut     bool
	changed *sync.Cond
}

func startProxy(t *testing.T, target string) *proxy {
	p := &proxy{address: storetest.FreeAddress(t), target: target}
	p.changed = sync.NewCond(&p.mu)
	listener, err := net.Listen("tcp", p.address)
	if err != nil {
		t.Fatal(err)
	}
	// The test's own context would end too soon for its clients to close in good order.
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	var running sync.WaitGroup
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			running.Go(func() { p.serve(ctx, client) })
		}
	})
	t.Cleanup(func() {
		listener.Close()
		cancel()
		p.setUp(true)
		running.Wait()
	})
	return p
}

func (p *proxy) setUp(up bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut = !up
	p.changed.Broadcast()
}

func (p *proxy) awaitUp() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.cut {
		p.changed.Wait()
	}
}

func (p *proxy) serve(ctx context.Context, client net.Conn) {
	defer client.Close()
	p.awaitUp()
	server, err := net.Dial("tcp", p.target)
	if err != nil {
		return
	}
	defer server.Close()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	go func() { p.forward(server, client); hangUp() }()
	go func() { p.forward(client, server); hangUp() }()
	<-ctx.Done()
}

func (p *proxy) forward(to, from net.Conn) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		p.awaitUp() // even the news of a close waits
		if err != nil {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
