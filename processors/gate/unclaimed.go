package gate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/duration"
)

// The owner of this partition watches the deliveries. A second watcher does no harm, since receipts are ranked.
const watchPartition = 0

const watchTopic, watchName = "watch", "deliveries"

// watchPlace is format 1 of how far the deliveries have been watched.
type watchPlace struct {
	Format int `json:"format"`
	// FirstSender is zero on a bus that never had one.
	FirstSender time.Time `json:"first_sender,omitzero"`
	// Through is in the output. Every delivery up to it has a receipt, or needs none.
	Through events.Position `json:"through"`
}

// loadWatchPlace gives the format zero if there is none.
func loadWatchPlace(ctx context.Context, b *bus.Bus) (place watchPlace, err error) {
	value, err := b.Note(ctx, watchTopic, watchName)
	if len(value) > 0 && (json.Unmarshal(value, &place) != nil || place.Format != 1) {
		return place, fmt.Errorf("the gate's place among the deliveries cannot be read by this build, so none is reported as unclaimed; "+
			"run the tacet that stored it, or start afresh with `nats pub -J %s.facts.%s.%s ''`", b.Namespace(), watchTopic, watchName)
	}
	return place, err
}

// FirstSender is when the bus first had a sender, or zero if it never did.
func FirstSender(ctx context.Context, b *bus.Bus) (time.Time, error) {
	place, err := loadWatchPlace(ctx, b)
	if err != nil || !place.FirstSender.IsZero() {
		return place.FirstSender, err
	}
	return b.FirstSender(ctx)
}

// watch gives a receipt to each delivery that has grown old with no sender, since no sender can report its own absence.
type watch struct {
	bus   *bus.Bus
	saved watchPlace
	read  events.Position
	// inHand is old deliveries that a sender is still trying. The saved place stays before them.
	inHand []watched
}

type watched struct {
	wire.Output
	previous events.Position
}

func (g *Gate) watchDeliveries(ctx context.Context) {
	const shortestPause, longestPause = 250 * time.Millisecond, 2 * time.Second
	w, started := &watch{bus: g.bus}, time.Now()
	for pause, failures := shortestPause, 0; sleep(ctx, pause); {
		err := g.timeline.refresh(ctx, g.bus)
		patience := g.timeline.Current().Policy.Attention.ReceiptAfter
		pause = min(max(patience/4, shortestPause), longestPause)
		// Senders wait for the gate, so after an outage they get a moment to catch up.
		if err == nil && time.Since(started) >= min(patience/4, 30*time.Second) {
			err = w.round(ctx, patience)
		}
		if err == nil {
			failures = 0
			continue
		}
		w = &watch{bus: g.bus} // as after any failure, it starts again from what is saved
		failures++
		if failures == 5 && ctx.Err() == nil {
			g.log.Warn().Err(err).Msg("cannot look for unclaimed deliveries; they are reported once it can")
		}
	}
}

func (w *watch) round(ctx context.Context, patience time.Duration) error {
	end, err := w.bus.OutputEnd(ctx)
	if err != nil {
		return err
	}
	if w.saved.FirstSender.IsZero() {
		if err := w.begin(ctx, end, patience); err != nil || w.saved.FirstSender.IsZero() {
			return err
		}
	}
	if w.inHand, err = w.check(ctx, w.inHand, end.Now, patience); err != nil {
		return err
	}
	for more := end.Last.StoredAt.After(w.read.StoredAt); ; {
		var page []watched
		if more {
			if page, more, err = w.nextPage(ctx, end, patience); err != nil {
				return err
			}
		}
		if page, err = w.check(ctx, page, end.Now, patience); err != nil {
			return err
		}
		w.inHand = append(w.inHand, page...)
		place := w.saved
		if place.Through = w.read; len(w.inHand) > 0 {
			place.Through = w.inHand[0].previous
		}
		if err := w.save(place); err != nil || !more {
			return err
		}
	}
}

// begin loads the place, and looks for a first sender. Deliveries from before it are
// not watched, nor are those that were a day overdue when the bus was first watched.
func (w *watch) begin(ctx context.Context, end bus.OutputEnd, patience time.Duration) (err error) {
	if w.saved, err = loadWatchPlace(ctx, w.bus); err != nil {
		return err
	}
	place := w.saved
	if place.Format == 0 {
		place = watchPlace{Format: 1, Through: events.Position{StoredAt: end.Now.Add(-patience - 24*time.Hour)}}
	}
	if place.FirstSender.IsZero() && end.Last.StoredAt.After(w.read.StoredAt) {
		if place.FirstSender, err = w.bus.FirstSender(ctx); err != nil {
			return err
		}
		if place.FirstSender.After(place.Through.StoredAt) {
			place.Through = events.Position{StoredAt: place.FirstSender}
		}
	}
	// With no sender, it need not look again until there is a new output.
	if w.read = place.Through; place.FirstSender.IsZero() {
		w.read = end.Last
	}
	return w.save(place)
}

