package faults

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/integration/traffic"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/policy"
)

// stored is an event as plain nats.go and encoding/json read it from a stream.
type stored struct {
	events.Event[json.RawMessage]
	body []byte
	at   events.Position
}

type draftName struct{ thread, source, id string }

// record is both streams, read with none of the gate's own code.
type record struct{ in, out []stored }

func (c *cluster) readOn(name string, have []stored) ([]stored, error) {
	stream := c.stream(name)
	state := stream.CachedInfo().State
	from := state.FirstSeq
	if len(have) > 0 {
		from = have[len(have)-1].at.Sequence + 1
	}
	if from > state.LastSeq {
		return have, nil
	}
	consumer, err := stream.CreateConsumer(context.Background(), jetstream.ConsumerConfig{
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: from, AckPolicy: jetstream.AckNonePolicy, Replicas: 1, MemoryStorage: true,
	})
	for err == nil && from <= state.LastSeq {
		var batch jetstream.MessageBatch
		if batch, err = consumer.Fetch(int(min(2000, state.LastSeq+1-from)), jetstream.FetchMaxWait(5*time.Second)); err != nil {
			break
		}
		err = errors.New(name + " gave nothing")
		for message := range batch.Messages() {
			meta, _ := message.Metadata() // every message of a consumer has it
			s := stored{body: message.Data(), at: events.Position{Sequence: meta.Sequence.Stream, StoredAt: meta.Timestamp.UTC()}}
			if err = json.Unmarshal(s.body, &s.Event); err != nil || s.at.Sequence != from {
				return have, fmt.Errorf("%s gave %d for %d: %w", name, s.at.Sequence, from, err)
			}
			have, from = append(have, s), from+1
		}
	}
	return have, err
}

// audit waits for the streams to bear out the promises, for the threads that are included.
// Deadlines go on firing for a while, so they do so only in the end.
func (c *cluster) audit(acknowledged []traffic.Event, included func(thread string) bool, more ...func(*record) error) (r record) {
	c.Helper()
	c.eventually(func() error {
		var inErr, outErr error
		r.in, inErr = c.readOn("TACET_IN", r.in)
		r.out, outErr = c.readOn("TACET_OUT", r.out)
		if err := errors.Join(inErr, outErr); err != nil {
			return err
		}
		for _, check := range more {
			if err := check(&r); err != nil {
				return err
			}
		}
		if err := r.checkVerdicts(acknowledged, included); err != nil {
			return fmt.Errorf("%w\nthe gate has reported %d gaps", err, c.countGaps())
		}
		return r.checkAgainstOneGate(included)
	})
	return r
}

// checkVerdicts finds a draft that is lost, has two verdicts or is out of order, and attention that is doubled.
func (r *record) checkVerdicts(acknowledged []traffic.Event, included func(string) bool) error {
	drafts, verdicts := map[string][]draftName{}, map[string][]draftName{}
	seen := map[draftName]bool{}
	for _, event := range r.in {
		if name := (draftName{event.Subject, event.Source, event.ID}); event.Type == events.TypeDraft && !seen[name] {
			seen[name], drafts[name.thread] = true, append(drafts[name.thread], name)
		}
	}
	for _, event := range acknowledged {
		if event.IsDraft() && !seen[draftName{event.Thread, event.Source, event.ID}] {
			return fmt.Errorf("the input lacks draft %s of %s, which the bus acknowledged", event.ID, event.Thread)
		}
	}
	told := map[string]bool{}
	for _, event := range r.out {
		var data struct {
			Draft               events.DraftRef
			Kind, Status, Cause string
		}
		if err := json.Unmarshal(event.Data, &data); err != nil {
			return err
		}
		item := fmt.Sprint(event.Subject, " ", data.Kind, " ", data.Status, " ", data.Cause)
		switch {
		case event.Type != events.TypeAttention:
			verdicts[event.Subject] = append(verdicts[event.Subject], draftName{event.Subject, data.Draft.Source, data.Draft.ID})
		case told[item]:
			return errors.New("attention is doubled: " + item)
		}
		told[item] = true
	}
	for _, thread := range slices.Concat(slices.Collect(maps.Keys(drafts)), slices.Collect(maps.Keys(verdicts))) {
		if included(thread) && !slices.Equal(drafts[thread], verdicts[thread]) {
			return fmt.Errorf("the drafts were %v\nand the verdicts are %v", drafts[thread], verdicts[thread])
		}
	}
	return nil
}

// checkAgainstOneGate finds a verdict on the wrong state: it feeds the input to
// the core alone, with no bus, store or fault, and compares every output whole.
func (r *record) checkAgainstOneGate(included func(string) bool) error {
	p, err := policy.Parse("policy.yaml", []byte(quickDeadlines))
	if err != nil {
		return err
	}
	alone := decide.NewOffline(p, time.Time{})
	want, got := map[string][]string{}, map[string][]string{}
	for n, event := range r.in {
		in := wire.FromLine(event.body, n)
		in.Position = event.at
		for _, out := range alone.Feed(in) {
			body, err := out.Encode()
			if err != nil {
				return err
			}
			list(want, out.Thread, out.Type, body)
		}
	}
	for _, event := range r.out {
		list(got, event.Subject, event.Type, event.body)
	}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(got))) {
		if _, thread, _ := strings.Cut(name, " "); thread != wire.GateThread && included(thread) && !slices.Equal(want[name], got[name]) {
			return fmt.Errorf("the %s differ from one gate's alone (-):\n%s", name, cmp.Diff(want[name], got[name]))
		}
	}
	return nil
}

// list files an output, less the wall clock at which a verdict was reached.
func list(lists map[string][]string, thread string, t events.Type, body []byte) {
	name, text := "attention "+thread, string(body)
	if t != events.TypeAttention {
		name, text = "verdicts "+thread, without(without(text, `"time":"`), `"decided_at":"`)
	}
	lists[name] = append(lists[name], text)
}

func without(text, member string) string {
	before, after, _ := strings.Cut(text, member)
	_, after, _ = strings.Cut(after, `"`)
	return before + after
}

func everyThread(string) bool { return true }
