package oncall

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/textfile"
)

// AsCase writes the thread as a case for `tacet test`, under a name and a
// policy (nil for none of its own). Each draft expects its recorded verdict,
// except that one whose id is in wrong expects the opposite, and ends the case.
func (r *Replay) AsCase(name string, p *policy.Policy, wrong string) string {
	text := "- name: " + strconv.Quote(name) + "\n"
	if p != nil {
		text += p.Changes("  policy:\n", "    ")
	}
	text += "  steps:\n"
	var last time.Time
	for _, e := range r.Entries {
		if e.Input == nil || e.Fault != "" || e.Resend {
			continue
		}
		now := e.Time.Truncate(time.Millisecond)
		step := &caseStep{now: now}
		step.describe(e.Input)
		step.text("id", e.ID)
		step.text("lane", e.Source)
		step.fields = append(step.fields, "after: "+duration.Format(now.Sub(cmp.Or(last, now))))
		if e.Verdict != nil && e.Verdict.Reason == events.ReasonExpired {
			step.now = e.Verdict.DecidedAt // a case has no lag, so the wait for a verdict counts as age
		}
		step.before("age", cmp.Or(e.Input.Time, now))
		if e.Input.Draft != nil {
			step.ahead("expires", e.Input.Draft.ExpiresAt)
		}
		isWrong := e.Verdict != nil && e.Verdict.ID == wrong
		if e.Verdict != nil {
			step.expect(e.Verdict, isWrong)
		}
		if text, last = text+"    - {"+strings.Join(step.fields, ", ")+"}\n", now; isWrong {
			break
		}
	}
	return text
}

type caseStep struct {
	now    time.Time
	fields []string
}

func (s *caseStep) verb(key, value string) {
	s.fields = append(s.fields, key+": "+strconv.Quote(value))
}

func (s *caseStep) text(key, value string) {
	if value != "" {
		s.verb(key, value)
	}
}

// data writes a value as JSON, which YAML reads too.
func data[T any](s *caseStep, key string, value T, present bool) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	if encoder.SetEscapeHTML(false); present && encoder.Encode(value) == nil {
		s.fields = append(s.fields, key+": "+textfile.EscapeControls(strings.TrimSpace(encoded.String())))
	}
}

func (s *caseStep) before(key string, at time.Time) {
	if !at.IsZero() && s.now.Sub(at) >= time.Millisecond {
		s.fields = append(s.fields, key+": "+duration.Format(s.now.Sub(at)))
	}
}

func (s *caseStep) ahead(key string, at time.Time) {
	const century = 100 * 365 * 24 * time.Hour
	if !at.IsZero() {
		s.fields = append(s.fields, key+": "+duration.Format(min(at.Sub(s.now), century)))
	}
}

func (s *caseStep) describe(in *wire.Input) {
	switch d := in.Data().(type) {
	case events.Inbound:
		s.inbound(d)
	case events.Draft:
		s.draft(d)
	case events.Sent:
		s.verb(map[events.Author]string{events.AuthorHuman: "staff", events.AuthorMachine: "bot"}[d.Author], d.Text)
		s.verb("channel", d.Channel)
		s.text("kind", string(d.Kind))
	case events.Receipt:
		s.verb("receipt", string(d.Status))
		s.text("for", d.Draft)
		s.text("source", d.Source)
	case events.Owner:
		s.verb("owner", string(d.Status))
		s.text("name", d.Name)
	case events.Promise:
		s.verb("promise", string(d.Status))
		s.text("for", d.Promise)
		s.text("about", d.About)
		s.ahead("due", d.DueAt)
	case events.Consent:
		s.verb("consent", string(d.Status))
		s.text("channel", d.Channel)
		s.text("name", d.Name)
	case events.Ack:
		s.verb("ack", string(d.Kind))
	case events.Opinion:
		s.verb("opinion", string(d.Verdict))
		s.text("for", d.Draft)
		s.text("source", d.Source)
	}
}

func (s *caseStep) inbound(m events.Inbound) {
	s.verb("user", m.Text)
	s.verb("channel", m.Channel)
	s.text("html", m.HTML)
	s.text("from", m.From)
	s.text("author", string(m.Author))
	s.text("subject", m.Subject)
	s.text("mood", string(m.Mood))
	data(s, "media", m.Media, len(m.Media) > 0)
	data(s, "headers", m.Headers, len(m.Headers) > 0)
	data(s, "reaction", m.Reaction, m.Reaction != nil)
	data(s, "addressed", m.Addressed, m.Addressed != nil)
}

func (s *caseStep) draft(d events.Draft) {
	s.verb("draft", d.Text)
	s.verb("channel", d.Channel)
	if d.Kind != events.KindReply {
		s.text("kind", string(d.Kind))
	}
	s.text("html", d.HTML)
	s.text("subject", d.Subject)
	s.text("in_reply_to", d.InReplyTo)
	s.text("essential", string(d.Essential))
	s.text("approved_by", d.ApprovedBy)
	s.text("silence", string(d.Silence))
	s.text("timezone", d.Timezone)
	s.text("occurrence", d.Occurrence)
	data(s, "part", d.Part, d.Part != events.Part{})
	data(s, "to", d.To, len(d.To) > 0)
	s.before("scheduled", d.ScheduledAt)
	data(s, "media", d.Media, len(d.Media) > 0)
	data(s, "already_sent", true, d.AlreadySent)
}

func (s *caseStep) expect(v *Record, wrong bool) {
	withheld := v.Outcome == events.OutcomeSilence
	switch {
	case wrong && withheld:
		s.verb("expect", string(events.OutcomeDeliver))
	case wrong:
		s.verb("expect", string(events.OutcomeSilence))
	case v.Reason == events.ReasonPaused, v.Reason == events.ReasonStateUnknown, v.Reason == events.ReasonQuietHours:
		// These come from outside the thread, which a case does not carry. Chosen silence stands in.
		s.verb("silence", string(events.SilenceWait))
		s.verb("note", "was "+string(v.Reason))
	default:
		s.verb("expect", string(v.Outcome)+" "+string(v.Reason))
	}
	if len(v.Edits) > 0 {
		s.verb("delivers", v.Text)
	}
}