// nextPage reads on through the deliveries that are old enough.
func (w *watch) nextPage(ctx context.Context, end bus.OutputEnd, patience time.Duration) (page []watched, more bool, err error) {
	const pageSize = 256
	readAll := true
	err = w.bus.ReadDeliveries(ctx, w.read, func(delivery *bus.Stored, at events.Position) error {
		if end.Now.Sub(at.StoredAt) < patience || len(page) == pageSize {
			readAll = false
			return bus.ErrStop
		}
		page, w.read = append(page, watched{delivery.Bare(), w.read}), at
		return nil
	})
	if err == nil && readAll {
		w.read = end.Last
	}
	return page, len(page) == pageSize, err
}

func (w *watch) save(place watchPlace) error {
	if place == w.saved {
		return nil
	}
	value, _ := json.Marshal(place) // a stream's times always encode
	w.saved = place
	return w.bus.SaveNote(watchTopic, watchName, value)
}

// check reports the deliveries that nobody is sending, and returns those that a sender has in hand.
func (w *watch) check(ctx context.Context, deliveries []watched, now time.Time, patience time.Duration) (inHand []watched, err error) {
	claims := make([]*bus.DeliveryClaim, len(deliveries))
	var reads errgroup.Group
	reads.SetLimit(16)
	for i, d := range deliveries {
		reads.Go(func() (err error) {
			if claims[i], err = w.bus.DeliveryClaim(ctx, d.Key); errors.Is(err, bus.ErrUnreadableClaim) {
				claims[i], err = &bus.DeliveryClaim{Stage: bus.ClaimSending}, nil // who knows
			}
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return nil, err
	}
	consumers := sync.OnceValues(func() ([]bus.Consumer, error) { return w.bus.Consumers(ctx) })
	for i, d := range deliveries {
		if claims[i].InHand(now) {
			inHand = append(inHand, d)
		} else if claims[i].Stage != bus.ClaimSettled {
			if err := w.report(ctx, d.Output, claims[i], consumers, patience); err != nil {
				return nil, err
			}
		}
	}
	return inHand, nil
}

func (w *watch) report(ctx context.Context, d wire.Output, claim *bus.DeliveryClaim, consumers func() ([]bus.Consumer, error), patience time.Duration) error {
	// Some senders keep no claims, and only publish receipts.
	if receipt, err := w.bus.Receipt(ctx, d); receipt != nil || err != nil {
		return err
	}
	receipt := events.Receipt{Draft: d.Verdict.Draft.ID, Source: d.Verdict.Draft.Source, Status: events.ReceiptUnclaimed}
	switch {
	case claim.Stage == bus.ClaimSending || claim.Doubt:
		receipt.Status, receipt.Detail = events.ReceiptUnknown, "its sender stopped in mid-send, and has not come back"
	case claim.Attempts > 0:
		receipt.Detail = "its endpoint did not take it, and its sender has stopped trying"
	default:
		senders, err := consumers()
		receipt.Detail = "no sender has taken it in " + duration.Format(patience)
		if err == nil { // the team must be told even if the cause cannot be
			receipt.Detail += "; " + whyUnclaimed(senders, d.Verdict.Channel)
		}
	}
	return bus.Publish(ctx, w.bus, &events.Event[events.Receipt]{
		Type: events.TypeReceipt, ID: d.Key + "-" + string(receipt.Status), Source: wire.GateSource, Subject: d.Thread, Data: receipt,
	})
}

func whyUnclaimed(consumers []bus.Consumer, channel string) string {
	i := slices.IndexFunc(consumers, func(c bus.Consumer) bool { return c.Routes(channel) })
	switch {
	case i < 0 && channel == "":
		return `it has no channel, and none has a "*" route`
	case i < 0:
		return fmt.Sprintf("none has a route for %q", channel)
	case consumers[i].Reading:
		return fmt.Sprintf("%q is behind, or gained its route too late", consumers[i].Name)
	}
	return fmt.Sprintf("%q is not running", consumers[i].Name)
}
