package attention

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/embedded"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

const tenant, tenantsBucket = "+15555550142", "d1"

// rig is a bus with no gate, on which a test writes attention events itself.
type rig struct {
	*testing.T
	bus     *bus.Bus
	js      jetstream.JetStream
	written int
}

func start(t *testing.T) *rig {
	t.Parallel()
	r := &rig{T: t}
	server, err := embedded.Start(embedded.Config{Dir: t.TempDir(), Listen: "127.0.0.1:0", Unsynced: true})
	r.must(err)
	t.Cleanup(server.Stop)
	conn, err := bus.Connect(server.URL())
	r.must(err)
	t.Cleanup(conn.Close)
	r.bus, err = bus.Provision(t.Context(), conn, events.DefaultNamespace, bus.Layout{Partitions: 1})
	r.must(err)
	r.js, err = jetstream.New(conn)
	r.must(err)
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) write(thread string, kind events.AttentionKind, cause string, status events.AttentionStatus) (id string) {
	r.written++
	out := wire.Output{
		Type: events.TypeAttention, Key: events.Key(thread, "", fmt.Sprint(r.written)), Thread: thread, Time: time.Unix(int64(r.written), 0),
		Attention: &events.Attention{Kind: kind, Status: status, Severity: kind.Severity(), Cause: cause, Explanation: "“my own words”"},
	}
	_, err := r.bus.WriteOnce(out).Wait()
	r.must(err)
	return out.Key
}

func (r *rig) open(thread, cause string) string {
	return r.write(thread, events.AttentionOptOut, cause, events.AttentionOpen)
}

func (r *rig) resolve(thread, cause string) {
	r.write(thread, events.AttentionOptOut, cause, events.AttentionResolved)
}

func (r *rig) catchUp() error { return (&keeper{bus: r.bus}).catchUp(r.Context()) }

// loseOutput makes the output stream anew, so that it is empty and uses its sequences again.
func (r *rig) loseOutput() {
	stream, err := r.js.Stream(r.Context(), "TACET_OUT")
	r.must(err)
	r.must(r.js.DeleteStream(r.Context(), "TACET_OUT"))
	_, err = r.js.CreateStream(r.Context(), stream.CachedInfo().Config)
	r.must(err)
}

func (r *rig) want(thread string, causes ...string) *Queue {
	r.Helper()
	q, err := Read(r.Context(), r.bus, thread, 0)
	r.must(err)
	var got []string
	for _, item := range q.Items {
		got = append(got, item.Cause)
	}
	if !slices.Equal(got, causes) || q.Total != len(causes) {
		r.Errorf("the queue of %q has %q, and counts %d; want %q", thread, got, q.Total, causes)
	}
	return q
}

func (r *rig) note(topic, name string) string {
	value, err := r.bus.Note(r.Context(), topic, name)
	r.must(err)
	return string(value)
}

func TestTheQueueIsTheSameBeforeAndAfterItIsSaved(t *testing.T) {
	r := start(t)
	r.want("")
	for _, step := range []struct {
		do   func()
		want []string
	}{
		{func() { r.open("a", "1"); r.open("b", "2"); r.open("a", "3") }, []string{"1", "2", "3"}},
		{func() { r.resolve("a", "1") }, []string{"2", "3"}},
		{func() { r.write("a", events.AttentionSafety, "4", events.AttentionOpen) }, []string{"4", "2", "3"}},
		{func() { r.open("a", "5"); r.resolve("a", ""); r.open("a", "6") }, []string{"4", "2", "6"}},
		{func() { r.resolve("b", "2"); r.open("b", "2") }, []string{"4", "6", "2"}},
		{func() { r.loseOutput(); r.resolve("a", "6"); r.open("c", "7") }, []string{"4", "2", "7"}},
	} {
		step.do()
		r.want("", step.want...)
		r.must(r.catchUp())
		r.want("", step.want...)
	}
	r.want("a", "4")
}

