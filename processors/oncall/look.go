package oncall

import "github.com/tacet-gate/tacet/events"

// Fate is what became of a draft, as a reader sorts them.
type Fate string

// The fates of a draft.
const (
	Delivered       Fate = "delivered"
	Cut             Fate = "cut"
	Withheld        Fate = "withheld"
	WouldBeWithheld Fate = "would"
	SendFailed      Fate = "failed"
	SendUnknown     Fate = "doubtful"
	Unclaimed       Fate = "unclaimed"
)

// Look is how a verdict is shown. Its mark and words tell the fates apart with no colour.
type Look struct {
	Fate        Fate
	Mark, Words string
	Reason      events.Reason // the one that matters to a reader
}

// Look says how to show the verdict.
func (r Record) Look() Look {
	wouldWithhold := r.Would != nil && r.Would.Verdict == events.OutcomeSilence
	switch {
	case r.Reason == events.ReasonObserved && wouldWithhold:
		return Look{WouldBeWithheld, "~", "sent by its lane, would be withheld", r.Would.Reason}
	case r.Reason == events.ReasonObserved:
		return Look{Delivered, "=", "sent by its lane", r.Reason}
	case r.Outcome == events.OutcomeSilence:
		return Look{Withheld, "✗", "withheld", r.Reason}
	case wouldWithhold:
		return Look{WouldBeWithheld, "~", "delivered, would be withheld", r.Would.Reason}
	case len(r.Edits) > 0:
		return Look{Cut, "✂", "delivered with a cut", r.Reason}
	}
	return Look{Delivered, "✓", "delivered", r.Reason}
}

// LookWith is Look for a verdict that may have a receipt. Only a send that nothing speaks against gets a tick.
func (r Record) LookWith(receipt *events.Receipt) Look {
	switch {
	case receipt == nil || r.Outcome != events.OutcomeDeliver:
	case receipt.Status == events.ReceiptFailed:
		return Look{SendFailed, "⊘", "passed, but the send failed", r.Reason}
	case receipt.Status == events.ReceiptUnknown:
		return Look{SendUnknown, "?", "passed, but nobody knows if it was sent", r.Reason}
	case receipt.Status == events.ReceiptUnclaimed:
		return Look{Unclaimed, "…", "passed, but no sender has taken it", r.Reason}
	}
	return r.Look()
}

// Releasable reports whether the entry is a draft that an operator could send now.
func (e Entry) Releasable() bool {
	return e.Verdict != nil && e.ReleasedAs == "" && CanRelease(*e.Verdict, e.Receipt) == nil
}
