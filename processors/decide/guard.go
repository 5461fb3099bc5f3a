package decide

import (
	"fmt"

	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/read"
)

// guardReader makes a panic of the reader the event's fault. Anyone can text us,
// and every worker would meet the same event in turn. The reader changes no state.
func (s *Step) guardReader() {
	if cause := recover(); cause != nil && s.in.Fault == nil {
		broken := *s.in
		broken.Fault = &wire.Fault{Field: "data.text", Cause: fmt.Sprintf("made the gate's reader fail (%s)", excerpt(fmt.Sprint(cause)))}
		s.in = &broken
	}
}

func (s *Step) readOurs(message read.Outbound) read.Draft {
	defer s.guardReader()
	return s.policy.Reader.Draft(message)
}

// readTheirs gives, if the reader fails, a message that needs an answer.
func (s *Step) readTheirs(message read.Message, channel string) read.Inbound {
	defer s.guardReader()
	return s.policy.Reader.Inbound(message, s.readingContext(channel))
}
