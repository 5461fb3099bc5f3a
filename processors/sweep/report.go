package sweep

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

// Report is what the gate would have made of past conversations. In its JSON,
// null means that the files cannot tell.
type Report struct {
	Policy   string    `json:"policy"` // the revision
	Timezone string    `json:"timezone"`
	From     time.Time `json:"from,omitzero"`
	To       time.Time `json:"to,omitzero"`
	Threads  int       `json:"threads"`
	Messages Messages  `json:"messages"`

	Total    Tally         `json:"total"`
	Reasons  []ReasonCount `json:"reasons"` // commonest first
	Months   Groups        `json:"months"`
	Channels Groups        `json:"channels"`
	Lanes    Groups        `json:"lanes"`

	Worst      []Example  `json:"worst_threads"`
	Unanswered Unanswered `json:"unanswered"`

	NotJudged []Gap             `json:"not_judged"`
	Assumed   []string          `json:"assumed"`
	Files     []*archive.Source `json:"files"`
}

// Messages counts what was read, by who wrote it.
type Messages struct {
	Total     int `json:"total"`
	People    int `json:"people"`
	Automated int `json:"automated"`
	Staff     int `json:"staff"`
	Failed    int `json:"failed"` // ours, and never said
}

// Tally is the measures of a set of messages.
type Tally struct {
	Automated int `json:"automated"`
	Withheld  int `json:"withheld"`
	// Closers counts thanks, goodbyes and reactions that asked for nothing.
	Closers         int   `json:"closers"`
	ClosersReplied  int   `json:"closers_replied"`
	ClosersWithheld int   `json:"closer_replies_withheld"`
	Repeats         Count `json:"repeats"`
	Loops           Count `json:"loops"` // messages, not threads
}

// WithheldShare is the share of automated messages that the gate would have withheld.
func (t Tally) WithheldShare() Share { return Share{t.Withheld, t.Automated} }

// CloserShare is the share of closers that got an automated reply.
func (t Tally) CloserShare() Share { return Share{t.ClosersReplied, t.Closers} }

// Count is a number that is only known if its rule ran.
type Count struct {
	N      int
	Judged bool
}

// MarshalJSON writes null for a count that was not judged.
func (c Count) MarshalJSON() ([]byte, error) {
	if !c.Judged {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, int64(c.N), 10), nil
}

func (c Count) String() string {
	if !c.Judged {
		return "not judged"
	}
	return Number(c.N)
}

// Share is a part of a whole that may be empty.
type Share struct{ Part, Whole int }

// Percent is zero for an empty whole.
func (s Share) Percent() float64 { return 100 * float64(s.Part) / float64(max(s.Whole, 1)) }

// String never rounds to none or all.
func (s Share) String() string {
	switch percent := s.Percent(); {
	case s.Whole == 0:
		return "–"
	case s.Part > 0 && percent < 1:
		return "<1%"
	case s.Part < s.Whole && percent > 99:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// Group is the tally of one month, channel or lane. Its name is empty for the
// messages that state none.
type Group struct {
	Name string `json:"name"`
	Tally
}

// Groups is nil if the files have nothing to group by.
type Groups []Group

// MarshalJSON writes null for nil, which the encoder would write as an empty list.
func (g Groups) MarshalJSON() ([]byte, error) { return json.Marshal([]Group(g)) }

// ReasonCount is how often one rule would have withheld a message.
type ReasonCount struct {
	Reason   events.Reason `json:"reason"`
	Meaning  string        `json:"meaning"`
	Messages int           `json:"messages"`
	Threads  int           `json:"threads"`
}

// Example is one of the threads with the most to withhold.
type Example struct {
	Thread    string `json:"thread"`
	Automated int    `json:"automated"`
	Withheld  int    `json:"withheld"`
	// Turns is its worst stretch, with Before messages ahead of it and After behind.
	Turns  []Turn `json:"turns"`
	Before int    `json:"before"`
	After  int    `json:"after"`
}

// Speaker is who wrote a turn.
type Speaker string

// The speakers.
const (
	Person Speaker = "person"
	Bot    Speaker = "bot"
	Staff  Speaker = "staff"
)

// Turn is a message, and what the gate would have done with it.
type Turn struct {
	Speaker Speaker     `json:"speaker"`
	Time    time.Time   `json:"time,omitzero"`
	Lane    string      `json:"lane,omitzero"`
	Kind    events.Kind `json:"kind,omitzero"`
	Text    string      `json:"text"`
	Failed  bool        `json:"failed,omitzero"`
	// Withheld is the reason, or empty if the message would have gone out.
	Withheld    events.Reason `json:"withheld,omitzero"`
	Explanation string        `json:"explanation,omitzero"`
	// When is the time as exactly as the file gave it, for people.
	When string `json:"-"`
}

// Unanswered is every message that needed an answer and, with the gate, would have had none.
type Unanswered struct {
	// AnswerWithheld is the gate's doing: an answer really went out.
	AnswerWithheld []Question `json:"answer_withheld"`
	// NeverAnswered is the team's: none did.
	NeverAnswered []Question `json:"never_answered"`
}

// Question is a message that needed an answer.
type Question struct {
	Thread  string    `json:"thread"`
	Time    time.Time `json:"time,omitzero"`
	Channel string    `json:"channel,omitzero"`
	Text    string    `json:"text"`
	// Direct is false for a statement, and for what the gate could not read.
	Direct bool   `json:"direct"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Answer *Turn  `json:"answer,omitzero"` // the one that would have been withheld
	Remark string `json:"remark,omitzero"`
	When   string `json:"-"`
}

// Gap is something that the files, or the policy, leave unjudged.
type Gap struct {
	What  string   `json:"what"`
	Why   string   `json:"why"`
	Rules []string `json:"rules,omitempty"`
}

// Number writes a count with commas.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes a count with its noun.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Period is the first and the last day, or empty if the files have no dates.
func (r *Report) Period() string {
	const day = "2 Jan 2006"
	switch from, to := r.From.Format(day), r.To.Format(day); {
	case r.From.IsZero():
		return ""
	case from == to:
		return from
	default:
		return from + " to " + to
	}
}
