package wire

import (
	"bytes"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/tacet-gate/tacet/events"
)

// Output is an event from the gate: a verdict or an attention event.
type Output struct {
	Type   events.Type
	Key    string // its id, and what makes its write create-only
	Thread string
	Time   time.Time

	Verdict   *events.Verdict
	Attention *events.Attention
}

// Delivers reports whether the output sends a draft.
func (o Output) Delivers() bool { return o.Type == events.TypeDeliver }

// Outcome is which way a verdict went.
func (o Output) Outcome() events.Outcome {
	if o.Delivers() {
		return events.OutcomeDeliver
	}
	return events.OutcomeSilence
}

// Subject is where the output is published.
func (o Output) Subject(ns events.Namespace) string {
	var last string
	switch {
	case o.Attention != nil:
		last = string(o.Attention.Kind)
	case o.Delivers():
		last = o.Verdict.Channel
	default:
		last = string(o.Verdict.Reason)
	}
	return ns.OutSubject(o.Type, o.Thread, o.Key, last)
}

// Encode writes the output as a structured CloudEvent.
func (o Output) Encode() ([]byte, error) { return o.Append(nil) }

// Append is Encode, onto a buffer.
func (o Output) Append(buffer []byte) ([]byte, error) {
	if o.Attention != nil {
		return appendOutput(buffer, o, o.Attention)
	}
	return appendOutput(buffer, o, o.Verdict)
}

func appendOutput[T any](buffer []byte, o Output, data *T) ([]byte, error) {
	return appendEvent(buffer, &events.Event[*T]{
		Type: o.Type, ID: o.Key, Source: GateSource, Subject: o.Thread, Time: o.Time, Data: data,
	})
}

// Encode writes any event in the structured form, filling in the fixed attributes.
func Encode[T any](event *events.Event[T]) ([]byte, error) { return appendEvent(nil, event) }

func appendEvent[T any](buffer []byte, event *events.Event[T]) ([]byte, error) {
	event.SpecVersion, event.DataContentType = events.SpecVersion, "application/json"
	body := bytes.NewBuffer(buffer)
	if err := json.MarshalWrite(body, event, lenient); err != nil {
		return nil, fmt.Errorf("encode %s %q: %w", event.Type, event.ID, err)
	}
	return body.Bytes(), nil
}

// DecodeOutput reads back what Output.Encode wrote.
func DecodeOutput(body []byte) (Output, error) {
	in, e := &Input{}, scanEnvelope(body)
	if e.broken != nil {
		in.failJSON("", e.broken)
	}
	in.readAttributes(e)
	out := Output{Type: in.Type, Key: in.ID, Thread: e.subject.value, Time: in.Time}
	required(in, "type", in.Type, events.TypeDeliver, events.TypeSilence, events.TypeAttention)
	if in.Type == events.TypeAttention {
		out.Attention = decode[events.Attention](in, e.data)
	} else {
		out.Verdict = decode[events.Verdict](in, e.data)
	}
	if in.Fault != nil {
		return Output{}, fmt.Errorf("not an event from the gate: %w", in.Fault)
	}
	return out, nil
}
