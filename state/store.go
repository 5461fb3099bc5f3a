package state

import (
	"context"
	"errors"
	"time"

	"github.com/tacet-gate/tacet/events"
)

var (
	// ErrMoved means that a checkpoint is not where the caller left it: another
	// worker committed, or the store was emptied or restored.
	ErrMoved = errors.New("the checkpoint moved")
	// ErrUnfit means that the store answers but must not be used as it is set up.
	ErrUnfit = errors.New("the store cannot be used")
)

// Store keeps, for each partition, its threads and the checkpoint: the place in
// the input stream that they reflect. A partition that is new has the zero
// checkpoint. One that is damaged gives ErrCorrupt until it is Reset.
type Store interface {
	// Load reads the checkpoint and the threads at one instant. The value of a
	// thread that is not stored is nil.
	Load(ctx context.Context, partition int, threads []string) (events.Position, [][]byte, error)
	// Commit makes all the writes and moves the checkpoint, or gives ErrMoved
	// and does nothing.
	Commit(ctx context.Context, partition int, from, to events.Position, writes []Write) error
	// Due lists up to limit threads whose Wake has come, earliest first.
	Due(ctx context.Context, partition int, now time.Time, limit int) ([]string, error)
	// Reset forgets a partition.
	Reset(ctx context.Context, partition int) error
	// Check returns why the store cannot be used now, or nil.
	Check(ctx context.Context) error
	Close() error
}

// Linker is a store that would know at once, without being asked, if its server had stopped.
type Linker interface {
	Linked() bool
}

// Output names an event that a partition wrote, so that its loss can be noticed.
type Output struct {
	Thread, Key string
	Cause       events.Position // in the input
}

// Write stores or deletes one thread.
type Write struct {
	Thread string
	Value  []byte    // nil deletes the thread
	Wake   time.Time // when the thread next needs looking at
}
