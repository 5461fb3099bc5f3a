// Package slots bounds how many reads of one kind run at once, and so the memory that they take together.
package slots

import (
	"errors"
	"net/http"
	"time"
)

const (
	// patience is how long a read waits for its turn.
	patience = 3 * time.Second
	// mostWaiting keeps waiting reads from using up the requests that the server takes at once.
	mostWaiting = 64
	// longestHold ends the answer to a caller who does not take it.
	longestHold = 45 * time.Second
)

// ErrBusy is a read that found no free slot.
var ErrBusy = errors.New("too many reads of this kind are running; try again in a moment")

// Pool is the slots for one kind of read.
type Pool struct{ running, admitted chan struct{} }

// New returns a pool that runs so many reads at once.
func New(size int) *Pool {
	return &Pool{running: make(chan struct{}, size), admitted: make(chan struct{}, size+mostWaiting)}
}

// Take waits briefly for a slot, or gives ErrBusy. Release it once the answer is written.
func (p *Pool) Take(w http.ResponseWriter, r *http.Request) (release func(), err error) {
	select {
	case p.admitted <- struct{}{}:
	default:
		return nil, ErrBusy
	}
	select {
	case p.running <- struct{}{}:
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestHold)) // fails only with no connection
		return func() { <-p.running; <-p.admitted }, nil
	case <-time.After(patience):
	case <-r.Context().Done():
	}
	<-p.admitted
	return nil, ErrBusy
}
