package sweep

import (
	"cmp"

	"github.com/tacet-gate/tacet/events"
)

// meanings describe a withheld message to a reader who has not seen the rules.
var meanings = map[events.Reason]string{
	events.ReasonDeclared:     "A “say nothing” signal in place of a message",
	events.ReasonEmpty:        "An empty message",
	events.ReasonFallback:     "An error message in place of an answer",
	events.ReasonOptedOut:     "Sent after the person opted out",
	events.ReasonExpired:      "Past its own deadline",
	events.ReasonRateCap:      "Too many messages in a row",
	events.ReasonBacklog:      "A reply to history",
	events.ReasonFirstSight:   "A reply or follow-up with nothing before it",
	events.ReasonForbidden:    "Against a hard rule",
	events.ReasonHumanOwned:   "Talking over staff",
	events.ReasonEcho:         "A reply to our own words",
	events.ReasonAutoReply:    "A reply to an auto-reply",
	events.ReasonNotAddressed: "A reply to talk among others",
	events.ReasonLoop:         "Going round with nothing new",
	events.ReasonSuperseded:   "Overtaken by a newer message",
	events.ReasonCloser:       "A reply to thanks or a goodbye",
	events.ReasonReaction:     "A reply to a reaction",
	events.ReasonWait:         "A reply to “one sec”",
	events.ReasonRepeat:       "Already said",
	events.ReasonDeclined:     "A follow-up after “not interested”",
	events.ReasonAwaitingTeam: "A follow-up while the person waits for us",
	events.ReasonRestraint:    "A follow-up to someone upset",
	events.ReasonUnanswered:   "Yet another follow-up with no response",
	events.ReasonFiller:       "A check-in with nothing concrete",
	events.ReasonTooSoon:      "A follow-up in a live conversation",
	events.ReasonQuietHours:   "Sent in quiet hours",
}

func meaningOf(reason events.Reason) string { return cmp.Or(meanings[reason], string(reason)) }
