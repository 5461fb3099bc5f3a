package integration

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/events"
)

func isGap(o output) bool { return o.attention.Kind == events.AttentionGap }

func TestInputThatAgedOutUnjudgedIsAGap(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	r.worker.drain()
	r.draft("t", "lost", events.KindNotice, "The office closes at 5.")
	r.ageOutInput()
	r.worker.start().ready()
	r.judge("t", "d2", events.KindNotice, "Your parcel is here.", events.ReasonRepeat)
	if got := r.count(isGap); got != 1 {
		t.Errorf("%d gap events, want 1", got)
	}
}

func TestABusThatLostItsTailIsNoticed(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	goBack := r.copyNATS()
	r.settle()
	r.worker.drain()
	goBack()

	// This takes a sequence that the checkpoint has already passed.
	r.draft("t", "d2", events.KindNotice, "Your parcel is here.")
	r.worker.start()
	r.expect("t", "d2", events.ReasonRepeat)
	r.find("a gap", isGap)
}

// copyNATS returns a function that takes the bus back to now, with its consumers.
func (r *rig) copyNATS() (goBack func()) {
	r.nats.Stop()
	backup := r.TempDir()
	r.must(os.CopyFS(backup, os.DirFS(r.natsDir)))
	r.startNATS()
	return func() {
		r.nats.Stop()
		r.natsDir, r.read, r.readThrough = backup, nil, 0
		r.startNATS()
	}
}

// loseFrom takes one stream back to how it was before something happened.
func (r *rig) loseFrom(stream string, happen func()) {
	r.nats.Stop()
	backup, folder := r.TempDir(), filepath.Join(r.natsDir, "jetstream", "$G", "streams", stream)
	r.must(os.CopyFS(backup, os.DirFS(folder)))
	r.startNATS()
	happen()
	r.worker.drain()
	r.nats.Stop()
	r.must(errors.Join(os.RemoveAll(folder), os.CopyFS(folder, os.DirFS(backup))))
	r.read, r.readThrough = nil, 0
	r.startNATS()
	r.worker.start()
}

func TestAttentionThatTheBusLostIsRaisedAgain(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.loseFrom("TACET_OUT", func() {
		r.user("t", "m1", "Can I talk to a real person?")
		r.attention("t", events.AttentionWantsHuman, events.AttentionOpen)
	})
	r.attention("t", events.AttentionWantsHuman, events.AttentionOpen)
	r.find("a gap", isGap)
}

func TestFactsThatTheBusLostAreSavedAgain(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.loseFrom("TACET_FACTS", func() {
		run(t, 0, "forbidden: [{name: no guarantees, phrases: [we guarantee]}]", "policy", "apply", "--nats", r.url, "-")
		for n := range 8 {
			r.publish("consent", fmt.Sprint("t", n), "c1", `{"status":"out"}`)
		}
		r.settle()
	})
	r.settle()
	r.worker.drain()
	r.ageOutInput()
	r.flushRedis()
	r.worker.start()
	for n := range 8 {
		r.judge(fmt.Sprint("t", n), "d1", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
	}
	r.judge("other", "d1", events.KindNotice, "We guarantee a flat by May.", events.ReasonForbidden)
}

func TestAnOptOutThatTheBusLostIsSavedBeforeItsThreadIsDropped(t *testing.T) {
	t.Parallel()
	r := startShared(t, "--policy", policyFile(t, "memory: {idle: 5s}"))
	r.loseFrom("TACET_FACTS", func() {
		r.publish("consent", "t", "c1", `{"status":"out"}`)
		r.judge("t", "d1", events.KindNotice, "Rent is due.", events.ReasonOptedOut)
	})
	r.eventually(func() error {
		if r.storedIn("t") != "" {
			return errors.New("the thread is still stored")
		}
		return nil
	})
	r.judge("t", "d2", events.KindNotice, "The office closes at 5.", events.ReasonOptedOut)
}

func TestVerdictsThatTheBusLostAreWrittenAgain(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.judge("t", "d1", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	r.loseFrom("TACET_OUT", func() { r.judge("t", "d2", events.KindNotice, "The office closes at 5.", events.ReasonNotice) })
	r.expect("t", "d2", events.ReasonNotice)
	mustHold(t, r.find("a gap", isGap).attention.Explanation, "TACET_OUT")
	r.judge("t", "d3", events.KindNotice, "The office closes at 5.", events.ReasonRepeat)
	if got := r.count(func(o output) bool { return o.Subject == "t" }); got != 3 {
		t.Errorf("the thread has %d outputs, want 3", got)
	}
}

func TestAGapIsNoticedEvenIfRedisIsLostToo(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.settle()
	r.worker.drain()
	r.draft("t", "lost", events.KindNotice, "The office closes at 5.")
	r.ageOutInput()
	r.flushRedis()
	r.worker.start()
	r.find("a gap", isGap)
}

func TestARebuildWritesNothingAboutTheDistantPast(t *testing.T) {
	t.Parallel()
	r := startShared(t, "--policy", policyFile(t, "attention: {raise_again: 1s}"))
	r.user("t", "m1", "I smell gas in the kitchen")
	first := r.judge("t", "d1", events.KindReply, "Leave now and call 911.", events.ReasonDanger)
	r.settle()
	r.worker.drain()
	r.eventually(func() error {
		if time.Since(first.Time) <= time.Second {
			return errors.New("the page is not yet old")
		}
		return nil
	})

	// With the outputs gone, nothing but the gate's own memory can stop them coming again.
	r.ageOut("TACET_OUT")
	r.flushRedis()
	r.worker.start()
	r.read = nil
	r.judge("t", "d2", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	if got := r.count(func(o output) bool { return o.verdict.Draft.ID == "d1" || o.attention.Kind == events.AttentionSafety }); got != 0 {
		t.Errorf("%d old outputs came again", got)
	}
	mustHold(t, r.find("a gap", isGap).attention.Explanation, "has no verdict any more")
}
