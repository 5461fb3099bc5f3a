package console

import "github.com/tacet-gate/tacet/cmd/tacet/internal/slots"

// The pages share the process's memory with the gate. Each kind has slots of its
// own, so that a crowd on the ledger keeps nobody from the queue.
var (
	overviewSlots = slots.New(4)
	queueSlots    = slots.New(4)
	ledgerSlots   = slots.New(2)
	threadSlots   = slots.New(2)
	actionSlots   = slots.New(4)
)

// limited runs a handler when a slot is free, or refuses it.
func limited(pool *slots.Pool, handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		release, err := pool.Take(v.w, v.Request)
		if err != nil {
			v.w.Header().Set("Retry-After", "1")
			return err
		}
		defer release()
		return handle(v)
	}
}
