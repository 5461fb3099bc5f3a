package events

import "slices"

// ReceiptStatus is what became of a delivered draft.
type ReceiptStatus string

// The outcomes of a send. Failed outranks confirmed, which outranks unknown, which outranks unclaimed.
const (
	// ReceiptUnclaimed is the gate's own word that no sender has taken the delivery. One still may.
	ReceiptUnclaimed ReceiptStatus = "unclaimed"
	ReceiptUnknown   ReceiptStatus = "unknown"
	ReceiptConfirmed ReceiptStatus = "confirmed"
	ReceiptFailed    ReceiptStatus = "failed"
)

// Outranks reports whether s stands over another status, whichever came first.
func (s ReceiptStatus) Outranks(other ReceiptStatus) bool {
	ranks := []ReceiptStatus{ReceiptUnclaimed, ReceiptUnknown, ReceiptConfirmed, ReceiptFailed}
	return slices.Index(ranks, s) > slices.Index(ranks, other)
}

// Receipt is a sender's report on a delivered draft.
type Receipt struct {
	Draft string `json:"draft"` // the draft's id
	// Source is the draft's lane. It matters when two lanes use one id on a thread.
	Source     string        `json:"source,omitzero"`
	Status     ReceiptStatus `json:"status"`
	ProviderID string        `json:"provider_id,omitzero"`
	Detail     string        `json:"detail,omitzero"`
}
