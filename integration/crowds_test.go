package integration

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tacet-gate/tacet/events"
)

// crowd is connections that have each sent the same start of a request.
type crowd struct {
	closed, refused, timedOut atomic.Int32
}

func (w *worker) crowd(size int, request string) *crowd {
	c := &crowd{}
	for range size {
		conn := must(net.Dial("tcp", w.http))
		w.t.Cleanup(func() { conn.Close() })
		_, _ = io.WriteString(conn, request) // the gate may have closed it
		go func() {
			response, err := http.ReadResponse(bufio.NewReader(conn), nil)
			switch {
			case err != nil:
				c.closed.Add(1)
			case response.StatusCode == http.StatusTooManyRequests && response.Header.Get("Retry-After") != "":
				c.refused.Add(1)
			case response.StatusCode == http.StatusRequestTimeout:
				c.timedOut.Add(1)
			}
			if err == nil {
				response.Body.Close()
			}
		}()
	}
	return c
}

func (r *rig) awaitAtLeast(count *atomic.Int32, least int32, what string) {
	r.Helper()
	r.eventually(func() error {
		if n := count.Load(); n < least {
			return fmt.Errorf("%d were %s, not %d", n, what, least)
		}
		return nil
	})
}

func (r *rig) expectStopTaken(thread string) {
	r.Helper()
	mustHold(r.T, r.worker.post("", "inbound", thread, "m1", `{"text":"STOP"}`, bearer(laneToken), "Connection: close"), "202 Accepted")
	r.expectOptedOut(thread)
}

func TestStrangersCannotShutOutALane(t *testing.T) {
	t.Parallel()
	r, _ := serveTokens(t, tokensYAML)
	const form = "Content-Type: application/x-www-form-urlencoded"
	signIns := r.worker.crowd(1100, "POST /sign-in HTTP/1.1\r\nHost: gate\r\n"+form+"\r\nContent-Length: 100\r\n\r\ntoken=")
	r.expectStopTaken("t")
	r.awaitAtLeast(&signIns.closed, 1100-512, "closed")

	r.worker.crowd(600, "")
	r.expectStopTaken("u")
	r.worker.client = &http.Client{Transport: &http.Transport{}, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	mustHold(t, r.worker.call("POST", "/sign-in", "token="+operatorToken, form), "303")
}

func TestOneLanesWaitsCannotShutOutAnother(t *testing.T) {
	t.Parallel()
	r, _ := serveTokens(t, tokensYAML)
	polls := r.worker.crowd(1030, "GET /v1/threads/x/verdicts/"+events.Key("x", "other", "d")+"?wait=60s HTTP/1.1\r\nHost: gate\r\n"+bearer("other-"+laneToken)+"\r\n\r\n")
	r.awaitAtLeast(&polls.refused, 1, "refused")
	mustHold(t, r.worker.post("", "inbound", "t", "m1", `{"text":"STOP"}`, bearer(laneToken)), "202 Accepted")
	mustHold(t, r.worker.post("?wait=60s", "draft", "t", "d1", parcelNotice, bearer(laneToken)), `"reason":"opted_out"`)
}

func TestLargeUploadsAreBoundedAndStalledOnesEnd(t *testing.T) {
	t.Parallel()
	r, _ := serveTokens(t, tokensYAML)
	head, start := "POST /v1/events HTTP/1.1\r\nHost: gate\r\n"+bearer(laneToken)+"\r\nContent-Type: "+batchJSON+"\r\n", strings.Repeat(" ", 1<<20+2)
	declared := r.worker.crowd(20, head+"Content-Length: 4194304\r\n\r\n"+start[:32<<10])
	r.awaitAtLeast(&declared.refused, 8, "refused")
	chunked := r.worker.crowd(4, head+"Transfer-Encoding: chunked\r\n\r\n400000\r\n"+start)
	r.awaitAtLeast(&chunked.refused, 1, "refused")
	r.expectStopTaken("t")

	r.awaitAtLeast(&declared.timedOut, 12, "timed out")
	mustHold(t, r.worker.call("POST", "/v1/events", "["+start+"]", bearer(laneToken), "Content-Type: "+batchJSON), "202")

	one := string(structured("sent", "t", "s", `{"author":"human","text":"`+start[:250<<10]+`"}`).Data)
	mustHold(t, r.worker.call("POST", "/v1/events", "["+strings.Repeat(one+",", 17)+one+"]", bearer(laneToken), "Content-Type: "+batchJSON), "413", "split it")
}
