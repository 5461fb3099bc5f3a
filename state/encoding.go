package state

import (
	"time"

	"github.com/tacet-gate/tacet/events"
)

// Format versions. A change to a layout below needs a new version, a way to
// read the old one, and a fixture in testdata.
const (
	threadFormat     = 2
	recordFormat     = 1
	checkpointFormat = 1
	outputFormat     = 1
)

// Encode returns the thread's stored form.
func (t *Thread) Encode() []byte {
	return t.Append(make([]byte, 0, 256+8*len(t.Seen)+96*len(t.Inbounds)+192*len(t.Sends)))
}

// Append is Encode, onto a buffer.
func (t *Thread) Append(buffer []byte) []byte {
	return seal(buffer, threadFormat, func(c *codec) { c.thread(t) })
}

// Clear empties a thread, and keeps its lists' memory for the next.
func (t *Thread) Clear() {
	*t = Thread{Seen: t.Seen[:0], Inbounds: t.Inbounds[:0], Sends: t.Sends[:0], SendTimes: t.SendTimes[:0], Concerns: t.Concerns[:0]}
}

// Decode is DecodeThread, in place of what the thread held.
func (t *Thread) Decode(value []byte) error {
	t.Clear()
	return unseal(value, threadFormat, func(c *codec) { c.thread(t) })
}

// DecodeThread reads a stored thread. Its errors wrap ErrCorrupt or ErrNewer.
func DecodeThread(value []byte) (*Thread, error) {
	t := &Thread{}
	if err := t.Decode(value); err != nil {
		return nil, err
	}
	return t, nil
}

// Encode returns the record's stored form.
func (r *Record) Encode() []byte {
	return seal(make([]byte, 0, 128), recordFormat, func(c *codec) { c.record(r) })
}

// DecodeRecord reads stored facts. Its errors wrap ErrCorrupt or ErrNewer.
func DecodeRecord(value []byte) (*Record, error) {
	r := &Record{}
	if err := unseal(value, recordFormat, func(c *codec) { c.record(r) }); err != nil {
		return nil, err
	}
	return r, nil
}

// RecordThread reads the name from a record that may be damaged, so it may be wrong or empty.
func RecordThread(value []byte) (thread string) {
	if len(value) > 0 {
		text(&codec{reading: true, in: string(value[1:])}, &thread)
	}
	return thread
}

// Encode returns the output's stored form.
func (o *Output) Encode() []byte {
	return seal(make([]byte, 0, 128), outputFormat, func(c *codec) { c.output(o) })
}

// DecodeOutput reads a stored output. Its errors wrap ErrCorrupt or ErrNewer.
func DecodeOutput(value []byte) (*Output, error) {
	o := &Output{}
	if err := unseal(value, outputFormat, func(c *codec) { c.output(o) }); err != nil {
		return nil, err
	}
	return o, nil
}

// EncodeCheckpoint returns a checkpoint's stored form, which is empty for none.
func EncodeCheckpoint(p events.Position) []byte {
	if p.StoredAt.IsZero() {
		return nil
	}
	return seal(make([]byte, 0, 24), checkpointFormat, func(c *codec) { c.position(&p) })
}

// DecodeCheckpoint reads a stored checkpoint. Its errors wrap ErrCorrupt or ErrNewer.
func DecodeCheckpoint(value []byte) (events.Position, error) {
	var p events.Position
	if len(value) == 0 {
		return p, nil
	}
	err := unseal(value, checkpointFormat, func(c *codec) { c.position(&p) })
	return p, err
}

func (c *codec) thread(t *Thread) {
	rebuilding, parked := t.Later != nil, t.Parked != nil
	c.flags(&t.Live, &t.Spoke, &t.Unknown, &rebuilding, &parked)
	for _, moment := range [...]*time.Time{&t.Clock, &t.Active, &t.LastMessage, &t.Handoff, &t.LastTimer} {
		c.time(moment)
	}
	for _, mark := range [...]*Mark{&t.Asked, &t.Upset, &t.Declined, &t.Staff} {
		c.mark(mark)
	}
	c.uint(&t.Turn)
	text(c, &t.Channel)
	small(c, &t.Timers)
	small(c, &t.Stale)
	small(c, &t.Farewells)
	list(c, &t.Seen, (*codec).hash)
	list(c, &t.Inbounds, (*codec).inbound)
	list(c, &t.Sends, (*codec).send)
	list(c, &t.SendTimes, (*codec).time)
	list(c, &t.Concerns, (*codec).concern)
	c.facts(&t.Facts)
	optional(c, rebuilding, &t.Later, (*codec).record)
	optional(c, parked, &t.Parked, (*codec).parked)
	if c.version >= 2 {
		c.time(&t.WasLive)
		list(c, &t.Offers, (*codec).offer)
		list(c, &t.Quotable, (*codec).hash)
	}
}

