package oncall

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/attention"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/policy"
)

// Replay is a thread as the bus holds it, with every draft decided again.
type Replay struct {
	Thread  string  `json:"thread"`
	Entries []Entry `json:"entries"`
	// Waiting is the messages that still need an answer, and why each has none.
	Waiting []Waiting `json:"waiting"`

	// Reproduced says whether deciding again gave every recorded verdict.
	Reproduced  events.Answer `json:"reproduced"`
	Explanation string        `json:"explanation"`
	Verdicts    int           `json:"verdicts"`
	Changes     int           `json:"changes"` // under the other policy, if one was given
}

// Entry is one event of a thread, with what came of it.
type Entry struct {
	Time   time.Time   `json:"time"` // when the bus stored it
	Type   events.Type `json:"type"`
	ID     string      `json:"id"`
	Source string      `json:"source"`
	// Input is nil for attention, and for a verdict whose draft has aged out.
	Input *wire.Input `json:"-"`
	Data  events.Data `json:"data,omitzero"`
	Fault string      `json:"fault,omitzero"`

	// For a draft. One with no Verdict is a Resend, or is not decided yet.
	Verdict    *Record         `json:"verdict,omitzero"`
	Resend     bool            `json:"resend,omitzero"`
	Receipt    *events.Receipt `json:"receipt,omitzero"` // the one that outranks the rest
	ReleasedAs string          `json:"released_as,omitzero"`
	Reproduced events.Answer   `json:"reproduced,omitzero"`
	Again      *Record         `json:"again,omitzero"`   // what deciding again gave, if it differs
	Instead    *Record         `json:"instead,omitzero"` // what the other policy gives, if it differs

	Attention *Item `json:"attention,omitzero"`
}

// Waiting is a message with no answer.
type Waiting struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	Why  string `json:"why"`
	// Verdict is the id of the reply that was withheld or failed, if there was one.
	Verdict string `json:"verdict,omitzero"`
}

// WhatIf turns the policy that was in force into another to try. Nil tries none.
type WhatIf func(*policy.Policy) *policy.Policy

// Replay reads a thread, by its exact name, and decides it again. It publishes nothing.
func (d *Desk) Replay(ctx context.Context, thread string, whatIf WhatIf) (*Replay, error) {
	past, err := d.loadPast(ctx)
	if err != nil {
		return nil, err
	}
	return d.replay(ctx, past, thread, whatIf)
}

// past is what every thread's replay shares.
type past struct {
	timeline *gate.Timeline
	extent   bus.Extent
}

func (d *Desk) loadPast(ctx context.Context) (p past, err error) {
	if p.timeline, err = gate.LoadTimeline(ctx, d.Bus); err == nil {
		p.extent, err = d.Bus.Extent(ctx)
	}
	return p, err
}

func (d *Desk) replay(ctx context.Context, p past, thread string, whatIf WhatIf) (*Replay, error) {
	var outputs []wire.Output
	var inputs []*wire.Input
	var reads errgroup.Group
	reads.Go(func() (err error) {
		outputs, err = d.Bus.ThreadOutputs(ctx, thread)
		return err
	})
	reads.Go(func() error {
		return d.Bus.ReadThread(ctx, thread, 0, p.extent.Last.Sequence, func(m wire.Message) error {
			in, err := d.Bus.AsJudged(ctx, wire.FromBus(m))
			inputs = append(inputs, in)
			return err
		})
	})
	if err := reads.Wait(); err != nil {
		return nil, err
	} else if len(inputs)+len(outputs) == 0 {
		return nil, fmt.Errorf("%w: the bus holds no events of the thread %q", ErrNotFound, thread)
	}
	return d.replayEvents(ctx, p, thread, inputs, outputs, whatIf)
}

func (d *Desk) replayEvents(ctx context.Context, p past, thread string, inputs []*wire.Input, outputs []wire.Output, whatIf WhatIf) (*Replay, error) {
	// A verdict that came while we read has no draft among the inputs.
	outputs = slices.DeleteFunc(outputs, func(out wire.Output) bool {
		return out.Verdict != nil && out.Verdict.Input.StoredAt.After(p.extent.Last.StoredAt)
	})
	var facts []byte
	if p.extent.Trimmed() { // otherwise the events hold them all
		stored, err := d.Bus.Facts(ctx, thread)
		if err != nil {
			return nil, err
		}
		facts = stored.Value
	}
	r := &Replay{Thread: thread, Entries: entriesOf(inputs, outputs)}
	r.decideAgain(p, inputs, facts, whatIf)
	r.summarise()
	r.hideCodes()
	return r, nil
}

