package decide

import "github.com/tacet-gate/tacet/events"

var declaredClasses = map[events.Silence]events.Class{
	events.SilenceNothingNew:     events.ClassNothingNew,
	events.SilenceBelowThreshold: events.ClassBelowThreshold,
	events.SilenceWait:           events.ClassWait,
	events.SilenceNotAddressed:   events.ClassNotOurs,
	events.SilenceFailed:         events.ClassFailed,
}

func declared(c *trial) *finding {
	if why := c.draft.Silence; why != "" {
		sentence := "The lane chose silence (" + string(why) + ")"
		if note := c.quote(c.draft.Note); note != "" {
			sentence += ", noting " + note
		}
		return &finding{why: sentence + ".", class: declaredClasses[why]}
	}
	// A timer's text beside a token is its summary of why it has nothing to say.
	if c.reading.Token && (c.isBlank() || c.draft.Kind.IsTimer() && !c.reading.Blank) {
		return found("The lane chose silence with a token or a note to itself.")
	}
	return nil
}
