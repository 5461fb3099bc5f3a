package decide

import (
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/read"
)

// alert tells the team of what cannot wait for a lane's reply.
func (s *Step) alert(data *events.Inbound, reading *read.Inbound) {
	raise := func(kind events.AttentionKind, lead string) {
		words := data.Text
		if words == "" || reading.Quotable != 0 {
			words = strings.TrimSuffix(data.Subject+": "+excerpt(words), ": ")
		}
		s.raise(s.concern(kind, 0, strings.TrimSpace(lead+" "+quoted(words))))
	}
	if reading.Danger {
		raise(events.AttentionSafety, "")
	}
	if reading.WantsHuman {
		raise(events.AttentionWantsHuman, "")
	}
	if reading.Erasure {
		raise(events.AttentionErasureRequest, "")
	}
	switch reading.Consent {
	case read.OptOutInferred:
		raise(events.AttentionOptOut, "the gate took this for an opt-out, which a consent event with a name can undo")
	case read.OptOutInDoubt:
		raise(events.AttentionOptOut, "the gate cannot tell, and has recorded no opt-out, from")
	default:
	}
}

// salvage heeds what could be read of a bad event. It never opts anyone in, since its time or channel may be wrong.
func (s *Step) salvage() {
	in := s.in
	// It is not marked under its own id, so that the corrected event counts.
	if !in.Salvaged || !s.firstTimeSeen(^hashOfEvent(in.Source, in.ID)) {
		return
	}
	if in.Consent != nil {
		s.foldConsent(in.Consent)
		return
	}
	s.foldInbound(in.Inbound)
	for _, text := range in.Excerpts {
		part := &events.Inbound{Channel: in.Inbound.Channel, Text: text}
		reading := s.readInbound(part, channelKey(s.channelOf(part.Channel)))
		s.hearConsent(part, &reading)
		s.alert(part, &reading)
	}
}
