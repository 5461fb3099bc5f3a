package gate

import (
	"errors"
	"fmt"

	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/state"
)

// newerFacts is a newer format on the bus which, unlike one in the store, cannot be rebuilt.
type newerFacts struct{ error }

func (n newerFacts) Unwrap() error { return n.error }

func newerOnBus(what string, err error) error { return newerFacts{fmt.Errorf("%s was %w", what, err)} }

// haltOn stops the worker if an error shows stored data that it cannot read, and reports whether it did.
// Trying again would not help, and a worker that leaves lets a newer one take its partitions.
func (g *Gate) haltOn(err error) bool {
	switch {
	case errors.As(err, new(newerFacts)):
		err = fmt.Errorf("%w; run that version or a later one", err)
	case errors.Is(err, state.ErrNewer):
		err = fmt.Errorf("state was %w; run that version or a later one. To go back to this one, stop every worker and "+
			"delete the namespace's Redis keys, or state.db; they are rebuilt from the streams", err)
	case !errors.Is(err, bus.ErrUnreadableControl):
		return false
	}
	select {
	case g.halted <- err:
	default: // one reason is enough
	}
	return true
}