func TestWordsGoWithTheEventAndAResolvedItemLeavesNothing(t *testing.T) {
	r := start(t)
	id := r.open(tenant, "m1")
	r.must(r.catchUp())
	if got := r.want("", "m1").Items[0].Explanation; got != "“my own words”" {
		t.Errorf("with its event, the item says %q", got)
	}
	r.loseOutput()
	item, open, err := Find(t.Context(), r.bus, id)
	r.must(err)
	if kept := r.note(bucketTopic, tenantsBucket); !open || item.Thread != tenant || strings.Contains(item.Explanation+kept, "own words") {
		t.Errorf("without its event, the item is %+v (open: %t), from %s", item, open, kept)
	}

	r.resolve(tenant, "m1")
	r.must(r.catchUp())
	if kept := r.note(bucketTopic, tenantsBucket); strings.Contains(kept, tenant) || strings.Contains(kept, id) {
		t.Errorf("a resolved item left %s", kept)
	}
	if _, _, err := Find(t.Context(), r.bus, id); !errors.Is(err, ErrNoItem) {
		t.Errorf("got %v", err)
	}
}

func TestASlowWorkerOpensNothingAgain(t *testing.T) {
	r := start(t)
	r.open(tenant, "m1")
	stale, err := changesSince(t.Context(), r.bus, "", events.Position{}, false)
	r.must(err)
	r.resolve(tenant, "m1")
	r.must(r.catchUp())
	r.must((&keeper{bus: r.bus}).saveBucket(t.Context(), tenantsBucket, stale[tenantsBucket]))
	r.want("")
}

func TestABoundedReadListsTheFirstAndCountsAll(t *testing.T) {
	r := start(t)
	for i := range 600 {
		r.open(fmt.Sprint("t", i), fmt.Sprint(i))
	}
	r.must(r.catchUp())
	r.write("late", events.AttentionSafety, "gas", events.AttentionOpen)
	q, err := Read(t.Context(), r.bus, "", 3)
	r.must(err)
	if len(q.Items) != 3 || q.Total != 601 || q.Pages != 1 || q.Items[0].Cause != "gas" || q.Items[1].Cause != "0" || q.Items[2].Cause != "1" {
		t.Errorf("got %+v", q)
	}
	if names, err := r.bus.NoteNames(t.Context(), bucketTopic); err != nil || len(names) > 256 {
		t.Errorf("the items take %d subjects (%v)", len(names), err)
	}
}

func TestFormat1IsRead(t *testing.T) {
	r := start(t)
	for file, place := range map[string][2]string{"bucket": {"attention", tenantsBucket}, "bookmark": {"bookmark", "attention"}} {
		value, err := os.ReadFile("testdata/" + file + ".v1.json")
		r.must(err)
		r.must(r.bus.SaveNote(place[0], place[1], value))
	}
	q := r.want(tenant, "m1")
	if item := q.Items[0]; q.Unread != nil || q.Pages != 1 || item.ID != "5f1d0c9e7a3b4c21d8e6f0a1b2c3d4e5" || item.Kind != events.AttentionSafety || item.Time.Hour() != 16 {
		t.Errorf("got %+v, with %v", item, q.Unread)
	}
}

func TestARecordThatCannotBeReadIsLeftAndReported(t *testing.T) {
	r := start(t)
	var causes []string
	for _, place := range [][2]string{{bucketTopic, tenantsBucket}, {bookmarkTopic, bookmarkName}} {
		for value, want := range map[string]error{`{"through":"else","format":2}`: state.ErrNewer, `{"format":1,"op`: state.ErrCorrupt} {
			r.must(r.bus.SaveNote(place[0], place[1], []byte(value)))
			cause := fmt.Sprint(len(causes))
			r.open(tenant, cause)
			r.open("other", cause)
			causes = append(causes, cause, cause)
			if err := r.catchUp(); !errors.Is(err, want) || r.note(place[0], place[1]) != value {
				t.Errorf("%s: saving gave %v, and left %s", value, err, r.note(place[0], place[1]))
			}
			if q := r.want("", causes...); !errors.Is(q.Unread, want) {
				t.Errorf("%s: reading gave %v", value, q.Unread)
			}
		}
		r.must(r.bus.SaveNote(place[0], place[1], nil)) // the remedy for damage
		r.must(r.catchUp())
	}
	r.loseOutput()
	r.want("", causes...)
}
