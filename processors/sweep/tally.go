package sweep

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

func (s *sweeper) count(thread *archive.Thread, turns []turn) {
	rank := rankedThread{thread: thread}
	var reasons []events.Reason
	for i := range turns {
		t := &turns[i]
		s.countMessage(t)
		if t.closes {
			s.add(t, closerTally(turns[i+1:]))
		}
		if !t.isAutomated() {
			continue
		}
		s.coverage.add(thread, t)
		one := automatedTally(t, s.policyFor(thread))
		s.add(t, one)
		addTo(s.lanes, t.Lane(), one)
		if rank.automated++; t.withheld == "" {
			continue
		}
		rank.withheld++
		if s.reasons[t.withheld] == nil {
			s.reasons[t.withheld] = &ReasonCount{Reason: t.withheld, Meaning: meaningOf(t.withheld)}
		}
		if s.reasons[t.withheld].Messages++; !slices.Contains(reasons, t.withheld) {
			s.reasons[t.withheld].Threads++
			reasons = append(reasons, t.withheld)
		}
	}
	if rank.withheld > 0 {
		s.ranked = append(s.ranked, rank)
	}
}

func (s *sweeper) countMessage(t *turn) {
	m := &s.report.Messages
	switch {
	case t.Role == archive.Happening:
		return
	case t.failed:
		m.Failed++
	case t.Role == archive.Person:
		m.People++
	case t.Role == archive.Staff:
		m.Staff++
	default:
		m.Automated++
	}
	m.Total++
}

// closerTally counts a closer, given the turns after it.
func closerTally(after []turn) Tally {
	one := Tally{Closers: 1}
	next := slices.IndexFunc(after, func(t turn) bool { return t.Role != archive.Happening && !t.failed })
	// A lane that declared silence did not reply.
	if next >= 0 && after[next].kind == events.KindReply && (after[next].withheld != events.ReasonDeclared || after[next].Event == "") {
		if one.ClosersReplied = 1; after[next].withheld != "" {
			one.ClosersWithheld = 1
		}
	}
	return one
}

func automatedTally(t *turn, p *policy.Policy) Tally {
	scope := p.Scope(cmp.Or(t.Lane(), unnamedLane), t.channel)
	count := func(reason events.Reason) Count {
		if t.withheld == reason {
			return Count{N: 1, Judged: true}
		}
		return Count{Judged: scope.Mode(policy.Rule(reason)) != policy.Off}
	}
	one := Tally{Automated: 1, Repeats: count(events.ReasonRepeat), Loops: count(events.ReasonLoop)}
	if t.withheld != "" {
		one.Withheld = 1
	}
	return one
}

func (s *sweeper) add(t *turn, one Tally) {
	month := ""
	if at := s.local(t.Message); !at.IsZero() {
		month = at.Format("2006-01")
	}
	s.report.Total.add(one)
	addTo(s.months, month, one)
	addTo(s.channels, t.channel, one)
}

func addTo(groups map[string]*Tally, name string, one Tally) {
	if groups[name] == nil {
		groups[name] = &Tally{}
	}
	groups[name].add(one)
}

func (t *Tally) add(more Tally) {
	t.Automated += more.Automated
	t.Withheld += more.Withheld
	t.Closers += more.Closers
	t.ClosersReplied += more.ClosersReplied
	t.ClosersWithheld += more.ClosersWithheld
	t.Repeats = Count{t.Repeats.N + more.Repeats.N, t.Repeats.Judged || more.Repeats.Judged}
	t.Loops = Count{t.Loops.N + more.Loops.N, t.Loops.Judged || more.Loops.Judged}
}

func (s *sweeper) listGroups() {
	r := s.report
	r.Months, r.Channels, r.Lanes = groupsOf(s.months), busiest(groupsOf(s.channels)), busiest(groupsOf(s.lanes))
	for _, count := range s.reasons {
		r.Reasons = append(r.Reasons, *count)
	}
	slices.SortFunc(r.Reasons, func(a, b ReasonCount) int { return cmp.Or(b.Messages-a.Messages, cmp.Compare(a.Reason, b.Reason)) })
}

// groupsOf is nil if no message has a name to be grouped by.
func groupsOf(tallies map[string]*Tally) (groups []Group) {
	if len(tallies) == 1 && tallies[""] != nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		groups = append(groups, Group{name, *tallies[name]})
	}
	return groups
}

// busiest keeps a list short when a column holds, say, a campaign's id.
func busiest(groups []Group) []Group {
	const most = 30
	slices.SortStableFunc(groups, func(a, b Group) int { return b.Automated - a.Automated })
	if len(groups) <= most {
		return groups
	}
	rest := Group{Name: "(" + Plural(len(groups)-most+1, "other") + ")"}
	for _, group := range groups[most-1:] {
		rest.add(group.Tally)
	}
	return append(groups[:most-1], rest)
}
