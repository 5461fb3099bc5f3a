package decide

import (
	"strconv"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/state"
)

// announce builds an attention event. Its key comes only from its cause, so a
// rebuild that raises it again meets the fence.
func announce(thread string, c *state.Concern, status events.AttentionStatus, at time.Time, explanation string) wire.Output {
	// No lane's name is invalid UTF-8, so this key is never a draft's.
	source := "\xff" + string(c.Kind) + " " + string(status) + " " + strconv.FormatInt(c.CauseAt.UnixMilli(), 10)
	return wire.Output{
		Type: events.TypeAttention, Key: events.Key(thread, source, c.Cause), Thread: thread, Time: at,
		Attention: &events.Attention{
			Kind: c.Kind, Status: status, Severity: c.Kind.Severity(),
			Cause: c.Cause, Explanation: explanation, Field: c.Field,
		},
	}
}

// Gap reports input that was lost before it was judged. Partitions that name
// the same cause share one event.
func Gap(cause, detail string, at time.Time) wire.Output {
	c := state.Concern{Kind: events.AttentionGap, Cause: cause, Detail: detail}
	return announce(wire.GateThread, &c, events.AttentionOpen, at, explain(&c))
}

var openings = map[events.AttentionKind]string{
	events.AttentionQuestionUnanswered: "A message needs an answer and has none",
	events.AttentionSafety:             "The person wrote of danger",
	events.AttentionWantsHuman:         "The person asked for a human",
	events.AttentionOptOut:             "Check whether the person has opted out",
	events.AttentionErasureRequest:     "The person asked us to erase their data",
	events.AttentionPromiseUnbacked:    "We promised to come back, and no promise or escalation was open",
	events.AttentionPromiseOverdue:     "A promise is overdue",
	events.AttentionSendFailed:         "A message could not be sent",
	events.AttentionSendUnknown:        "Nobody knows whether a message was sent",
	events.AttentionLaneFailed:         "A lane failed to write its message",
	events.AttentionLoop:               "The thread is going round with nothing new, so replies are withheld",
	events.AttentionCapReached:         "The thread reached a cap on sends, so drafts are withheld",
	events.AttentionStateUnknown:       "The thread's state was lost, so drafts are withheld until this is acknowledged",
	events.AttentionInvalidEvent:       "An event cannot be read",
	events.AttentionGap:                "The bus has lost events",
}

func explain(c *state.Concern) string {
	sentence := openings[c.Kind]
	if c.Detail != "" {
		sentence += ": " + c.Detail
	}
	if strings.HasSuffix(sentence, "”") {
		return sentence
	}
	return sentence + "."
}

// quoted is a message's start, for an explanation, or "" if it has no text.
func quoted(text string) string {
	if text = excerpt(text); text == "" {
		return ""
	}
	return "“" + text + "”"
}
