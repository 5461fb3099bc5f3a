package audit

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/oncall"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/read"
)

const (
	// longWatch is for a silence that left a message unanswered, shortWatch for any other.
	longWatch  = 72 * time.Hour
	shortWatch = time.Hour
	// mostWatched bounds the work that one message causes on a thread of many silences.
	mostWatched = 8
	// clockSkew allows for providers that round their times.
	clockSkew = 5 * time.Second
)

// aftermath finds what followed each silence. It takes all the verdicts, and
// then the inputs in order. It keeps no text: times are enough to find that again.
type aftermath struct {
	policy  *policy.Policy
	seed    maphash.Seed
	threads map[string]*course
}

// course is one thread.
type course struct {
	silences []*watched // in the order of their drafts
	replies  []int64    // when each reply that went out was stored

	reached int        // how many silences the inputs have passed
	open    []*watched // those among them that are still watched
	topic   read.Gist  // what the person last said that has had no answer
	recent  [4]uint64  // hashes of the newest messages' ids, to tell a resend from asking again
}

// watched is a real silence. Its times are Unix nanoseconds on the bus's clock.
type watched struct {
	id       string
	at       int64
	topic    read.Gist
	findings []finding

	telling, found        signSet
	leftWaiting, followed bool
}

// finding is an input that showed some signs.
type finding struct {
	at       int64
	sequence uint64
	signs    signSet
}

func newAftermath(p *policy.Policy) *aftermath {
	return &aftermath{policy: p, seed: maphash.MakeSeed(), threads: map[string]*course{}}
}

func (a *aftermath) addVerdict(out wire.Output) {
	v, c := out.Verdict, a.threads[out.Thread]
	if c == nil {
		c = &course{}
		a.threads[out.Thread] = c
	}
	at := v.Input.StoredAt.UnixNano()
	if id, isRelease := strings.CutPrefix(v.Draft.ID, oncall.ReleaseID("")); isRelease {
		if i := slices.IndexFunc(c.silences, func(w *watched) bool { return w.id == id }); i >= 0 {
			c.silences[i].note(v.Input, setOf(SignReleased))
		}
	}
	// A draft that waited for the judge has its verdict out of turn, hence the searches.
	switch {
	case !out.Delivers() && v.Reason != events.ReasonObserved:
		place, _ := slices.BinarySearchFunc(c.silences, at, func(w *watched, at int64) int { return cmp.Compare(w.at, at) })
		c.silences = slices.Insert(c.silences, place, &watched{id: out.Key, at: at, telling: tellingSigns(v), leftWaiting: v.State.Unanswered > 0})
	case v.Draft.Kind == events.KindReply:
		place, _ := slices.BinarySearch(c.replies, at)
		c.replies = slices.Insert(c.replies, place, at)
	}
}

func (a *aftermath) addInput(in *wire.Input) {
	c := a.threads[in.Thread]
	if c == nil || len(c.silences) == 0 || in.Inbound == nil && in.Sent == nil {
		return
	}
	id := maphash.Comparable(a.seed, [2]string{in.Source, in.ID})
	if slices.Contains(c.recent[:], id) {
		return
	}
	copy(c.recent[1:], c.recent[:])
	c.recent[0] = id

	stored := in.Position.StoredAt.UnixNano()
	c.advance(stored)
	// History that is loaded late did not follow anything.
	if n := len(c.open); n > 0 && !in.Time.IsZero() && in.Time.Add(clockSkew).Before(time.Unix(0, c.open[0].at)) {
		return
	}
	switch {
	case in.Sent != nil:
		for _, w := range c.open {
			if in.Sent.Author == events.AuthorHuman {
				w.note(in.Position, setOf(SignStaff))
			}
		}
		c.open, c.topic = nil, ""
	case len(c.open) > 0 || c.reached < len(c.silences):
		if u, isPerson := hear(a.policy, in.Inbound); isPerson {
			c.take(u, in.Position)
		}
	}
}

// advance passes the drafts that were stored before a time.
func (c *course) advance(now int64) {
	for {
		next := now
		if c.reached < len(c.silences) {
			next = min(now, c.silences[c.reached].at)
		}
		for ; len(c.replies) > 0 && c.replies[0] < next; c.replies = c.replies[1:] {
			c.open, c.topic = nil, "" // what follows an answer is about the answer
		}
		if next == now {
			break
		}
		w := c.silences[c.reached]
		if c.reached++; w.telling&^setOf(SignReleased) != 0 {
			w.topic = c.topic
			c.open = append(c.open[max(0, len(c.open)+1-mostWatched):], w)
		}
	}
	for _, w := range c.open {
		w.followed = true
	}
	c.open = slices.DeleteFunc(c.open, func(w *watched) bool {
		since := time.Duration(now - w.at)
		return since > longWatch || since > shortWatch && !w.leftWaiting
	})
}

func (c *course) take(u utterance, at events.Position) {
	c.open = slices.DeleteFunc(c.open, func(w *watched) bool {
		signs, again := u.signs, sameTopic(u.topic, w.topic)
		if again {
			signs |= setOf(SignAskedAgain)
		}
		w.note(at, signs)
		// With nothing left waiting, whatever follows a new subject is about that.
		return u.topic != "" && !again && !w.leftWaiting
	})
	c.topic = cmp.Or(u.topic, c.topic)
}

func (w *watched) note(at events.Position, signs signSet) {
	if signs &= w.telling &^ w.found; signs != 0 {
		w.followed, w.found, w.findings = true, w.found|signs, append(w.findings, finding{at.StoredAt.UnixNano(), at.Sequence, signs})
	}
}

func (w *watched) score() (score int) {
	for i, kind := range signKinds {
		if w.found&(1<<i) != 0 {
			score += kind.weight
		}
	}
	if w.leftWaiting {
		score += 2
	}
	return score
}
