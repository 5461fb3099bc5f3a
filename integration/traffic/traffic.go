// Package traffic makes seeded conversations for the benchmark and the fault tests.
package traffic

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
)

// Event is one input, ready to publish.
type Event struct {
	Thread, Source, ID string
	Type               events.Type
	Body               []byte // a structured CloudEvent
}

// IsDraft reports whether the event is owed a verdict.
func (e *Event) IsDraft() bool { return e.Type == events.TypeDraft }

// Message is the event as a lane publishes it.
func (e *Event) Message(ns events.Namespace) *nats.Msg {
	return &nats.Msg{
		Subject: ns.InSubject(e.Type, e.Thread), Data: e.Body,
		Header: nats.Header{"Content-Type": {"application/cloudevents+json"}},
	}
}

// New makes an event.
func New[T any](thread, source, id string, t events.Type, data T) Event {
	body, err := json.Marshal(events.Event[T]{SpecVersion: events.SpecVersion, Type: t, ID: id, Source: source, Subject: thread, Data: data})
	if err != nil {
		panic(err) // the event types always encode
	}
	return Event{Thread: thread, Source: source, ID: id, Type: t, Body: body}
}

// Mixed returns a conversation for each thread, of at least so many scenes. All
// are under way at once, so a thread's next event is seldom near its last.
// Each seed has threads of its own.
func Mixed(seed uint64, threads, scenes int) []Event { return templates.Mixed(seed, threads, scenes) }

// Mixed is the function of that name, in other words.
func (w *Wording) Mixed(seed uint64, threads, scenes int) []Event {
	random := rand.New(rand.NewPCG(seed, 0))
	conversations := make([][]Event, threads)
	var turns []int
	for n := range conversations {
		c := &conversation{Rand: random, Wording: w, thread: fmt.Sprintf("+1%03d%07d", seed, n), channel: "sms"}
		if n%10 == 0 {
			c.thread, c.channel = fmt.Sprintf("resident%d.%d@example.com", seed, n), "email"
		}
		c.play(scenes)
		conversations[n] = c.events
		for range c.events {
			turns = append(turns, n)
		}
	}
	random.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
	mixed := make([]Event, len(turns))
	for i, n := range turns {
		mixed[i], conversations[n] = conversations[n][0], conversations[n][1:]
	}
	return mixed
}

type conversation struct {
	*rand.Rand
	*Wording
	thread, channel string
	events          []Event
}

func add[T any](c *conversation, source string, t events.Type, data T) (id string) {
	id = source + "-" + strconv.Itoa(len(c.events))
	c.events = append(c.events, New(c.thread, source, id, t, data))
	return id
}
