package faults

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/integration/traffic"
)

// floodEvent goes through every sort of event that a thread remembers, each with something new.
func floodEvent(n int) traffic.Event {
	const thread = "flood"
	id, source := fmt.Sprint("e", n), fmt.Sprint("lane", n%1000)
	switch n % 10 {
	case 0, 1, 2, 3:
		return traffic.New(thread, source, id, events.TypeInbound, events.Inbound{Channel: "sms", Text: fmt.Sprintf("Is unit %d free?", n)})
	case 4:
		return traffic.New(thread, source, id, events.TypeDraft, events.Draft{Kind: events.KindReply, Text: fmt.Sprintf("Unit %d is free.", n)})
	case 5, 6:
		return traffic.New(thread, source, id, events.TypeSent, events.Sent{Author: events.AuthorMachine, Text: fmt.Sprintf("Parcel %d is here.", n)})
	case 7:
		return traffic.New(thread, source, id, events.TypePromise, events.Promise{Promise: id, Status: events.PromiseOpen})
	case 8:
		return traffic.New(thread, source, id, events.TypeConsent, events.Consent{Status: events.ConsentIn, Channel: id})
	}
	return traffic.New(thread, source, id, events.TypeReceipt, events.Receipt{Draft: id, Status: events.ReceiptConfirmed})
}

func hugeEvent(n int) traffic.Event {
	var text strings.Builder
	for unit := 0; text.Len() < events.MaxEventBytes-1024; unit++ {
		fmt.Fprintf(&text, "Is unit %d-%d free on Friday? ", n, unit)
	}
	if n%2 == 0 {
		return traffic.New("huge", "inbox", fmt.Sprint(n), events.TypeInbound, events.Inbound{Text: text.String()})
	}
	return traffic.New("huge", "agent", fmt.Sprint(n), events.TypeDraft, events.Draft{Kind: events.KindReply, Text: text.String()})
}

func TestAFloodedThreadStaysSmallAndHoldsUpNoOther(t *testing.T) { onEachPlatform(t, floodAndAudit) }

func floodAndAudit(t *testing.T, p platform) {
	c := startCluster(t, p, 1)
	c.awaitWorkers(1)
	// With the worker stopped, all of the flood is ahead of the other threads.
	c.drain(c.workers[0])
	var all []traffic.Event
	for n := range 100_000 {
		all = append(all, floodEvent(n))
	}
	for n := range 200 {
		all = append(all, hugeEvent(n))
	}
	all = append(all, traffic.Mixed(1, 200, 2)...)
	for _, event := range all {
		_, err := c.js.PublishMsgAsync(event.Message(events.DefaultNamespace), jetstream.WithStallWait(time.Minute))
		c.must(err)
	}
	<-c.js.PublishAsyncComplete()
	c.start(c.workers[0])
	// The audit would take the worker's share of the processor.
	c.awaitVerdicts([]traffic.Event{floodEvent(24_994), floodEvent(49_994), floodEvent(74_994), floodEvent(99_994), hugeEvent(199)})

	r := c.audit(all, everyThread)
	last := map[string]events.Position{}
	for _, event := range r.out {
		if event.Type != events.TypeAttention {
			last[event.Subject] = event.at
		}
	}
	for _, hog := range []string{"flood", "huge"} {
		var neighbours int
		var slowest time.Time
		for thread, at := range last {
			if thread == hog || hashOf(thread)%partitions != hashOf(hog)%partitions {
				continue
			}
			if neighbours++; at.Sequence > last[hog].Sequence {
				t.Errorf("%s waited for all of %s", thread, hog)
			} else if at.StoredAt.After(slowest) {
				slowest = at.StoredAt
			}
		}
		size, began := c.redis.HStrLen(context.Background(), threadsKey(hashOf(hog)%partitions), "t:"+hog).Val(), r.out[0].at.StoredAt
		t.Logf("%s took %s and keeps %d bytes; the %d other threads of its partition took %s", hog, last[hog].StoredAt.Sub(began), size, neighbours, slowest.Sub(began))
		if neighbours == 0 || size == 0 || size > 200<<10 {
			t.Errorf("want some other threads, and state of at most 200 KiB")
		}
	}
}
