package sweep

import (
	"fmt"
	"slices"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/policy"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

// rulesNeedingTimes are off in a thread that has no times of day. Those for
// follow-ups are among them, since only a pause tells one from a reply.
var rulesNeedingTimes = []policy.Rule{
	"expired", "ceiling", "backlog", "human_owned",
	"declined", "awaiting_team", "restraint", "unanswered", "filler", "too_soon", "quiet_hours", "rate_cap",
}

// coverage counts the automated messages of which a file leaves something out.
type coverage struct {
	untimed, noStaff, noLane, noChannel, notEvents int
	guessed                                        map[events.Kind]int
}

func (c *coverage) add(thread *archive.Thread, t *turn) {
	count := func(n *int, missing bool) {
		if missing {
			*n++
		}
	}
	count(&c.untimed, !thread.Timed)
	count(&c.noStaff, !t.Source.TellsStaff)
	count(&c.noLane, t.Lane() == "")
	count(&c.noChannel, t.channel == "")
	count(&c.notEvents, t.Event == "")
	if t.guessed {
		if c.guessed == nil {
			c.guessed = map[events.Kind]int{}
		}
		c.guessed[t.kind]++
	}
}

func (s *sweeper) listGaps() {
	r, c := s.report, &s.coverage
	gap := func(messages int, what, missing, remedy string, rules ...policy.Rule) {
		why := "The files give " + missing
		switch {
		case messages == 0:
			return
		case messages < r.Total.Automated:
			why += " for " + Plural(messages, "automated message")
		}
		r.NotJudged = append(r.NotJudged, Gap{What: what, Why: why + remedy + ".", Rules: ruleNames(rules)})
	}
	if r.Messages.Automated == 0 {
		r.NotJudged = append(r.NotJudged, Gap{What: "What to withhold", Why: "The files hold no automated message."})
	}
	if r.Messages.People == 0 {
		r.NotJudged = append(r.NotJudged, Gap{What: "Closers and questions", Why: "The files hold no message from a person."})
	}
	if r.From.IsZero() {
		r.NotJudged = append(r.NotJudged, Gap{What: "Months", Why: "The files give no dates."})
	}
	gap(c.untimed, "Timing and follow-ups", "no times of day", "", rulesNeedingTimes...)
	gap(c.noStaff, "Talking over staff", "no sign of bot or staff", ", so all of yours count as automated; --staff names the people", "human_owned")
	gap(c.noLane, "Lanes", "no lane", "")
	gap(c.noChannel, "Channels", "no channel", "")
	gap(c.notEvents, "Stale drafts", "no record of when a draft was written or what it answered", "", "expired", "backlog", "superseded")
	if off := s.rulesOff(); len(off) > 0 {
		r.NotJudged = append(r.NotJudged, Gap{What: "Rules that are off", Why: "The policy turns them off.", Rules: ruleNames(off)})
	}
	if judge := policy.Rule(events.ReasonJudge); s.Policy.Scope("", "").Mode(judge) != policy.Off {
		r.NotJudged = append(r.NotJudged, Gap{What: "The model judge", Why: "A sweep never asks it.", Rules: []string{string(judge)}})
	}
	s.listAssumptions()
}

func (s *sweeper) rulesOff() []policy.Rule {
	scope := s.Policy.Scope("", "")
	return slices.DeleteFunc(policy.Rules(), func(rule policy.Rule) bool {
		return scope.Mode(rule) != policy.Off || rule == policy.Rule(events.ReasonJudge)
	})
}

func ruleNames(rules []policy.Rule) (names []string) {
	for _, rule := range rules {
		names = append(names, string(rule))
	}
	return names
}

func (s *sweeper) listAssumptions() {
	r, c := s.report, &s.coverage
	if len(c.guessed) > 0 {
		r.Assumed = append(r.Assumed, fmt.Sprintf(
			"Where the files give no kind, it was inferred from timing and wording: reply %s, follow-up %s, notice %s.",
			Number(c.guessed[events.KindReply]), Number(c.guessed[events.KindFollowup]), Number(c.guessed[events.KindNotice])))
	}
	if c.untimed > 0 {
		r.Assumed = append(r.Assumed, "Messages with no time of day are taken as one sitting when looking for repeats.")
	}
	if c.notEvents > 0 {
		r.Assumed = append(r.Assumed, "Each message is judged against what was really said before it. "+
			"A live gate would have ended loops sooner, so some of these messages would never have been written.")
	}
}
