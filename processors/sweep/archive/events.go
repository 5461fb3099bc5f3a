package archive

import (
	"cmp"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
)

// addEvent keeps one of Tacet's input events as its line, which is smaller than its parsed form.
func (j *jsonFile) addEvent(line int, value []byte) error {
	j.source.TellsStaff = true
	in := wire.FromLine(value, line)
	switch in.Type {
	case events.TypeDeliver, events.TypeSilence, events.TypeAttention, events.TypeTick, events.TypeOpinion:
		j.source.skip(line, "written by the gate: a verdict, an attention event, a tick or an opinion")
		return nil
	case events.TypePolicy, events.TypePause:
		j.source.skip(line, "a policy or a pause; the sweep goes by --policy")
		return nil
	}
	if fault := in.Refusal(); fault != nil {
		j.source.unreadable(line, "an invalid event", fault.Error())
		return nil // it is counted, and the file goes on
	}
	if at := cmp.Or(in.Time, in.Position.StoredAt); !at.IsZero() {
		j.lastEvent = at.UnixMilli()
	}
	m := &Message{
		Line: int32(line), Role: Happening, Event: string(value), thread: j.parties.exactly(in.Thread),
		millis: j.lastEvent, hasClock: j.lastEvent != 0, id: hashID(in.Source + "\x00" + in.ID),
	}
	switch {
	case in.Inbound != nil:
		m.Role, m.Text, m.HasMedia = Person, in.Inbound.Text, len(in.Inbound.Media) > 0
	case in.Draft != nil:
		m.Role, m.Text, m.HasMedia, m.Kind = Bot, in.Draft.Text, len(in.Draft.Media) > 0, in.Draft.Kind
		m.id++ // the gate keeps the ids of drafts apart from the rest
	case in.Sent != nil && in.Sent.Author == events.AuthorHuman:
		m.Role, m.Text = Staff, in.Sent.Text
	case in.Sent != nil:
		m.Role, m.Text = Bot, in.Sent.Text
	}
	// Most texts stand in their line unescaped, and need no second copy.
	if at := strings.Index(m.Event, m.Text); at >= 0 {
		m.Text = m.Event[at : at+len(m.Text)]
	}
	m.lane = label(in.Source)
	return j.keep(m)
}
