package bus

import (
	"context"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
)

func (b *Bus) factsSubject(partition int, thread string) string {
	return b.subject("facts.thread." + strconv.Itoa(partition) + "." + events.Key(thread, "", ""))
}

// Facts returns a thread's durable facts and their revision, or nil and zero.
func (b *Bus) Facts(ctx context.Context, partition int, thread string) ([]byte, uint64, error) {
	message, err := orNil(b.facts.GetLastMsgForSubject(ctx, b.factsSubject(partition, thread)))
	if message == nil {
		return nil, 0, err
	}
	return message.Data, message.Sequence, nil
}

// SwapFacts stores a thread's facts, and reports false if they are no longer
// at the revision given.
func (b *Bus) SwapFacts(partition int, thread string, value []byte, revision uint64) (bool, error) {
	return b.swap(&nats.Msg{Subject: b.factsSubject(partition, thread), Data: value}, revision)
}

func (b *Bus) swap(message *nats.Msg, revision uint64) (bool, error) {
	message.Header = nats.Header{jetstream.ExpectedLastSubjSeqHeader: {strconv.FormatUint(revision, 10)}}
	return b.start(message).Wait()
}

// ReadFacts visits the facts of every thread in a partition.
func (b *Bus) ReadFacts(ctx context.Context, partition int, visit func(value []byte) error) error {
	filter := b.subject(fmt.Sprintf("facts.thread.%d.*", partition))
	return each(ctx, b.facts, filter, 1, func(message *jetstream.RawStreamMsg) error { return visit(message.Data) })
}
