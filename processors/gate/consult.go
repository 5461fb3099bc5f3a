package gate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/decide"
	"github.com/tacet-gate/tacet/processors/read"
	"github.com/tacet-gate/tacet/state"
)

// Judge gives a second opinion on a draft that only doubt would deliver.
type Judge interface {
	// Opine returns the verdict and its grounds. An error is no opinion.
	Opine(ctx context.Context, conversation []Turn, draft string) (events.Opinion, error)
}

// Turn is one message of a conversation.
type Turn struct {
	From string `json:"from"` // person, assistant or staff
	Text string `json:"text"`

	mark     state.Mark
	sequence uint64
	waiting  bool
}

const (
	turnsShown = 12
	// longestTurn is the most text of one message that the judge is shown.
	longestTurn = 4000
)

// consult asks the judge about a draft that was just parked. The answer comes
// back as an event; if it never does, the draft's deadline lets it go.
func (p *partition) consult(ctx context.Context, f *fold) {
	parked := *f.thread.Parked
	if time.Now().After(parked.Due) {
		return
	}
	turns := RecentTurns(f.thread)
	p.errands.Go(func() {
		asking, cancel := context.WithDeadline(ctx, parked.Due)
		defer cancel()
		draft := decide.ParkedDraft(&parked)
		opinion, err := p.opine(asking, draft, turns)
		if err != nil {
			opinion = events.Opinion{Why: "no opinion: " + err.Error()}
		}
		opinion.Draft, opinion.Source = parked.ID, parked.Source
		p.metrics.opinions.WithLabelValues(cmp.Or(string(opinion.Verdict), "none")).Inc()
		err = bus.Publish(ctx, p.bus, &events.Event[events.Opinion]{
			Type: events.TypeOpinion, ID: "opinion-" + draft.Key(), Source: wire.GateSource, Subject: draft.Thread, Data: opinion,
		})
		if err != nil {
			p.log.Warn().Err(err).Msg("an opinion was lost; its draft goes out at its deadline")
		}
	})
}

// RecentTurns is the conversation that the judge is shown. A thread does not hold the person's words: FillTurns adds them.
func RecentTurns(t *state.Thread) []Turn {
	var turns []Turn
	hasCode := slices.ContainsFunc(t.Sends, func(send state.Send) bool { return send.Essential == events.EssentialCode })
	for i := range t.Inbounds {
		m := &t.Inbounds[i]
		// These repeat or quote a message of ours.
		if class := read.Class(m.Class); hasCode && (class == read.Echo || class == read.Reaction || class == read.AutoReply) {
			continue
		}
		turns = append(turns, Turn{From: "person", mark: m.Mark, sequence: m.Sequence, waiting: m.Waiting()})
	}
	for i := range t.Sends {
		if send := &t.Sends[i]; send.Said() && send.Text != "" {
			turns = append(turns, Turn{From: "assistant", Text: send.Text, mark: send.Mark})
			if send.Essential == events.EssentialCode {
				turns[len(turns)-1].Text = events.HiddenCode // a thread stored in format 1 may hold it
			}
			if send.Human {
				turns[len(turns)-1].From = "staff"
			}
		}
	}
	slices.SortFunc(turns, func(a, b Turn) int {
		return cmp.Or(a.mark.At.Compare(b.mark.At), cmp.Compare(a.mark.Turn, b.mark.Turn))
	})
	first := max(0, len(turns)-turnsShown)
	if i := slices.IndexFunc(turns, func(turn Turn) bool { return turn.waiting }); i >= 0 {
		first = min(first, i)
	}
	return turns[first:]
}

func (p *partition) opine(ctx context.Context, draft *wire.Input, turns []Turn) (events.Opinion, error) {
	if p.judge == nil {
		return events.Opinion{}, errors.New("this worker has no --judge-url")
	}
	if draft.Draft.Essential == events.EssentialCode {
		return events.Opinion{}, errors.New("a code is not shown to the judge")
	}
	if _, decided, err := p.bus.Verdict(ctx, draft.Thread, draft.Key()); err != nil || decided {
		return events.Opinion{}, cmp.Or(err, errors.New("the draft has its verdict"))
	}
	err := FillTurns(turns, func(sequence uint64) (*events.Inbound, error) {
		in, err := p.bus.Input(ctx, sequence)
		if err != nil || in == nil || in.Thread != draft.Thread {
			return nil, err
		}
		return in.Inbound, nil
	})
	if err != nil {
		return events.Opinion{}, err
	}
	return p.judge.Opine(ctx, turns, cmp.Or(draft.Draft.Text, draft.Draft.HTML))
}

// FillTurns looks up each of the person's messages by its place in the input. The lookup gives nil for one that is gone.
func FillTurns(turns []Turn, lookUp func(sequence uint64) (*events.Inbound, error)) error {
	for i := range turns {
		turn := &turns[i]
		if turn.sequence == 0 {
			continue
		}
		message, err := lookUp(turn.sequence)
		if err != nil {
			return err
		} else if message != nil {
			turn.Text = cmp.Or(message.Text, message.HTML)
		}
		// The part that the judge would not see might hold the question.
		if turn.waiting && (turn.Text == "" || len(turn.Text) > longestTurn) {
			return errors.New("a waiting message cannot be shown whole")
		}
		turn.Text = wire.Clip(turn.Text, longestTurn)
	}
	return nil
}
