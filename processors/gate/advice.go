package gate

import (
	"context"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/state"
)

// advicePatience is how long advice waits for the group to catch up with a thread.
const advicePatience = 2 * time.Second

// Advise says what a draft on a thread would meet. It reflects every event
// that the bus had acknowledged when it was called, or else says "cannot tell".
func (g *Gate) Advise(ctx context.Context, name string, request events.AdviceRequest) *events.Advice {
	ctx, cancel := context.WithTimeout(ctx, advicePatience)
	defer cancel()
	thread, err := g.currentThread(ctx, name)
	if err == nil {
		err = g.timeline.refresh(ctx, g.bus)
	}
	controls := g.timeline.Current()
	var others []decide.Spelling
	if err == nil {
		others, err = g.currentSpellings(ctx, name, request.To, controls.Policy.Region)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("it has not yet caught up with this thread")
	}
	if err != nil {
		return decide.CannotAdvise(name, err.Error(), time.Now())
	}
	advice := decide.Advise(thread, name, others, request, controls, time.Now())
	g.restoreWholeTexts(ctx, name, advice.Said)
	return advice
}

func (g *Gate) currentThread(ctx context.Context, name string) (*state.Thread, error) {
	brief, cancel := context.WithTimeout(ctx, lookAheadAfter)
	defer cancel()
	value, err := currentValue(brief, g.bus, g.store, name)
	if err != nil && brief.Err() != nil {
		if thread, err := g.lookAhead(ctx, name); err == nil {
			return thread, nil
		}
		value, err = currentValue(ctx, g.bus, g.store, name)
	}
	if err != nil {
		return nil, err
	} else if value != nil {
		thread, err := state.DecodeThread(value)
		if err != nil {
			// The partition rebuilds a thread when it next has an event.
			err = errors.Join(err, g.bus.Tick(ctx, []string{name}, time.Now()))
		}
		return thread, err
	}
	return g.threadFromFacts(ctx, name, events.Position{Sequence: ^uint64(0)})
}

// restoreWholeTexts reads long deliveries back from their verdicts, since a thread keeps only their start.
func (g *Gate) restoreWholeTexts(ctx context.Context, thread string, said []events.LastSend) {
	const longest = 16 << 10
	for i := range said {
		if send := &said[i]; send.Kind != "" && len(send.Text) > state.MaxTextBytes-utf8.UTFMax {
			out, exists, _ := g.bus.Verdict(ctx, thread, events.Key(thread, send.Source, send.ID)) // its start will do
			if exists && len(out.Verdict.Text) > len(send.Text) && len(out.Verdict.Text) <= longest {
				send.Text = out.Verdict.Text
			}
		}
	}
}
