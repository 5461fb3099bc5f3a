package lane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/events/wire"
)

const firstBackoff, longestBackoff = 250 * time.Millisecond, 30 * time.Second

// errand is one delivery on its way to a receipt.
type errand struct {
	*Sender
	id       string
	route    *route
	delivery *Delivery
	claim    *bus.DeliveryClaim
	told     events.Receipt // the last that OnReceipt heard
	spent    bool           // its own attempt was the last, whatever the bus has since forgotten
}

// settle returns nil once the delivery has its final receipt, from this process or another.
func (s *Sender) settle(ctx context.Context, stored *bus.Stored) error {
	if !stored.Delivers() {
		return nil
	}
	e := &errand{
		Sender: s, id: strconv.FormatUint(rand.Uint64(), 36), route: s.routeOf(ctx, stored),
		delivery: &Delivery{Verdict: *verdictOf(stored.Output), Event: stored.Body},
	}
	if e.route == nil {
		return s.passOver(ctx, e.delivery)
	}
	for {
		var err error
		if e.claim, err = s.bus.DeliveryClaim(ctx, stored.Key); err != nil || e.claim.Stage == bus.ClaimSettled {
			return err
		}
		if e.claim.Stage == bus.ClaimWaiting && e.spent {
			err = e.persistClaim(ctx, bus.ClaimSettled)
		} else if e.claim.Stage == bus.ClaimWaiting {
			err = e.attempt(ctx)
		} else if err = aside(&s.intake, func() error { return e.abandoned(ctx) }); err == nil {
			err = e.record(ctx, Unknown("the sender stopped in mid-send"))
		}
		if err == nil && e.claim.Stage == bus.ClaimSettled || err != nil && !errors.Is(err, errClaimed) {
			return err
		}
	}
}

// passOver leaves a delivery to another sender, unless a process that shares
// our name has since taken its channel on, and so needs to be handed it.
func (s *Sender) passOver(ctx context.Context, d *Delivery) error {
	if err := s.checkChannels(ctx); err != nil {
		if errors.Is(err, errUnrouted) {
			s.stop(err)
		}
		return err
	}
	if s.config.OnUnrouted != nil {
		s.config.OnUnrouted(d)
	}
	return nil
}

func (e *errand) attempt(ctx context.Context) error {
	if wait := time.Until(e.claim.RetryAt); wait > 0 && !aside(&e.intake, func() bool { return sleep(ctx, wait) }) {
		return ctx.Err()
	}
	// A code or a safety notice cannot queue behind threads that hang.
	if e.delivery.Draft.Essential == "" {
		if !e.takeSlot(ctx) {
			return ctx.Err()
		}
		defer func() { <-e.route.slots }()
	}
	objection, err := e.lookAgain(ctx)
	if err != nil {
		return err
	}
	// The claim comes first even for an objection, or another sender might send what we report as failed.
	if err := e.takeClaim(ctx); err != nil {
		return err
	}
	if objection == "" && time.Now().After(e.delivery.SendBy) {
		objection = tooLate
	}
	if objection != "" {
		return e.giveUp(ctx, objection)
	}
	err = e.record(ctx, e.renewWhile(ctx, func() Result {
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), e.route.Timeout)
		defer cancel()
		return aside(&e.intake, func() Result { return e.route.Send(attempt, e.delivery) })
	}))
	e.spent = e.claim.Stage == bus.ClaimSettled
	return err
}

// takeClaim undoes a write that may have been stored, which would otherwise read as a sender that died in mid-send.
func (e *errand) takeClaim(ctx context.Context) error {
	c := e.claim
	since, attempts := c.Since, c.Attempts
	c.Since, c.Attempts = cmp.Or(since, time.Now()), attempts+1
	err := e.store(ctx, bus.ClaimSending)
	if err == nil || errors.Is(err, errClaimed) {
		return err
	}
	c.Since, c.Attempts = since, attempts
	return cmp.Or(e.persistClaim(ctx, bus.ClaimWaiting), err)
}

func (e *errand) persistClaim(ctx context.Context, next bus.ClaimStage) error {
	return persist(ctx, func() error { return e.store(ctx, next) })
}

func (e *errand) takeSlot(ctx context.Context) bool {
	select {
	case e.route.slots <- struct{}{}:
		return true
	default:
	}
	return aside(&e.intake, func() bool {
		select {
		case e.route.slots <- struct{}{}:
			return true
		case <-ctx.Done():
			return false
		}
	})
}

const tooLate = "it is past its send_by"

