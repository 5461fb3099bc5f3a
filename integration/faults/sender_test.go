package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
)

// phone counts what a sender gives it, by key.
type phone struct {
	stop func()

	mu           sync.Mutex
	got          map[string]int
	order        []string
	sentAt       map[string]time.Time
	excused      map[string]int // sends of which the bus lost all record
	rolledBackTo time.Time      // a claim from before may seem to be a dead sender's
	dropped      error
}

func (c *cluster) startSender() *phone {
	p := &phone{got: map[string]int{}, sentAt: map[string]time.Time{}, excused: map[string]int{}}
	client, err := lane.Connect(lane.Config{URL: strings.Join(c.js.Conn().Servers(), ","), Name: "phone", NATS: []nats.Option{nats.Name("phone")}})
	c.must(err)
	var sender *lane.Sender
	c.eventually(func() (err error) {
		sender, err = client.NewSender(c.Context(), lane.SenderConfig{Routes: map[string]lane.Route{lane.AnyChannel: {Send: p.send}}, OnReceipt: p.noteReceipt})
		return err
	})
	ctx, cancel := context.WithCancel(c.Context())
	stopped := make(chan error, 1)
	go func() { stopped <- sender.Run(ctx) }()
	p.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			c.Error(err)
		}
		client.Close()
	})
	c.Cleanup(p.stop)
	return p
}

func (p *phone) send(_ context.Context, d *lane.Delivery) lane.Result {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.got[d.Key]++
	p.order, p.sentAt[d.Key] = append(p.order, d.Key), time.Now()
	return lane.Confirmed("SM" + d.Key)
}

// noteReceipt expects no doubt, since this sender never dies and its sends never fail.
func (p *phone) noteReceipt(d *lane.Delivery, receipt events.Receipt) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if receipt.Status == events.ReceiptUnknown && d.DecidedAt.After(p.rolledBackTo) {
		p.dropped = fmt.Errorf("%s of %s was sent %d times, and is unknown: %s", d.Draft.ID, d.Thread, p.got[d.Key], receipt.Detail)
	}
}

func (p *phone) sends() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.order)
}

func (p *phone) excuse(from int, rolledBackTo time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rolledBackTo = rolledBackTo
	for _, key := range p.order[from:] {
		p.excused[key]++
	}
}

// awaitSender waits for as long as the sender's backlog shrinks.
func (c *cluster) awaitSender() {
	for least := uint64(math.MaxUint64); least > 0; {
		c.eventually(func() error {
			consumer, err := c.js.Consumer(context.Background(), "TACET_OUT", "phone")
			if err != nil {
				return err
			}
			left := consumer.CachedInfo().NumPending + uint64(consumer.CachedInfo().NumAckPending)
			if left > 0 && left+100 > least {
				return fmt.Errorf("the sender has %d deliveries left", left)
			}
			least = left
			return nil
		})
	}
}

// check finds a delivery that was sent twice or out of order, or that has no receipt from the sender.
func (p *phone) check(r *record) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	receipts := map[draftName]bool{}
	for _, event := range r.in {
		var receipt events.Receipt
		if event.Type == events.TypeReceipt && event.Source == "phone" && json.Unmarshal(event.Data, &receipt) == nil {
			receipts[draftName{event.Subject, receipt.Source, receipt.Draft}] = true
		}
	}
	turns, lastTurn := map[string]int{}, map[string]int{}
	for turn, key := range p.order {
		turns[key] = turn
	}
	var delivered, unsent int
	for _, event := range r.out {
		var v struct{ Draft events.DraftRef }
		if event.Type != events.TypeDeliver || json.Unmarshal(event.Data, &v) != nil {
			continue
		}
		if delivered++; p.got[event.ID] == 0 {
			unsent++
		} else if p.excused[event.ID] == 0 {
			if turns[event.ID] < lastTurn[event.Subject] {
				return fmt.Errorf("%s of %s was sent out of order:%s", v.Draft.ID, event.Subject, p.history(r, event.Subject))
			}
			lastTurn[event.Subject] = turns[event.ID]
		}
		if sent := p.got[event.ID]; sent > 1+p.excused[event.ID] {
			return fmt.Errorf("%s of %s was sent %d times", v.Draft.ID, event.Subject, sent)
		} else if !receipts[draftName{event.Subject, v.Draft.Source, v.Draft.ID}] {
			return fmt.Errorf("%s of %s has no receipt, and was sent %d times:%s", v.Draft.ID, event.Subject, sent, p.history(r, event.Subject))
		}
	}
	// The last look stops those whose thread has since opted out or been taken over.
	if unsent > delivered/4 {
		return fmt.Errorf("%d of %d deliveries were not sent", unsent, delivered)
	}
	return p.dropped
}

func (p *phone) history(r *record, thread string) (lines string) {
	for _, event := range r.out {
		if event.Type == events.TypeDeliver && event.Subject == thread {
			lines += fmt.Sprintf("\n%d stored at %s, sent %d times (%d excused), last at %s", event.at.Sequence,
				event.at.StoredAt.Format(time.StampMilli), p.got[event.ID], p.excused[event.ID], p.sentAt[event.ID].UTC().Format(time.StampMilli))
		}
	}
	return lines
}
