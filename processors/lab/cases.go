// Package lab reads cases, which are conversations with the verdicts expected
// of them, and runs them on the core.
package lab

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// Case is one conversation and what is expected of it.
type Case struct {
	Name string
	File string
	Line int

	Policy *policy.Policy // the case's own, or nil
	Steps  []Step

	Raises        []events.AttentionKind // must occur, each as often as it is named
	Never         []events.AttentionKind // must not
	RaisesNothing bool
}

// Step is one event of a case.
type Step struct {
	Line     int
	Event    events.Event[json.RawMessage] // with no thread yet
	Recorded time.Time

	Expect   events.Outcome // empty if either will do
	Reasons  []events.Reason
	Delivers *string // the text after cuts; nil if nothing may be cut
}

// Start is the clock at the start of every case.
var Start = time.Date(2026, 9, 1, 16, 0, 0, 0, time.UTC)

var caseKeys = []string{"name", "channel", "steps", "raises", "never", "policy"}

var knownReasons = slices.Concat(
	yamlfile.Names(policy.SilenceReasons()...),
	yamlfile.Names(events.ReasonEssential, events.ReasonApproved,
		events.ReasonDanger, events.ReasonAnswer, events.ReasonNews, events.ReasonCourtesy, events.ReasonDue,
		events.ReasonNotice, events.ReasonNoObjection, events.ReasonShadow))

// caseReader turns nodes into a case, and keeps the first mistake.
type caseReader struct {
	file string
	err  error

	channel   string
	now       time.Time
	lastDraft string
}

func (r *caseReader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = &yamlfile.Error{File: r.file, Line: line, Message: fmt.Sprintf(format, args...)}
	}
}

func readCase(file string, n *yamlfile.Node) (*Case, error) {
	r := &caseReader{file: file, channel: "sms", now: Start}
	c := &Case{File: file, Line: n.Line}
	var steps []*yamlfile.Node
	for _, pair := range n.Pairs {
		switch value := pair.Value; pair.Key {
		case "name":
			c.Name = r.text(pair)
		case "channel":
			r.channel = cmp.Or(r.text(pair), r.channel)
		case "steps":
			steps = value.Items
		case "raises":
			c.Raises = r.kinds(pair)
			c.RaisesNothing = value.Shape == yamlfile.List && len(value.Items) == 0
		case "never":
			c.Never = r.kinds(pair)
		case "policy":
			var err error
			if c.Policy, err = policy.FromNode(file, value); err != nil {
				return nil, err
			}
		default:
			r.fail(pair.Line, "a case has no key %q; %s", pair.Key, yamlfile.Suggest(pair.Key, caseKeys))
		}
	}
	if len(steps) == 0 {
		r.fail(n.Line, "a case needs a name and a list of steps, such as `steps: [{user: Hi}, {draft: Hello, expect: deliver}]`")
	}
	for i, step := range steps {
		c.Steps = append(c.Steps, r.step(i+1, step))
	}
	c.Name = cmp.Or(c.Name, fmt.Sprint("line ", n.Line))
	return c, r.err
}

func (r *caseReader) text(pair yamlfile.Pair) string {
	if shape := pair.Value.Shape; shape != yamlfile.Scalar && shape != yamlfile.Empty {
		r.fail(pair.Line, "%s must be text; if it holds brackets or a colon, put it in quotes", pair.Key)
	}
	return pair.Value.Text
}

func (r *caseReader) kinds(pair yamlfile.Pair) []events.AttentionKind {
	known := yamlfile.Names(events.AttentionKinds()...)
	var kinds []events.AttentionKind
	for _, item := range pair.Value.AsList() {
		if !slices.Contains(known, item.Text) {
			r.fail(item.Line, "%q is no kind of attention; %s", item.Text, yamlfile.Suggest(item.Text, known))
		}
		kinds = append(kinds, events.AttentionKind(item.Text))
	}
	return kinds
}

func (r *caseReader) expectation(step *Step, pair yamlfile.Pair) {
	words := strings.FieldsFunc(strings.ToLower(r.text(pair)), func(c rune) bool { return c == ' ' || c == '|' })
	if len(words) > 0 {
		step.Expect = events.Outcome(words[0])
	}
	if step.Expect != events.OutcomeDeliver && step.Expect != events.OutcomeSilence {
		r.fail(pair.Line, "expect is %q; use deliver or silence, with reasons if you like: `silence closer|repeat`", pair.Value.Text)
		return
	}
	for _, reason := range words[1:] {
		if !slices.Contains(knownReasons, reason) {
			r.fail(pair.Line, "%q is no reason; %s", reason, yamlfile.Suggest(reason, knownReasons))
		}
		step.Reasons = append(step.Reasons, events.Reason(reason))
	}
}
