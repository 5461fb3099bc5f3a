package audit

import (
	"time"

	"github.com/tacet-gate/tacet/events"
)

// Report is what the gate decided in a period, and what came of it. Its lists are never null.
type Report struct {
	Since time.Time `json:"since,omitzero"`
	Until time.Time `json:"until"`
	// DetailsSince is set by RunWithin, if the threads, lanes, rules, suspects and deliveries cover only the verdicts after it.
	DetailsSince time.Time `json:"details_since,omitzero"`

	Totals Totals `json:"totals"`
	// These put the most silences first. ByClass has only real silences, since `would` records no class.
	ByReason []ReasonRow `json:"by_reason"`
	ByClass  []ClassRow  `json:"by_class"`
	ByLane   []Row       `json:"by_lane"`
	// ByDay runs from the first verdict's day to the last's, in the local time zone, with names like 2026-09-01.
	ByDay []Row `json:"by_day"`
	// Threads is those with the most silences, among those with several.
	Threads []Row `json:"threads"`

	Rules      Rules      `json:"rules"`
	Suspects   Suspects   `json:"suspects"`
	Deliveries Deliveries `json:"deliveries"`
	Reviewed   Reviewed   `json:"reviewed"`
}

// Silences keeps the drafts that were withheld apart from those that only would have been.
type Silences struct {
	Withheld int `json:"withheld"`
	Shadow   int `json:"would_shadow"`   // delivered, because the rule was in shadow
	Observed int `json:"would_observed"` // sent by their own lane
}

// All is the real silences and the would-be ones together.
func (s Silences) All() int { return s.Withheld + s.Shadow + s.Observed }

// Counts is some verdicts. Verdicts is the sum of Delivered, Withheld and AlreadySent.
type Counts struct {
	Verdicts    int `json:"verdicts"`
	Delivered   int `json:"delivered"`    // includes Shadow
	AlreadySent int `json:"already_sent"` // includes Observed
	Silences
}

// Totals is the whole period.
type Totals struct {
	Counts
	Threads int `json:"threads"`
	// WithheldShare is from 0 to 1, of the drafts that were the gate's to send.
	WithheldShare Measure[float64] `json:"withheld_share"`
}

// Row is the verdicts of one lane, day or thread.
type Row struct {
	Name string `json:"name"`
	Counts
	TopReason events.Reason `json:"top_reason,omitzero"` // the commonest among its silences
}

// ReasonRow is the silences for one reason.
type ReasonRow struct {
	Reason events.Reason `json:"reason"`
	Silences
}

// ClassRow is the silences of one class.
type ClassRow struct {
	Class    events.Class `json:"class"`
	Withheld int          `json:"withheld"`
}

// Rules is the use that each rule had. It leaves out those that the policy has off.
type Rules struct {
	// Enough is yes if there were enough verdicts to call a rule idle, and otherwise cannot tell.
	Enough      events.Answer `json:"enough_data"`
	Explanation string        `json:"explanation"`
	Use         []RuleUse     `json:"use"` // in the order in which they are tried
	// The candidates to delete. Safeguards are never among them.
	NeverFired Measure[[]string] `json:"never_fired"`
	NeverAlone Measure[[]string] `json:"never_alone"`
	// TooFewTries is the rules that look idle, but met too few drafts to tell.
	TooFewTries []string `json:"too_few_tries"`
}

// RuleUse is how often one rule applied.
type RuleUse struct {
	Rule  string `json:"rule"`
	Tried int    `json:"tried"` // drafts of its kind, while it was not off
	Fired int    `json:"fired"`
	// Alone counts the drafts that would have been delivered without it.
	Alone int `json:"alone"`
	// Safeguard marks a rule for rare harm, which is worth keeping while idle.
	Safeguard bool `json:"safeguard"`
}

// Suspects is the silences that look wrong from what happened next.
type Suspects struct {
	// Total cannot be told if the bus holds nothing that followed any silence.
	Total       Measure[int] `json:"total"`
	Explanation string       `json:"explanation"`
	Top         []Suspect    `json:"top"` // the likeliest first
}

// Suspect is a silence with the signs against it.
type Suspect struct {
	Silence
	Score    int     `json:"score"` // it orders suspects, and is no probability
	Signs    []Sign  `json:"signs"` // the strongest first
	Evidence string  `json:"evidence"`
	Review   *Review `json:"review,omitzero"`
}

// Silence is a draft that was withheld, or would have been.
type Silence struct {
	ID          string        `json:"id"` // the verdict's
	Thread      string        `json:"thread"`
	Lane        string        `json:"lane"`
	Time        time.Time     `json:"time"`
	Reason      events.Reason `json:"reason"`
	Would       bool          `json:"would"` // it was in shadow or observed, so it went out
	Explanation string        `json:"explanation"`
	Text        string        `json:"text"`
	// After is the person's newest message before it, if the bus still holds one.
	After string `json:"after,omitzero"`
}

// Sign is something that followed a silence and speaks against it.
type Sign string

// The signs.
const (
	SignReleased   Sign = "released"    // an operator sent the draft after all
	SignWantsHuman Sign = "wants_human" // the person asked for a human
	SignChased     Sign = "chased"      // "hello??"
	SignAskedAgain Sign = "asked_again"
	SignStaff      Sign = "staff_stepped_in"
	SignUpset      Sign = "upset"
)

// Deliveries is what receipts say of the delivered drafts.
type Deliveries struct {
	Total int `json:"total"`
	// These cannot be told if no receipt came for any of them.
	Confirmed Measure[int] `json:"confirmed"`
	Failed    Measure[int] `json:"failed"`
	Unknown   Measure[int] `json:"unknown"`

	NoReceipt   int    `json:"no_receipt"`
	Explanation string `json:"explanation"`
}

// Reviewed is what reviewers made of the period's verdicts.
type Reviewed struct {
	Silences    ErrorRate `json:"silences"`
	Deliveries  ErrorRate `json:"deliveries"`
	Explanation string    `json:"explanation"`
}

// ErrorRate is the share of reviewed verdicts that were wrong, from 0 to 1, with its 95% Wilson interval.
type ErrorRate struct {
	Reviewed int              `json:"reviewed"`
	Wrong    Measure[int]     `json:"wrong"`
	Rate     Measure[float64] `json:"rate"`
	Low      Measure[float64] `json:"low"`
	High     Measure[float64] `json:"high"`
}
