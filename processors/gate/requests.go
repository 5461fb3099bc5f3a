package gate

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
)

// maxRequests is how many requests a worker answers at once. It refuses more.
const maxRequests = 4096

// answerRequests serves <ns>.status, <ns>.ask.thread.<thread> and <ns>.ask.verdict.<thread>.<key>.
func (g *Gate) answerRequests(ctx context.Context) (stop func(), err error) {
	ns := string(g.bus.Namespace()) + "."
	slots := make(chan struct{}, maxRequests)
	var mu sync.Mutex // keeps a late request from starting after the stop
	stopped := false
	handle := func(request *nats.Msg) {
		mu.Lock()
		defer mu.Unlock()
		// A reply is published with the gate's rights, so it must not be steered into a stream.
		if stopped || request.Reply == "" || strings.HasPrefix(request.Reply, ns) || strings.HasPrefix(request.Reply, "$") {
			return
		}
		select {
		case slots <- struct{}{}:
			g.errands.Go(func() {
				defer func() { <-slots }()
				body, err := g.answer(ctx, strings.Split(strings.TrimPrefix(request.Subject, ns+"ask."), "."), request)
				respond(request, body, err)
			})
		default:
			respond(request, nil, fmt.Errorf("over %d requests are in hand; try again shortly", maxRequests))
		}
	}
	asks, askErr := g.bus.Conn().QueueSubscribe(ns+"ask.>", "gate", handle)
	reports, reportErr := g.bus.Conn().Subscribe(statusSubject(g.bus), handle)
	if err := errors.Join(askErr, reportErr); err != nil {
		return nil, fmt.Errorf("listen for requests: %w", err)
	}
	return func() {
		_, _ = asks.Unsubscribe(), reports.Unsubscribe() // they fail only on a closed connection
		mu.Lock()
		defer mu.Unlock()
		stopped = true
	}, nil
}

func respond(request *nats.Msg, body []byte, err error) {
	reply := &nats.Msg{Data: body}
	if err != nil {
		reply = &nats.Msg{Header: nats.Header{bus.ErrorHeader: {"true"}}, Data: []byte(err.Error())}
	}
	_ = request.RespondMsg(reply) // the asker's timeout reports it
}

func (g *Gate) answer(ctx context.Context, tokens []string, request *nats.Msg) ([]byte, error) {
	if request.Subject == statusSubject(g.bus) {
		return g.report(ctx)
	}
	wantsAdvice, wantsVerdict := len(tokens) == 2 && tokens[0] == "thread", len(tokens) == 3 && tokens[0] == "verdict"
	if !wantsAdvice && !wantsVerdict {
		return nil, errors.New("ask on ask.thread.<thread> or ask.verdict.<thread>.<key>, with any dot in the thread written %2E")
	}
	thread, err := events.UnescapeThread(tokens[1])
	if err == nil {
		err = CheckThread(thread)
	}
	if err != nil {
		return nil, err
	}
	if wantsAdvice {
		var asked events.AdviceRequest
		if len(request.Data) > 0 && json.Unmarshal(request.Data, &asked) != nil {
			return nil, errors.New(`the request must be empty, or like {"lane":"agent","channel":"sms"}`)
		}
		return json.Marshal(g.Advise(ctx, thread, asked))
	}
	if err := CheckKey(tokens[2]); err != nil {
		return nil, err
	}
	milliseconds, _ := strconv.Atoi(request.Header.Get(bus.WaitHeader)) // absent means no wait
	out, exists, err := g.bus.AwaitVerdict(ctx, thread, tokens[2], min(time.Duration(milliseconds)*time.Millisecond, bus.MaxWait))
	if !exists {
		return nil, err
	}
	if !mayReadCode(request, out.Verdict.Draft.Source) {
		out.Verdict = withoutSecrets(out.Verdict)
	}
	return out.Encode()
}

// CheckThread says why a name from outside cannot be a thread's.
func CheckThread(name string) error {
	if name == "" || len(name) > events.MaxNameBytes || strings.ToValidUTF8(name, "") != name {
		return fmt.Errorf("a thread is 1 to %d bytes of UTF-8", events.MaxNameBytes)
	}
	return nil
}

// CheckKey says why text from outside cannot be a verdict's key.
func CheckKey(key string) error {
	if len(key) != len(events.Key("", "", "")) || strings.Trim(key, "0123456789abcdef") != "" {
		return errors.New("a key is 32 lower-case hex digits")
	}
	return nil
}
