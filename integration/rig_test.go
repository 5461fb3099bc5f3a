package integration

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/state/storetest"
)

// rig is a gate and a client of its bus. The client is plain nats.go and
// encoding/json, so it checks the gate independently.
type rig struct {
	*testing.T
	url    string
	js     jetstream.JetStream
	worker *worker

	// With shared servers only.
	redis   *storetest.Redis
	nats    *embedded.Server
	natsDir string

	read        []output
	readThrough uint64
}

// output holds a verdict or an attention event, whichever its type says.
type output struct {
	events.Event[json.RawMessage]
	natsSubject string
	verdict     events.Verdict
	attention   events.Attention
}

func startEmbedded(t *testing.T, args ...string) *rig {
	return serveFolder(t, t.TempDir(), append(args, "--partitions", "4")...)
}

func startShared(t *testing.T, args ...string) *rig {
	r := &rig{T: t, redis: storetest.StartRedis(t), url: "nats://" + storetest.FreeAddress(t), natsDir: t.TempDir()}
	r.startNATS()
	t.Cleanup(func() { r.nats.Stop() })
	r.worker = r.addWorker(args...)
	return r.connect()
}

// inBothModes runs a test on the embedded bus and store, and on NATS and Redis.
func inBothModes(t *testing.T, test func(*rig), args ...string) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T, ...string) *rig{"embedded": startEmbedded, "shared": startShared} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(start(t, slices.Clone(args)...))
		})
	}
}

// startNATS waits for its port: a child that another test has just forked may still hold the last server's listener.
func (r *rig) startNATS() {
	storetest.Eventually(r.T, func() error {
		server, err := embedded.Start(embedded.Config{Dir: r.natsDir, Listen: strings.TrimPrefix(r.url, "nats://"), Unsynced: true})
		if err == nil {
			r.nats = server
		}
		return err
	})
}

func (r *rig) addWorker(args ...string) *worker {
	return newWorker(r.T, append(args, "--nats", r.url, "--redis", r.redis.URL, "--partitions", "4")...).start().ready()
}

