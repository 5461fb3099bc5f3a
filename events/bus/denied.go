package bus

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go"
)

// explainDenied replaces a timeout with its cause, if the server has refused this login the subject or its replies.
// The server tells the connection of that, and leaves the request unanswered.
func (b *Bus) explainDenied(err error, subject string) error {
	if !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, nats.ErrTimeout) {
		return err
	}
	last := b.conn.LastError()
	if !errors.Is(last, nats.ErrPermissionViolation) {
		return err
	}
	if !strings.Contains(last.Error(), subject+`"`) && !strings.Contains(last.Error(), `Subscription to "_INBOX`) {
		return err // it was about something else
	}
	return fmt.Errorf("this NATS login lacks a right (%w); grant it, or use a login that has it", last)
}