func (c *codec) offer(o *Offer) {
	c.hash(&o.Word)
	text(c, &o.Channel)
	c.uint(&o.Turn)
}

func (c *codec) parked(p *Parked) {
	text(c, &p.ID)
	text(c, &p.Source)
	text(c, &p.Event)
	c.position(&p.Position)
	c.time(&p.Due)
	c.uint(&p.Turn)
}

func (c *codec) mark(m *Mark) {
	if c.time(&m.At); !m.At.IsZero() {
		text(c, &m.ID)
		c.uint(&m.Turn)
	}
}

func (c *codec) inbound(m *Inbound) {
	c.mark(&m.Mark)
	c.flags(&m.Owed, &m.Backlog, &m.Machine, &m.Uncertain, &m.Question, &m.Danger, &m.Farewell, &m.Corrected, &m.Told, &m.Swift)
	small(c, &m.Class)
	text(c, &m.Gist)
	c.uint(&m.AnsweredBy)
	c.uint(&m.Sequence)
	if c.version >= 2 {
		text(c, &m.Channel)
	}
}

func (c *codec) send(s *Send) {
	c.mark(&s.Mark)
	c.flags(&s.Human, &s.Progress)
	text(c, &s.Lane)
	text(c, &s.Kind)
	text(c, &s.Essential)
	text(c, &s.Channel)
	text(c, &s.Text)
	text(c, &s.Gist)
	small(c, &s.Asks)
	text(c, &s.Receipt)
	c.uint(&s.Through)
	text(c, &s.Awaits)
	if c.version < 2 {
		if s.Essential == events.EssentialCode { // format 1 kept a code's words
			s.Text, s.Gist = events.HiddenCode, ""
		}
		return
	}
	text(c, &s.ThroughOn)
	c.uint(&s.To)
	c.uint(&s.Occurrence)
	small(c, &s.Part.Number)
	small(c, &s.Part.Of)
	c.uint(&s.Continues)
}

func (c *codec) concern(n *Concern) {
	text(c, &n.Kind)
	small(c, &n.Stage)
	c.time(&n.At)
	c.uint(&n.About)
	text(c, &n.Cause)
	c.time(&n.CauseAt)
	text(c, &n.Detail)
	text(c, &n.Field)
}

func (c *codec) record(r *Record) {
	text(c, &r.Thread)
	c.position(&r.AsOf)
	c.facts(&r.Facts)
}

func (c *codec) output(o *Output) {
	text(c, &o.Thread)
	text(c, &o.Key)
	c.position(&o.Cause)
}

func (c *codec) position(p *events.Position) {
	c.uint(&p.Sequence)
	nanoseconds := uint64(p.StoredAt.UnixNano())
	if c.uint(&nanoseconds); c.reading {
		p.StoredAt = time.Unix(0, int64(nanoseconds)).UTC()
	}
}

func (c *codec) facts(f *Facts) {
	list(c, &f.Consents, (*codec).consent)
	list(c, &f.Promises, (*codec).promise)
	c.origin(&f.Owner.Origin)
	text(c, &f.Owner.Status)
	text(c, &f.Owner.Name)
	c.time(&f.HeldAt)
}

func (c *codec) origin(o *Origin) {
	text(c, &o.By)
	c.time(&o.At)
	c.time(&o.Stored)
}

func (c *codec) consent(n *Consent) {
	c.origin(&n.Origin)
	text(c, &n.Channel)
	// Builds that know only the first two flags pass over the rest, so these need no new format.
	c.flags(&n.Out, &n.Confirmed, &n.ByPerson, &n.ByEvent, &n.Named, &n.Bare, &n.Halt)
}

func (c *codec) promise(p *Promise) {
	c.origin(&p.Origin)
	text(c, &p.ID)
	text(c, &p.Name)
	text(c, &p.About)
	c.time(&p.Due)
	c.flags(&p.Open, &p.Implied, &p.Overdue)
}