func (r *rig) connect() *rig {
	conn, err := nats.Connect(r.url, nats.MaxReconnects(-1), nats.ReconnectWait(20*time.Millisecond),
		nats.ReconnectJitter(0, 0), nats.ReconnectBufSize(-1), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	r.must(err)
	r.Cleanup(conn.Close)
	r.js, err = jetstream.New(conn, jetstream.WithDefaultTimeout(time.Second))
	r.must(err)
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) eventually(check func() error) { r.Helper(); storetest.Eventually(r.T, check) }

// send publishes until the bus acknowledges, as a careful lane does.
func (r *rig) send(message *nats.Msg) {
	r.Helper()
	r.eventually(func() error { _, err := r.js.PublishMsg(context.Background(), message); return err })
}

func structured(verb, thread, id, data string) *nats.Msg {
	eventType := events.Type("tacet." + verb + ".v1")
	body, _ := json.Marshal(events.Event[json.RawMessage]{
		SpecVersion: "1.0", Type: eventType, ID: id, Source: "agent", Subject: thread, Data: json.RawMessage(data),
	})
	return &nats.Msg{Subject: events.DefaultNamespace.InSubject(eventType, thread), Data: body}
}

func (r *rig) publish(verb, thread, id, data string) {
	r.Helper()
	r.send(structured(verb, thread, id, data))
}

func (r *rig) user(thread, id, text string) {
	r.Helper()
	r.publish("inbound", thread, id, fmt.Sprintf(`{"channel":"sms","text":%q}`, text))
}

func (r *rig) draft(thread, id string, kind events.Kind, text string) {
	r.Helper()
	r.publish("draft", thread, id, fmt.Sprintf(`{"kind":%q,"text":%q}`, kind, text))
}

// judge publishes a draft and checks its verdict's reason.
func (r *rig) judge(thread, id string, kind events.Kind, text string, want events.Reason) output {
	r.Helper()
	r.draft(thread, id, kind, text)
	return r.expect(thread, id, want)
}

func (r *rig) expect(thread, id string, want events.Reason) output {
	r.Helper()
	got := r.find("the verdict of "+id, func(o output) bool { return o.Subject == thread && o.verdict.Draft.ID == id })
	if got.verdict.Reason != want {
		r.Errorf("draft %s: got %s (%s), want %s", id, got.verdict.Reason, got.verdict.Explanation, want)
	}
	return got
}

func (r *rig) attention(thread string, kind events.AttentionKind, status events.AttentionStatus) events.Attention {
	r.Helper()
	return r.find(fmt.Sprint(kind, " ", status, " on ", thread), func(o output) bool {
		return o.Subject == thread && o.attention.Kind == kind && o.attention.Status == status
	}).attention
}

func (r *rig) find(what string, match func(output) bool) output {
	r.Helper()
	i := -1
	r.eventually(func() error {
		if i = slices.IndexFunc(r.outputs(), match); i < 0 {
			return fmt.Errorf("%s has not come", what)
		}
		return nil
	})
	return r.read[i]
}

// outputs returns all that TACET_OUT holds.
func (r *rig) outputs() []output {
	r.Helper()
	for _, message := range r.stored("TACET_OUT", r.readThrough+1) {
		r.readThrough = message.Sequence
		r.read = append(r.read, parseOutput(r.T, message.Subject, message.Data))
	}
	return r.read
}

func parseOutput(t *testing.T, subject string, body []byte) output {
	t.Helper()
	o := output{natsSubject: subject}
	err := json.Unmarshal(body, &o.Event)
	if err == nil && o.Type == events.TypeAttention {
		err = json.Unmarshal(o.Data, &o.attention)
	} else if err == nil {
		err = json.Unmarshal(o.Data, &o.verdict)
	}
	if err != nil {
		t.Fatalf("%s: %v", body, err)
	}
	return o
}

func (r *rig) stream(name string) (stream jetstream.Stream) {
	r.Helper()
	r.eventually(func() (err error) { stream, err = r.js.Stream(context.Background(), name); return err })
	return stream
}

func (r *rig) stored(name string, from uint64) (messages []*jetstream.RawStreamMsg) {
	r.Helper()
	stream := r.stream(name)
	info := stream.CachedInfo().State
	for sequence := max(from, info.FirstSeq); sequence <= info.LastSeq; sequence++ {
		r.eventually(func() error {
			message, err := stream.GetMsg(context.Background(), sequence)
			if err == nil {
				messages = append(messages, message)
			}
			return err
		})
	}
	return messages
}

// settle returns once every partition has finished with all that was published.
func (r *rig) settle() {
	r.Helper()
	mark := fmt.Sprint("settle-", time.Now().UnixNano())
	seen := map[string]bool{}
	for n := 0; len(seen) < 4; n++ {
		thread := fmt.Sprint("settle-", n)
		// The second draft is published after the first one's verdict, so it is in a later batch.
		for _, id := range []string{mark + "a", mark + "b"} {
			r.judge(thread, id, events.KindNotice, "", events.ReasonEmpty)
		}
		last, err := r.stream("TACET_IN").GetLastMsgForSubject(context.Background(), "tacet.in.draft."+thread+".*")
		r.must(err)
		seen[filepath.Ext(last.Subject)] = true
	}
}

func (r *rig) ageOutInput() { r.ageOut("TACET_IN") }

// ageOut empties a stream, as its retention would in time.
func (r *rig) ageOut(name string) {
	r.Helper()
	config := r.stream(name).CachedInfo().Config
	brief := config
	brief.MaxAge = config.Duplicates
	_, err := r.js.UpdateStream(context.Background(), brief)
	r.must(err)
	r.eventually(func() error {
		if left := r.stream(name).CachedInfo().State.Msgs; left > 0 {
			return fmt.Errorf("%d events are left", left)
		}
		return nil
	})
	_, err = r.js.UpdateStream(context.Background(), config)
	r.must(err)
}

func (r *rig) count(match func(output) bool) (n int) {
	for _, o := range r.outputs() {
		if match(o) {
			n++
		}
	}
	return n
}

func policyFile(t *testing.T, text string) string { return tempFile(t, "policy.yaml", text) }

func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
