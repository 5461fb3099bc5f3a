package bus

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events/wire"
)

// Write is a publish that is on its way.
type Write struct {
	future jetstream.PubAckFuture
	err    error
}

// WriteOnce starts to publish an output, fenced by its key: the bus refuses it
// if any event with that key exists, whichever way that one went.
func (b *Bus) WriteOnce(out wire.Output) Write {
	body, err := out.Encode()
	if err != nil {
		return Write{err: err}
	}
	return b.start(&nats.Msg{Subject: out.Subject(b.namespace), Data: body, Header: nats.Header{
		contentType:                             {structuredJSON},
		jetstream.ExpectedLastSubjSeqHeader:     {"0"},
		jetstream.ExpectedLastSubjSeqSubjHeader: {b.namespace.VerdictFilter(out.Thread, out.Key)},
	}})
}

func (b *Bus) start(message *nats.Msg) Write {
	// A retry inside the client could overtake later writes.
	future, err := b.js.PublishMsgAsync(message, jetstream.WithRetryAttempts(0))
	return Write{future: future, err: err}
}

// Wait reports whether the write was stored; false means that the fence refused
// it. After an error, nobody knows.
func (w Write) Wait() (stored bool, err error) {
	if err = w.err; err == nil {
		select {
		case <-w.future.Ok():
			return true, nil
		case err = <-w.future.Err():
		}
	}
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence {
		return false, nil
	}
	return false, fmt.Errorf("write to NATS: %w", err)
}

// ErrForeign is a stored event, under a verdict's subject, that no gate wrote.
var ErrForeign = errors.New("something other than a verdict holds its place")

// Verdict returns a draft's stored verdict, and whether there is one.
func (b *Bus) Verdict(ctx context.Context, thread, key string) (wire.Output, bool, error) {
	message, err := orNil(b.out.GetLastMsgForSubject(ctx, b.namespace.VerdictFilter(thread, key)))
	if message == nil {
		return wire.Output{}, false, err
	}
	out, err := wire.DecodeOutput(message.Data)
	if err != nil || out.Verdict == nil {
		return wire.Output{}, false, ErrForeign
	}
	return out, true, nil
}

// LastOutput is the sequence of the newest output.
func (b *Bus) LastOutput(ctx context.Context) (uint64, error) {
	info, err := b.out.Info(ctx)
	if err != nil {
		return 0, explainStream(b.namespace.OutStream(), err)
	}
	return info.State.LastSeq, nil
}

// ReadOutputs visits the stored outputs after a sequence, and returns the last
// sequence that it read.
func (b *Bus) ReadOutputs(ctx context.Context, after uint64, visit func(wire.Output)) (uint64, error) {
	err := each(ctx, b.out, b.subject("out.>"), after+1, func(message *jetstream.RawStreamMsg) error {
		out, err := wire.DecodeOutput(message.Data)
		if err == nil {
			visit(out)
			after = message.Sequence
		}
		return err
	})
	return after, err
}