// lookAgain returns why the delivery should no longer go out, or "".
func (e *errand) lookAgain(ctx context.Context) (string, error) {
	d := e.delivery
	if time.Now().After(d.SendBy) {
		return tooLate, nil
	}
	advice, err := e.bus.AskAdvice(ctx, d.Thread, events.AdviceRequest{Lane: d.Draft.Source, Channel: d.Channel, To: events.Recipient(d.To)})
	if err != nil {
		return "", fmt.Errorf("deliveries wait until the gate can be asked again: %w", err)
	}
	outlook := advice.For(d.Draft.Kind)
	passesTakeover := d.Reason == events.ReasonEssential || d.Reason == events.ReasonApproved || d.Reason == events.ReasonDanger
	// A chat's lone "stop" stands against timers and notices without being an opt-out, and holds no essential draft.
	passesOptOut := d.Draft.Essential == events.EssentialOptOutConfirmation || d.Draft.Essential != "" && !advice.OptedOut
	switch {
	case outlook.Passes == events.CannotTell:
		return "", errors.New("deliveries wait. " + advice.Explanation)
	case slices.Contains(outlook.Against, events.ReasonOptedOut) && !passesOptOut:
		return "the person has since opted out", nil
	case slices.Contains(outlook.Against, events.ReasonPaused):
		return "an operator has since paused it", nil
	case slices.Contains(outlook.Against, events.ReasonHumanOwned) && !passesTakeover:
		return "the thread has since been taken over", nil
	case slices.ContainsFunc(advice.Replaced, func(r events.DraftRef) bool { return r.ID == d.Draft.ID && r.Source == d.Draft.Source }):
		return "a later message has taken its place", nil
	}
	return "", nil
}

// record settles the claim, or leaves it waiting for another attempt.
func (e *errand) record(ctx context.Context, result Result) error {
	c := e.claim
	result.status = cmp.Or(result.status, events.ReceiptUnknown)
	unknown := result.status == events.ReceiptUnknown
	if result.thisAttempt {
		return e.giveUp(ctx, result.detail)
	}
	if !result.retry || unknown && !e.route.Idempotent {
		return e.finish(ctx, result)
	}
	if unknown && !c.Doubt {
		if err := persist(ctx, func() error { return e.publishReceipt(ctx, result) }); err != nil {
			return err
		}
		c.Doubt = true
	}
	backoff := min(firstBackoff<<min(c.Attempts-1, 16), longestBackoff)
	c.RetryAt = time.Now().Add(max(result.after, backoff+rand.N(backoff/2)))
	if c.RetryAt.After(c.Since.Add(e.route.RetryFor)) || c.RetryAt.After(e.delivery.SendBy) {
		return e.giveUp(ctx, fmt.Sprintf("gave up after attempt %d: %s", c.Attempts, result.detail))
	}
	return e.persistClaim(ctx, bus.ClaimWaiting)
}

// giveUp says failed only if no attempt can have got through.
func (e *errand) giveUp(ctx context.Context, why string) error {
	if e.claim.Doubt {
		return e.finish(ctx, Unproven(why))
	}
	return e.finish(ctx, Failed(why))
}

// finish publishes the receipt first, so that a settled claim always has one. Each
// try begins with it, since the bus may have come back from an outage without it.
func (e *errand) finish(ctx context.Context, result Result) error {
	return persist(ctx, func() error {
		if err := e.publishReceipt(ctx, result); err != nil {
			return err
		}
		return e.store(ctx, bus.ClaimSettled)
	})
}

func (e *errand) publishReceipt(ctx context.Context, result Result) error {
	d := e.delivery
	receipt := events.Receipt{
		Draft: d.Draft.ID, Source: d.Draft.Source, Status: result.status,
		ProviderID: wire.Clip(result.providerID, 256), Detail: wire.Clip(d.HideCodeIn(result.detail), 512),
	}
	err := e.client.Publish(context.WithoutCancel(ctx), Event{Thread: d.Thread, ID: d.Key + "-" + string(result.status), Data: receipt})
	if err == nil && receipt != e.told && e.config.OnReceipt != nil {
		e.told = receipt
		e.config.OnReceipt(d, receipt)
	}
	return err
}

// persist keeps trying to store what only this process knows. It tries once even after the context ends.
func persist(ctx context.Context, store func() error) error {
	for {
		if err := store(); err == nil || errors.Is(err, errClaimed) || !sleep(ctx, renewEvery) {
			return err
		}
	}
}
