package audit

import (
	"hash/maphash"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// receiptTally matches receipts to deliveries, of which it keeps only a hash.
type receiptTally struct {
	seed      maphash.Seed
	delivered int
	status    map[uint64]events.ReceiptStatus
}

func newReceiptTally() *receiptTally {
	return &receiptTally{seed: maphash.MakeSeed(), status: map[uint64]events.ReceiptStatus{}}
}

func (t *receiptTally) hash(thread, draft string) uint64 {
	return maphash.Comparable(t.seed, [2]string{thread, draft})
}

func (t *receiptTally) expect(out wire.Output) {
	if out.Delivers() {
		t.delivered++
		t.status[t.hash(out.Thread, out.Verdict.Draft.ID)] = ""
	}
}

func (t *receiptTally) add(in *wire.Input) {
	if in.Receipt == nil {
		return
	}
	hash := t.hash(in.Thread, in.Receipt.Draft)
	if status, expected := t.status[hash]; expected && in.Receipt.Status.Outranks(status) {
		t.status[hash] = in.Receipt.Status
	}
}

func (t *receiptTally) report() Deliveries {
	count := map[events.ReceiptStatus]int{}
	for _, status := range t.status {
		count[status]++
	}
	confirmed, failed, unknown := count[events.ReceiptConfirmed], count[events.ReceiptFailed], count[events.ReceiptUnknown]
	d := Deliveries{Total: t.delivered, NoReceipt: t.delivered - confirmed - failed - unknown}
	switch d.NoReceipt {
	case d.Total:
		if d.Explanation = "No receipt came for any of them. Have the sender publish receipts."; d.Total == 0 {
			d.Explanation = "Nothing was delivered."
		}
		return d
	case 0:
		d.Explanation = "Every delivery has a receipt."
	default:
		d.Explanation = "A delivery with no receipt may or may not have been sent."
	}
	d.Confirmed, d.Failed, d.Unknown = known(confirmed), known(failed), known(unknown)
	return d
}
