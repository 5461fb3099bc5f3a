package api

import "sync"

// pool shares out requests or bytes. Its last part is only for callers that
// hold little, so that one busy lane cannot shut another out.
type pool struct {
	common  int // what any one caller may use up
	reserve int // what is left after that
	little  int // the most that a caller may hold and still use the reserve

	mu   sync.Mutex
	used int
	held map[string]int
}

// take never waits. If it succeeds, the caller must call give.
func (p *pool) take(caller string, amount int) (give func(), ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	limit := p.common
	if p.held[caller]+amount <= p.little {
		limit += p.reserve
	}
	if p.used+amount > limit {
		return nil, false
	}
	p.add(caller, amount)
	return sync.OnceFunc(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.add(caller, -amount)
	}), true
}

func (p *pool) add(caller string, amount int) {
	if p.held == nil {
		p.held = map[string]int{}
	}
	p.used += amount
	p.held[caller] += amount
}

// limits keeps each sort of work to a pool of its own, so that none can crowd out an opt-out.
type limits struct {
	uploads, waits, reads pool // requests
	mediumBodies          pool // bytes, of bodies up to the size of an event
	largeBodies           pool // bytes
	// largeTurns is for checking and storing large bodies, which takes as much
	// memory again, and puts them ahead of small events on the way to the bus.
	largeTurns chan struct{}
}

func newLimits() *limits {
	const requests, spare, few = 1024, 256, 16
	return &limits{
		uploads:      pool{common: requests, reserve: spare, little: few},
		waits:        pool{common: requests, reserve: spare, little: few},
		reads:        pool{common: requests, reserve: spare, little: few},
		mediumBodies: pool{common: 16 << 20, reserve: 4 << 20, little: 1 << 20},
		largeBodies:  pool{common: 48 << 20, reserve: 16 << 20, little: 16 << 20},
		largeTurns:   make(chan struct{}, 1),
	}
}
