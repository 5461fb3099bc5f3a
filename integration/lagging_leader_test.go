package integration

import (
	"bufio"
	"errors"
	"io"
	"net"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tacet-gate/tacet/events"
)

// laggingLeader stands before the bus. In a cluster a consumer may read a replica
// that is ahead of the leader, which then denies having what was just delivered.
type laggingLeader struct {
	url     string
	request *regexp.Regexp // the reads that it may deny
	behind  atomic.Bool    // until it has denied one
}

func (r *rig) startLaggingLeader(request string) *laggingLeader {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	r.Cleanup(func() { listener.Close() })
	l := &laggingLeader{url: "nats://" + listener.Addr().String(), request: regexp.MustCompile(request)}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go l.serve(client, strings.TrimPrefix(r.url, "nats://"))
		}
	}()
	return l
}

var readRequest = regexp.MustCompile(`^(PUB \$JS\.API\.STREAM\.MSG\.GET\.TACET_)\w+`)

func (l *laggingLeader) serve(client net.Conn, address string) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(client, server) }()
	for lines := bufio.NewReader(client); err == nil; {
		var line, body string
		if line, err = lines.ReadString('\n'); readRequest.MatchString(line) {
			if body, err = lines.ReadString('\n'); l.request.MatchString(line+body) && l.behind.Swap(false) {
				line = readRequest.ReplaceAllString(line, "${1}SENDS") // which has no such message
			}
		}
		_, writeErr := io.WriteString(server, line+body)
		err = errors.Join(err, writeErr)
	}
}

func (l *laggingLeader) caughtUp() error {
	if l.behind.Load() {
		return errors.New("the leader has not been asked")
	}
	return nil
}

func TestASenderKeepsOrderWhenTheLeaderIsBehindItsConsumer(t *testing.T) {
	t.Parallel()
	h, r := startHook(t, nil), startEmbedded(t)
	leader := r.startLaggingLeader(`"next_by_subj":"tacet\.out\.deliver\.`)
	r.startRelayOn(leader.url, relayFile(t, route("sms", h.URL, "")))
	r.notice("t", "d1", "sms")
	r.receipts("t", "d1:confirmed")

	leader.behind.Store(true)
	r.notice("t", "d2", "sms")
	r.eventually(leader.caughtUp)
	r.notice("t", "d3", "sms")
	if h.await(t, "t", 3); !slices.Equal(h.got("t"), []string{"d1", "d2", "d3"}) {
		t.Errorf("the hook got %q", h.got("t"))
	}

	leader.behind.Store(true)
	r.notice("t", "d4", "sms") // nothing comes after it to bring it along
	r.receipts("t", "d1:confirmed d2:confirmed d3:confirmed d4:confirmed")
}

func TestALeaderThatIsBehindTheCheckpointIsNoGap(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.user("t", "m1", "Where do I park?")
	r.judge("t", "d1", events.KindReply, "Use the north lot.", events.ReasonAnswer)
	r.worker.drain()

	leader := r.startLaggingLeader(`(?s)TACET_IN .*\{"seq":\d+\}`)
	leader.behind.Store(true)
	r.worker = newWorker(t, "--nats", leader.url, "--redis", r.redis.URL).start().ready()
	r.settle()
	r.must(leader.caughtUp())
	if gaps := r.count(func(o output) bool { return o.attention.Kind == events.AttentionGap }); gaps > 0 {
		t.Errorf("the gate reported %d gaps", gaps)
	}
}
