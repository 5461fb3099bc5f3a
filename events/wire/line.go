package wire

import (
	"cmp"
	"strconv"

	"github.com/tacet-gate/tacet/events"
)

// FromLine reads a structured CloudEvent from a file. Its Position holds only
// its clock: recordedtime, else time, else zero.
func FromLine(line []byte, number int) *Input {
	in := &Input{}
	e := scanEnvelope(line)
	in.checkBytes("", line)
	if e.broken != nil {
		in.failJSON("", e.broken)
	}
	in.readAttributes(e)
	if !in.IsControl() {
		in.Thread = cmp.Or(in.name("subject", e.subject), GateThread)
	}
	in.Position.StoredAt = cmp.Or(in.moment("recordedtime", e.recordedTime), in.Time)
	in.readData(e.data)
	if in.Fault != nil && (in.Type == "" || speaksForPerson(in.Type)) {
		in.salvageLine(scanLoosely(line))
	}

	in.Source = cmp.Or(in.Source, bareSource)
	if in.ID == "" {
		in.ID = "line-" + strconv.Itoa(number)
	}
	return in
}

func (in *Input) salvageLine(e *envelope) {
	thread := in.name("subject", e.subject)
	if eventType := events.Type(e.eventType.value); thread != "" && speaksForPerson(eventType) {
		in.Type, in.Thread = eventType, thread
		in.salvageEvent(e)
		in.Position.StoredAt = cmp.Or(in.moment("recordedtime", e.recordedTime), in.Time)
	}
}
