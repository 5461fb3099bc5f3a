package events

// Reason is why a draft was delivered or silenced.
type Reason string

// Reasons for silence, in the order in which the rules are tried.
const (
	ReasonInvalid      Reason = "invalid"
	ReasonObserved     Reason = "observed"
	ReasonDeclared     Reason = "declared"
	ReasonEmpty        Reason = "empty"
	ReasonFallback     Reason = "fallback"
	ReasonOptedOut     Reason = "opted_out"
	ReasonPaused       Reason = "paused"
	ReasonExpired      Reason = "expired"
	ReasonRateCap      Reason = "rate_cap"
	ReasonStateUnknown Reason = "state_unknown"
	ReasonBacklog      Reason = "backlog"
	ReasonFirstSight   Reason = "first_sight"
	ReasonForbidden    Reason = "forbidden"
	ReasonHumanOwned   Reason = "human_owned"
	ReasonEcho         Reason = "echo"
	ReasonAutoReply    Reason = "auto_reply"
	ReasonNotAddressed Reason = "not_addressed"
	ReasonLoop         Reason = "loop"
	ReasonSuperseded   Reason = "superseded"
	ReasonCloser       Reason = "closer"
	ReasonReaction     Reason = "reaction"
	ReasonWait         Reason = "wait"
	ReasonRepeat       Reason = "repeat"
	ReasonDeclined     Reason = "declined"
	ReasonAwaitingTeam Reason = "awaiting_team"
	ReasonRestraint    Reason = "restraint"
	ReasonUnanswered   Reason = "unanswered"
	ReasonFiller       Reason = "filler"
	ReasonTooSoon      Reason = "too_soon"
	ReasonQuietHours   Reason = "quiet_hours"
	ReasonJudge        Reason = "judge"
)

// Reasons for delivery.
const (
	ReasonEssential   Reason = "essential"
	ReasonApproved    Reason = "approved"
	ReasonDanger      Reason = "danger"       // the first reply to a message about danger
	ReasonAnswer      Reason = "answer"       // a message was waiting for it
	ReasonNews        Reason = "news"         // nothing was waiting, but it adds something
	ReasonCourtesy    Reason = "courtesy"     // the one "you're welcome" that a policy may allow
	ReasonDue         Reason = "due"          // a timer that nothing stood against
	ReasonNotice      Reason = "notice"       // a notice that nothing stood against
	ReasonNoObjection Reason = "no_objection" // a reply that nothing stood against
	ReasonShadow      Reason = "shadow"       // a rule in shadow would have silenced it
)

// Class is the sort of a silence.
type Class string

// The classes of silence.
const (
	ClassNothingNew     Class = "nothing_new"
	ClassBelowThreshold Class = "below_threshold"
	ClassWait           Class = "wait"
	ClassNotOurs        Class = "not_ours"
	ClassFailed         Class = "failed"
	ClassCannotTell     Class = "cannot_tell"
)

// Classes lists every class of silence.
func Classes() []Class {
	return []Class{ClassNothingNew, ClassBelowThreshold, ClassWait, ClassNotOurs, ClassFailed, ClassCannotTell}
}

// AttentionKind is what an attention item is about.
type AttentionKind string

// The kinds of attention.
const (
	AttentionQuestionUnanswered AttentionKind = "question_unanswered"
	AttentionSafety             AttentionKind = "safety"
	AttentionWantsHuman         AttentionKind = "wants_human"
	AttentionOptOut             AttentionKind = "opt_out"
	AttentionPromiseUnbacked    AttentionKind = "promise_unbacked"
	AttentionPromiseOverdue     AttentionKind = "promise_overdue"
	AttentionSendFailed         AttentionKind = "send_failed"
	AttentionSendUnknown        AttentionKind = "send_unknown"
	AttentionLaneFailed         AttentionKind = "lane_failed"
	AttentionLoop               AttentionKind = "loop"
	AttentionCapReached         AttentionKind = "cap_reached"
	AttentionStateUnknown       AttentionKind = "state_unknown"
	AttentionInvalidEvent       AttentionKind = "invalid_event"
	AttentionGap                AttentionKind = "gap"
	AttentionErasureRequest     AttentionKind = "erasure_request"
)

// AttentionKinds lists every kind of attention.
func AttentionKinds() []AttentionKind {
	return []AttentionKind{
		AttentionQuestionUnanswered, AttentionSafety, AttentionWantsHuman, AttentionOptOut,
		AttentionPromiseUnbacked, AttentionPromiseOverdue, AttentionSendFailed, AttentionSendUnknown,
		AttentionLaneFailed, AttentionLoop, AttentionCapReached, AttentionStateUnknown,
		AttentionInvalidEvent, AttentionGap, AttentionErasureRequest,
	}
}

// Severity is how soon an attention item needs a person.
type Severity string

// The severities.
const (
	SeverityPage   Severity = "page"
	SeverityTicket Severity = "ticket"
)

// Severity is the severity of every item of this kind.
func (k AttentionKind) Severity() Severity {
	if k == AttentionSafety || k == AttentionStateUnknown {
		return SeverityPage
	}
	return SeverityTicket
}
