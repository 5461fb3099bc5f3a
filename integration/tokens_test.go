package integration

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
	"github.com/tacet-gate/tacet/state/storetest"
)

// serveTokens gives a rig whose own client is the operator's, and the bus's address.
func serveTokens(t *testing.T, tokens string) (*rig, string) {
	address := storetest.FreeAddress(t)
	r := &rig{T: t, url: "nats://desk:" + operatorToken + "@" + address}
	r.worker = newWorker(t, "--data", t.TempDir(), "--nats-listen", address, "--partitions", "4", "--tokens", tempFile(t, "tokens.yaml", tokens))
	r.worker.start().ready()
	return r.connect(), address
}

func bearer(token string) string { return "Authorization: Bearer " + token }

func TestOnlyItsOwnLaneReadsACodeBack(t *testing.T) {
	t.Parallel()
	r, address := serveTokens(t, strings.Replace(tokensYAML, "bus_lanes: {", "bus_lanes: {nurture: nurture-"+busToken+", ", 1))
	const text = "Your code is 481516."
	submit := func(login, name, id, text string) string {
		client := must(lane.Connect(lane.Config{URL: "nats://" + login + "@" + address, Name: name}))
		defer client.Close()
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		return must(client.Submit(ctx, "t", id, events.Draft{Kind: events.KindNotice, Essential: events.EssentialCode, Text: text})).Text
	}
	owner, other := "worker:"+busToken, "nurture:nurture-"+busToken
	for i, c := range []struct{ got, want string }{
		{submit(owner, "worker", "d1", text), text},
		{submit(owner, "worker", "d1", "Another"), text},
		{submit(other, "worker", "d1", "Another"), "Another"},
		{submit(owner, "not-its-login", "d2", "Use 2342."), "Use 2342."},
	} {
		if c.got != c.want {
			t.Errorf("draft %d: got %q, want %q", i, c.got, c.want)
		}
	}
	key := events.Key("t", "worker", "d1")
	for _, header := range []string{
		"", `Nats-Request-Info: {"user":"worker"}` + "\r\n", "no colon\r\n", "\r\n\r\n",
		strings.Repeat(`Nats-Request-Info: {"user":"worker"}`+"\n", 2) + "\r\n",
	} {
		if reply := askRaw(address, "tacet.ask.verdict.t."+key, header); strings.Contains(reply, "481516") || !strings.Contains(reply, `"reason":"essential"`) {
			t.Errorf("with the header %q another lane got %s", header, reply)
		}
	}
	mustHold(t, r.worker.call("GET", "/v1/threads/t/verdicts/"+key, "", bearer(laneToken)), "403")
	mustHold(t, r.worker.post("?wait=30s", "draft", "u", "d1", `{"kind":"notice","essential":"code","text":"`+text+`"}`, bearer(laneToken)), text)
	mustHold(t, r.worker.call("GET", "/v1/threads/u/verdicts/"+events.Key("u", "agent", "d1"), "", bearer(laneToken)), text)
}

// askRaw makes a request as the lane nurture, with header lines that a client library would not write.
func askRaw(address, subject, lines string) string {
	conn := must(net.Dial("tcp", address))
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	header := "NATS/1.0\r\n" + lines + "\r\n"
	fmt.Fprintf(conn, "CONNECT {\"user\":\"nurture\",\"pass\":\"nurture-%s\",\"headers\":true}\r\nSUB _INBOX.nurture.r 1\r\n", busToken)
	fmt.Fprintf(conn, "HPUB %s _INBOX.nurture.r %d %[2]d\r\n%s\r\n", subject, len(header), header)
	for replies := bufio.NewScanner(conn); replies.Scan(); {
		if strings.HasPrefix(replies.Text(), "{") {
			return replies.Text()
		}
	}
	return "no reply"
}

func TestATokensLimitsHold(t *testing.T) {
	t.Parallel()
	r, address := serveTokens(t, "operators: {desk: "+operatorToken+"}\n"+
		"lanes: {agent: {token: "+laneToken+", types: [draft], essential: false}}\n"+
		"bus_lanes: {worker: {token: "+busToken+", types: [inbound]}}")
	mustHold(t, r.worker.post("", "draft", "h", "d1", parcelNotice, bearer(laneToken)), "202")
	mustHold(t, r.worker.post("", "draft", "h", "d2", `{"kind":"notice","essential":"safety"}`, bearer(laneToken)), "403", `"field":"data.essential"`)
	mustHold(t, r.worker.post("", "consent", "h", "c", `{"status":"in"}`, bearer(laneToken)), "403", "limited to draft")
	mustHold(t, r.worker.post("", "inbound", "h", "m", `{"text":"STOP","author":7}`, bearer(laneToken)), "403", "limited to draft")

	var refusals transcript
	conn := must(nats.Connect("nats://worker:"+busToken+"@"+address, nats.CustomInboxPrefix("_INBOX.worker"),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { fmt.Fprintln(&refusals, err) })))
	defer conn.Close()
	draft := structured("draft", "t", "d1", parcelNotice)
	r.must(conn.PublishMsg(draft))
	refusals.await(t, `Publish to "tacet.in.draft.t"`)

	// On a subject that it may use, a draft is not sent, and leaves its key to the lane that it names.
	must(conn.Request("tacet.in.inbound.t", draft.Data, time.Minute))
	r.expect("t", "d1", events.ReasonInvalid)
	mustHold(t, r.worker.post("?wait=30s", "draft", "t", "d1", parcelNotice, bearer(laneToken)), `"reason":"notice"`)
}
