package wire

import (
	"cmp"
	"strconv"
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

	in.Source = cmp.Or(in.Source, bareSource)
	if in.ID == "" {
		in.ID = "line-" + strconv.Itoa(number)
	}
	return in
}
