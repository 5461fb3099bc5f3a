package bus

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// archivedControl is format 1 of a control event's copy.
type archivedControl struct {
	Format   int                 `json:"format"`
	Verb     string              `json:"verb"`
	Header   map[string][]string `json:"header,omitzero"`
	Body     []byte              `json:"body"`
	Position events.Position     `json:"position"`
}

// ArchiveControl keeps a copy of a policy or pause event beyond the input's retention.
func (b *Bus) ArchiveControl(m wire.Message) error {
	value, err := json.Marshal(archivedControl{Format: 1, Verb: m.Verb, Header: m.Header, Body: m.Body, Position: m.Position})
	if err != nil {
		return err
	}
	subject := b.subject(fmt.Sprintf("facts.control.%d-%d", m.Position.Sequence, m.Position.StoredAt.UnixNano()))
	_, err = b.swap(&nats.Msg{Subject: subject, Data: value}, 0)
	return err
}

// LastControl is the position of the newest control event in the input, or zero.
func (b *Bus) LastControl(ctx context.Context) (events.Position, error) {
	message, err := b.get(ctx, b.in, query{LastOf: b.subject("control.*")})
	if message == nil {
		return events.Position{}, err
	}
	return storedInput(message).Position, nil
}

// Controls returns every policy and pause event, oldest first: those archived,
// and those that no gate has read yet.
func (b *Bus) Controls(ctx context.Context) ([]wire.Message, error) {
	var all []wire.Message
	err := b.each(ctx, b.facts, b.subject("facts.control.*"), func(message *storedMessage) error {
		var copied archivedControl
		if err := json.Unmarshal(message.Data, &copied); err != nil || copied.Format != 1 {
			return fmt.Errorf("%s cannot be read by this build; use a newer tacet", message.Subject)
		}
		all = append(all, wire.Message{Verb: copied.Verb, Header: copied.Header, Body: copied.Body, Position: copied.Position})
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = b.each(ctx, b.in, b.subject("control.*"), func(message *storedMessage) error {
		all = append(all, storedInput(message))
		return nil
	})
	slices.SortStableFunc(all, func(a, b wire.Message) int { return a.Position.StoredAt.Compare(b.Position.StoredAt) })
	return slices.CompactFunc(all, func(a, b wire.Message) bool { return a.Position.Equal(b.Position) }), err
}
