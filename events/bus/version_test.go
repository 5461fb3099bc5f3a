package bus

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state/storetest"
)

// disguise is a dialer that, while it is on, makes one field of what the server says read 2.11.6.
type disguise struct {
	field string
	on    atomic.Bool
}

type disguisedConn struct {
	net.Conn
	*disguise
}

func (d *disguise) Dial(network, address string) (net.Conn, error) {
	conn, err := net.Dial(network, address)
	return disguisedConn{conn, d}, err
}

func (c disguisedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.on.Load() {
		actual := fmt.Sprintf("%q:%q", c.field, server.VERSION)
		older := fmt.Sprintf("%-*s", len(actual), fmt.Sprintf(`%q:"2.11.6"`, c.field))
		copy(p, bytes.ReplaceAll(p[:n], []byte(actual), []byte(older)))
	}
	return n, err
}

func (d *disguise) provision(t *testing.T, url string) (b *Bus) {
	conn, err := Connect(url, nats.SetCustomDialer(d))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	storetest.Eventually(t, func() error {
		brief, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		b, err = Provision(brief, conn, "tacet", Layout{})
		return err
	})
	return b
}

var verdictsWritten atomic.Int32

// awaitWrite writes new verdicts until one is refused for the reason given or, with no reason, until one is stored.
func awaitWrite(t *testing.T, b *Bus, refusal string) {
	t.Helper()
	storetest.Eventually(t, func() error {
		out := wire.Output{Type: events.TypeSilence, Key: fmt.Sprint("k", verdictsWritten.Add(1)), Thread: "t", Verdict: &events.Verdict{}}
		switch _, err := b.WriteOnce(out).Wait(); {
		case refusal != "" && err == nil:
			return errors.New("the verdict was stored")
		case refusal != "" && strings.Contains(err.Error(), refusal):
			return nil
		default:
			return err
		}
	})
}

func TestNoVerdictIsWrittenAfterAReconnectionToAnOlderServer(t *testing.T) {
	t.Parallel()
	d := &disguise{field: "version"}
	b := d.provision(t, connect(t).ConnectedUrl())
	for _, refusal := range []string{"NATS is version 2.11.6", ""} {
		d.on.Store(refusal != "")
		if err := b.conn.ForceReconnect(); err != nil {
			t.Fatal(err)
		}
		awaitWrite(t, b, refusal)
	}
}

func TestNoVerdictIsWrittenWhileAnOlderNodeLeadsTheOutput(t *testing.T) {
	t.Parallel()
	start, d := newCluster(t), &disguise{field: leaderVersionKey}
	start(0)
	start(1)
	node, _ := start(2)
	b := d.provision(t, node.ClientURL())
	go b.WatchLeader(t.Context())

	const refusal = "which leads TACET_OUT, is version 2.11.6"
	d.on.Store(true)
	awaitWrite(t, b, refusal)
	_, err := Provision(t.Context(), b.conn, "tacet", Layout{})
	wantError(t, err, refusal)
	d.on.Store(false)
	awaitWrite(t, b, "")
}
