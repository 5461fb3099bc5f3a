package wire

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/tacet-gate/tacet/events"
)

// readData decodes and checks an event's data, by its type.
func (in *Input) readData(data []byte) {
	if in.Fault != nil {
		return
	}
	switch in.Type {
	case events.TypeDraft:
		in.Draft = decode[events.Draft](in, data)
		in.checkDraft(in.Draft)
		if in.Fault != nil && isMarkedAsCode(data) {
			in.Draft.Essential = events.EssentialCode // decoding may have stopped before it
		}
	case events.TypeInbound:
		in.Inbound = decode[events.Inbound](in, data)
		in.checkInbound(in.Inbound)
	case events.TypeSent:
		in.Sent = decode[events.Sent](in, data)
		in.checkSent(in.Sent)
	case events.TypeReceipt:
		in.Receipt = decode[events.Receipt](in, data)
		in.name("data.draft", attribute{value: in.Receipt.Draft})
		required(in, "data.status", in.Receipt.Status, events.ReceiptConfirmed, events.ReceiptFailed, events.ReceiptUnknown, events.ReceiptUnclaimed)
	case events.TypeOwner:
		in.Owner = decode[events.Owner](in, data)
		required(in, "data.status", in.Owner.Status, events.OwnerBot, events.OwnerEscalated, events.OwnerHuman)
	case events.TypePromise:
		in.Promise = decode[events.Promise](in, data)
		in.name("data.promise", attribute{value: in.Promise.Promise})
		required(in, "data.status", in.Promise.Status, events.PromiseOpen, events.PromiseClosed)
		in.Promise.DueAt = tame(in.Promise.DueAt)
	case events.TypeConsent:
		in.Consent = decode[events.Consent](in, data)
		required(in, "data.status", in.Consent.Status, events.ConsentIn, events.ConsentOut)
		in.checkChannel(in.Consent.Channel)
	case events.TypeAck:
		in.Ack = decode[events.Ack](in, data)
		optional(in, "data.kind", in.Ack.Kind, events.AttentionKinds()...)
		in.checkLength("data.cause", in.Ack.Cause, events.MaxNameBytes)
	case events.TypeOpinion:
		in.Opinion = decode[events.Opinion](in, data)
		in.name("data.draft", attribute{value: in.Opinion.Draft})
		optional(in, "data.verdict", in.Opinion.Verdict, events.OutcomeDeliver, events.OutcomeSilence)
	case events.TypePolicy:
		in.readPolicy(data)
	case events.TypePause:
		in.Pause = decode[events.Pause](in, data)
		required(in, "data.status", in.Pause.Status, events.Paused, events.Resumed)
		in.checkLength("data.lane", in.Pause.Lane, events.MaxNameBytes)
		in.checkChannel(in.Pause.Channel)
	case events.TypeTick:
	default:
		in.fail("type", fmt.Sprintf("is %s; use one such as %s or %s", quote(string(in.Type)), events.TypeDraft, events.TypeInbound))
	}
}

// decode returns what could be read, even after a fault.
func decode[T any](in *Input, data []byte) *T {
	value := new(T)
	if len(bytes.TrimSpace(data)) == 0 {
		if in.Type != events.TypeAck {
			in.fail("data", isRequired)
		}
	} else if err := json.Unmarshal(data, value, lenient); err != nil {
		in.failJSON("data", err)
	}
	return value
}

// readPolicy tells a missing text from an empty one, which resets the policy.
func (in *Input) readPolicy(data []byte) {
	in.Policy = decode[events.Policy](in, data)
	type presence struct {
		YAML *string `json:"yaml"`
	}
	if decode[presence](in, data).YAML == nil {
		in.fail("data.yaml", isRequired)
	}
}

func (in *Input) checkSent(s *events.Sent) {
	required(in, "data.author", s.Author, events.AuthorHuman, events.AuthorMachine)
	optional(in, "data.kind", s.Kind, events.KindReply, events.KindFollowup, events.KindHeartbeat, events.KindNotice)
	in.checkChannel(s.Channel)
	if s.Essential == events.EssentialCode {
		s.Text = events.HiddenCode // it has been sent, so nobody needs it
	}
}

func (in *Input) checkDraft(d *events.Draft) {
	if !required(in, "data.kind", d.Kind, events.KindReply, events.KindFollowup, events.KindHeartbeat, events.KindNotice) {
		d.Kind = ""
	}
	optional(in, "data.essential", d.Essential,
		events.EssentialCode, events.EssentialSafety, events.EssentialHandoff, events.EssentialOptOutConfirmation)
	optional(in, "data.silence", d.Silence, events.SilenceNothingNew, events.SilenceBelowThreshold,
		events.SilenceWait, events.SilenceNotAddressed, events.SilenceFailed)
	in.checkChannel(d.Channel)
	in.checkLength("data.in_reply_to", d.InReplyTo, events.MaxNameBytes)
	if d.Part != (events.Part{}) && !d.Part.Valid() {
		in.fail("data.part", fmt.Sprintf("is number %d of %d; use a number from 1 up to `of`, and at most %d parts", d.Part.Number, d.Part.Of, events.MaxParts))
	}
	d.ScheduledAt, d.ExpiresAt = tame(d.ScheduledAt), tame(d.ExpiresAt)
}

func isMarkedAsCode(data []byte) bool {
	for name, value := range looseMembers(data) {
		if name == "essential" && strings.EqualFold(looseText(value), string(events.EssentialCode)) {
			return true
		}
	}
	return false
}

func (in *Input) checkInbound(m *events.Inbound) {
	optional(in, "data.author", m.Author, events.AuthorHuman, events.AuthorMachine)
	in.checkChannel(m.Channel)
}

func (in *Input) checkChannel(channel string) {
	in.checkLength("data.channel", channel, events.MaxChannelBytes)
}

func (in *Input) checkLength(field, value string, limit int) {
	if len(value) > limit {
		in.fail(field, tooLong(len(value), limit))
	}
}

func optional[T ~string](in *Input, field string, value T, allowed ...T) {
	if value != "" {
		required(in, field, value, allowed...)
	}
}

func required[T ~string](in *Input, field string, value T, allowed ...T) bool {
	if slices.Contains(allowed, value) {
		return true
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	problem := isRequired
	if value != "" {
		problem = "is " + quote(string(value))
	}
	last := len(names) - 1
	in.fail(field, fmt.Sprintf("%s; use %s or %s", problem, strings.Join(names[:last], ", "), names[last]))
	return false
}