func entriesOf(inputs []*wire.Input, outputs []wire.Output) (entries []Entry) {
	verdicts, shown := map[string]wire.Output{}, map[string]bool{}
	for _, out := range outputs {
		verdicts[out.Key] = out
	}
	for _, in := range inputs {
		if in.Type == events.TypeTick && in.Fault == nil {
			continue
		}
		e := Entry{Time: in.Position.StoredAt, Type: in.Type, ID: in.ID, Source: in.Source, Input: in, Data: in.Data()}
		if in.Fault != nil {
			e.Fault = in.Fault.Error()
		}
		if out := verdicts[in.Key()]; in.Type == events.TypeDraft && out.Verdict != nil {
			if e.Resend = !out.Verdict.Input.Equal(in.Position); !e.Resend {
				e.Verdict, shown[out.Key] = new(RecordOf(out)), true
			}
		}
		entries = append(entries, e)
	}
	for _, out := range outputs {
		if out.Attention != nil {
			// Its time is in whole milliseconds; the end of that one puts it after its cause.
			entries = append(entries, Entry{
				Time: out.Time.Add(time.Millisecond - 1), Type: out.Type, ID: out.Key, Source: wire.GateSource, Attention: new(attention.ItemOf(out)),
			})
		} else if v := out.Verdict; !shown[out.Key] {
			entries = append(entries, Entry{
				Time: v.Input.StoredAt, Type: events.TypeDraft, ID: v.Draft.ID, Source: v.Draft.Source,
				Data: events.Draft{Kind: v.Draft.Kind, Text: v.Text, HTML: v.HTML, Media: v.Media}, Verdict: new(RecordOf(out)), Reproduced: events.CannotTell,
			})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.Time.Compare(b.Time) })
	link(entries)
	return entries
}

// link puts each receipt and release beside the draft that it is about.
func link(entries []Entry) {
	byID, byKey := map[[2]string]*Entry{}, map[string]*Entry{}
	for i := range entries {
		e := &entries[i]
		if e.Verdict != nil {
			byID[[2]string{"", e.ID}], byID[[2]string{e.Source, e.ID}], byKey[e.Verdict.ID] = e, e, e
			// A release may itself have been withheld and released.
			for release := e; e.Verdict.Outcome == events.OutcomeDeliver && release != nil && release.Source == source; {
				key, isRelease := strings.CutPrefix(release.ID, ReleaseID(""))
				if release = byKey[key]; !isRelease || release == nil {
					break
				}
				release.ReleasedAs = e.Verdict.ID
			}
		}
		if receipt, ok := e.Data.(events.Receipt); ok && e.Fault == "" {
			draft := cmp.Or(byID[[2]string{cmp.Or(receipt.Source, e.Source), receipt.Draft}], byID[[2]string{receipt.Source, receipt.Draft}])
			if draft != nil && (draft.Receipt == nil || receipt.Status.Outranks(draft.Receipt.Status)) {
				draft.Receipt = &receipt
			}
		}
	}
}

func (r *Replay) summarise() {
	counts := map[events.Answer]int{}
	for _, e := range r.Entries {
		if e.Verdict != nil {
			r.Verdicts++
			counts[e.Reproduced]++
		}
		if e.Instead != nil {
			r.Changes++
		}
	}
	r.Reproduced, r.Explanation = reproduction(counts)
}

func reproduction(counts map[events.Answer]int) (events.Answer, string) {
	total := counts[events.Yes] + counts[events.No] + counts[events.CannotTell]
	switch {
	case counts[events.No] > 0:
		return events.No, fmt.Sprintf("Not reproduced: %d of %d verdicts came out differently.", counts[events.No], total)
	case counts[events.CannotTell] > 0:
		return events.CannotTell, fmt.Sprintf("Cannot tell whether %d of %d verdicts are reproduced: earlier events have aged out, "+
			"the thread's state was lost, or another version of the reader decided them.", counts[events.CannotTell], total)
	case total == 0:
		return events.CannotTell, "There is no verdict to reproduce."
	}
	return events.Yes, fmt.Sprintf("Reproduced: deciding again gave the recorded verdict for %d of %d drafts.", total, total)
}
