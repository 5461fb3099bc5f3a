package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// Headers of the requests on <ns>.ask.>, and of their replies.
const (
	WaitHeader  = "Tacet-Wait-Ms"
	ErrorHeader = "Tacet-Error"
)

// MaxWait is the longest that one request may wait for a verdict.
const MaxWait = time.Minute

// ErrNoGate means that no worker is there to answer.
var ErrNoGate = errors.New("no gate is running on this bus")

// AskAdvice asks any worker about a thread.
func (b *Bus) AskAdvice(ctx context.Context, thread string, request events.AdviceRequest) (*events.Advice, error) {
	body, _ := json.Marshal(request) // two strings always encode
	reply, err := b.ask(ctx, &nats.Msg{Subject: b.namespace.AdviceSubject(thread), Data: body}, 0)
	if err != nil {
		return nil, err
	}
	advice := &events.Advice{}
	return advice, json.Unmarshal(reply, advice)
}

// AskVerdict asks any worker for a draft's verdict, waiting up to a time for it.
func (b *Bus) AskVerdict(ctx context.Context, thread, key string, wait time.Duration) (wire.Output, bool, error) {
	reply, err := b.ask(ctx, &nats.Msg{
		Subject: b.subject("ask.verdict." + events.EscapeThread(thread) + "." + key),
		Header:  nats.Header{WaitHeader: {strconv.FormatInt(wait.Milliseconds(), 10)}},
	}, wait)
	if err != nil || len(reply) == 0 {
		return wire.Output{}, false, err
	}
	out, err := wire.DecodeOutput(reply)
	return out, err == nil, err
}

func (b *Bus) ask(ctx context.Context, request *nats.Msg, wait time.Duration) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, wait+requestTimeout)
	defer cancel()
	reply, err := b.conn.RequestMsgWithContext(ctx, request)
	switch {
	case errors.Is(err, nats.ErrNoResponders):
		return nil, ErrNoGate
	case err != nil:
		return nil, fmt.Errorf("ask the gate: %w", err)
	case reply.Header.Get(ErrorHeader) != "":
		return nil, fmt.Errorf("the gate says: %s", reply.Data)
	}
	return reply.Data, nil
}
