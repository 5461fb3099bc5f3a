// Package sweep runs past conversations through the gate's own rules, offline,
// and reports what it would have withheld and what would have gone unanswered.
package sweep

import (
	"cmp"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

// Options say how to judge, and how much to show.
type Options struct {
	Policy *policy.Policy // default: the built-in one
	Zone   *time.Location // of months and shown times; default UTC
	// Unprompted is the kind of a message that answers nothing, where the file
	// gives none. Empty goes by its words.
	Unprompted events.Kind
	Worst      int                // how many threads to show
	Progress   func(messages int) // called with the number judged since its last call
}

// sweeper gathers the report, a thread at a time.
type sweeper struct {
	Options
	timed, untimed *policy.Policy
	report         *Report

	reasons                 map[events.Reason]*ReasonCount
	months, channels, lanes map[string]*Tally
	ranked                  []rankedThread
	coverage                coverage
}

type rankedThread struct {
	thread              *archive.Thread
	automated, withheld int
}

// Run judges every thread. It keeps one thread's state at a time.
func Run(contents *archive.Contents, options Options) *Report {
	if options.Policy == nil {
		options.Policy = policy.Default()
	}
	options.Zone = cmp.Or(options.Zone, time.UTC)
	s := &sweeper{
		Options: options,
		report: &Report{
			Policy: options.Policy.Revision, Timezone: options.Zone.String(), Threads: len(contents.Threads), Files: contents.Sources,
		},
		reasons: map[events.Reason]*ReasonCount{},
		months:  map[string]*Tally{}, channels: map[string]*Tally{}, lanes: map[string]*Tally{},
	}
	s.timed = options.Policy.Without(policy.Rule(events.ReasonJudge))
	s.untimed = s.timed.Without(rulesNeedingTimes...)
	s.findPeriod(contents.Threads)

	for _, thread := range contents.Threads {
		turns := s.judge(thread, s.Progress)
		s.count(thread, turns)
		s.findUnanswered(thread, turns)
	}
	s.listGroups()
	s.listWorst()
	s.listGaps()
	for _, list := range [][]Question{s.report.Unanswered.AnswerWithheld, s.report.Unanswered.NeverAnswered} {
		slices.SortStableFunc(list, directThenNewest)
	}
	return s.report
}

func (s *sweeper) findPeriod(threads []*archive.Thread) {
	r := s.report
	for _, thread := range threads {
		for _, m := range thread.Messages {
			at := s.local(m)
			if !at.IsZero() && (r.From.IsZero() || at.Before(r.From)) {
				r.From = at
			}
			if at.After(r.To) {
				r.To = at
			}
		}
	}
}

func (s *sweeper) local(m *archive.Message) time.Time {
	if at := m.Time(); !at.IsZero() {
		return at.In(s.Zone)
	}
	return time.Time{}
}

func (s *sweeper) policyFor(thread *archive.Thread) *policy.Policy {
	if thread.Timed {
		return s.timed
	}
	return s.untimed
}
