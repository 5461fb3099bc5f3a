package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// ErrUnreadableControl is a policy or a pause that was put in force, and that this build cannot read.
var ErrUnreadableControl = errors.New("a stored policy or pause cannot be read")

const (
	controlFormat = 1

	codeWriteInFlight jetstream.ErrorCode = 10164
)

// archivedControl is a control event's copy.
type archivedControl struct {
	Format   int                 `json:"format"`
	Verb     string              `json:"verb"`
	Header   map[string][]string `json:"header,omitzero"`
	Body     []byte              `json:"body"`
	Position events.Position     `json:"position"`
}

// Control is a policy or pause event.
type Control struct {
	wire.Message
	// Archived shows that a gate has put it in force.
	Archived bool
	// Damaged shows that only its place is known. It stands as an empty policy event, which a new policy replaces.
	Damaged bool
}

// controlName is the last token of a copy's subject: its sequence, then its time in nanoseconds.
const controlName = "%d-%d"

func (b *Bus) controlSubject(at events.Position) string {
	return b.subject("facts.control." + fmt.Sprintf(controlName, at.Sequence, at.StoredAt.UnixNano()))
}

// ArchiveControl keeps a copy of a policy or pause event beyond the input's retention.
func (b *Bus) ArchiveControl(ctx context.Context, m wire.Message) error {
	value, err := json.Marshal(archivedControl{Format: controlFormat, Verb: m.Verb, Header: m.Header, Body: m.Body, Position: m.Position})
	if err != nil {
		return err
	}
	// Every partition makes this write at once, and a cluster turns the others away while the first is in flight.
	const attempts, pause = 50, 20 * time.Millisecond
	for range attempts {
		_, err = b.swap(&nats.Msg{Subject: b.controlSubject(m.Position), Data: value}, 0)
		if codeOf(err) != codeWriteInFlight {
			break
		}
		waitFor(ctx, pause)
	}
	return err
}

// IsArchived reports whether some gate has put a control event in force.
func (b *Bus) IsArchived(ctx context.Context, at events.Position) (bool, error) {
	_, revision, err := b.latest(ctx, b.facts, b.controlSubject(at))
	return revision != 0, err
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
func (b *Bus) Controls(ctx context.Context) ([]Control, error) {
	// The server also says "not found" when its disk fails it. Its index, in memory, tells the two apart.
	copies := b.subject("facts.control.*")
	listed, err := b.info(ctx, b.facts, jetstream.WithSubjectFilter(copies))
	if err != nil {
		return nil, err
	}
	var all []Control
	err = b.each(ctx, b.facts, copies, func(message *storedMessage) error {
		control, err := readArchived(message)
		all = append(all, control)
		return err
	})
	if err != nil {
		return nil, err
	} else if len(all) < len(listed.State.Subjects) {
		return nil, fmt.Errorf("stream %s lists a policy or pause that it cannot read; check the NATS server's disk and log", listed.Config.Name)
	}
	err = b.each(ctx, b.in, b.subject("control.*"), func(message *storedMessage) error {
		original := storedInput(message)
		i := slices.IndexFunc(all, func(c Control) bool { return c.Position.Equal(original.Position) })
		if i < 0 {
			all = append(all, Control{Message: original})
		} else if all[i].Damaged {
			all[i] = Control{Message: original, Archived: true}
		}
		return nil
	})
	slices.SortStableFunc(all, func(a, b Control) int { return a.Position.StoredAt.Compare(b.Position.StoredAt) })
	return all, err
}

func readArchived(message *storedMessage) (Control, error) {
	var copied archivedControl
	err := json.Unmarshal(message.Data, &copied) // a field of another type still leaves the format read
	if copied.Format > controlFormat {
		return Control{}, fmt.Errorf("%w: %s has format %d, and this build reads up to format %d; run the newer tacet that stored it",
			ErrUnreadableControl, message.Subject, copied.Format, controlFormat)
	}
	if err == nil && copied.Format == controlFormat {
		return Control{Message: wire.Message{Verb: copied.Verb, Header: copied.Header, Body: copied.Body, Position: copied.Position}, Archived: true}, nil
	}
	at := events.Position{StoredAt: message.Time}
	var nanoseconds int64
	name := message.Subject[strings.LastIndexByte(message.Subject, '.')+1:]
	if _, err := fmt.Sscanf(name, controlName, &at.Sequence, &nanoseconds); err == nil {
		at.StoredAt = time.Unix(0, nanoseconds).UTC()
	}
	return Control{Message: wire.Message{Verb: wire.Verb(events.TypePolicy), Position: at}, Archived: true, Damaged: true}, nil
}
