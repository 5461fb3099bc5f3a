package sweep

import (
	"cmp"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/processors/duration"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

// waiting is a message that needs an answer, by its place in the thread.
type waiting struct {
	asked int
	// withheld is its real answer, if the gate would have kept that back.
	withheld *turn
	// wroteAgain is set once the person has written after that answer.
	wroteAgain bool
}

// findUnanswered keeps its own books, since to the gate a message that really
// went out is an answer, whatever its verdict.
func (s *sweeper) findUnanswered(thread *archive.Thread, turns []turn) {
	var open []waiting
	unseen := 0 // those from here on have had no answer of either sort
	for i := range turns {
		t := &turns[i]
		for len(open) > 0 && t.at.Sub(turns[open[0].asked].at) > answerHorizon {
			s.listQuestion(thread, turns, open[0], "")
			open, unseen = open[1:], max(0, unseen-1)
		}
		if t.Role == archive.Person {
			for j := unseen - 1; j >= 0 && !open[j].wroteAgain; j-- {
				open[j].wroteAgain = true
			}
		}
		if t.owed {
			open = append(open, waiting{asked: i})
		}
		if !t.isAnswer() {
			continue
		}
		covered := coveredBy(turns[:i+1], open)
		if t.withheld != "" {
			for ; unseen < covered; unseen++ {
				open[unseen].withheld = t
			}
			continue
		}
		for _, w := range open[:covered] {
			if w.withheld != nil && !s.standsIn(thread, t, w) {
				s.listQuestion(thread, turns, w, laterAnswer(thread, t.at.Sub(turns[w.asked].at)))
			}
		}
		open, unseen = open[covered:], max(0, unseen-covered)
	}
	for _, w := range open {
		remark := ""
		if w.withheld == nil && thread.Timed && s.report.To.Sub(turns[w.asked].at) < s.Policy.Attention.QuestionAfter {
			remark = "The export ends just after it."
		}
		s.listQuestion(thread, turns, w, remark)
	}
}

// coveredBy is how many of the open messages the last of the turns answers.
func coveredBy(turns []turn, open []waiting) int {
	target := turns[len(turns)-1].inReplyTo
	if target == "" || len(open) == 0 {
		return len(open)
	}
	for i := len(turns) - 1; i >= open[0].asked; i-- {
		if turns[i].Role == archive.Person && turns[i].id == target {
			covered, _ := slices.BinarySearchFunc(open, i+1, func(w waiting, place int) int { return w.asked - place })
			return covered
		}
	}
	return 0
}

// standsIn reports whether an answer that goes out comes soon enough after a
// withheld one to take its place.
func (s *sweeper) standsIn(thread *archive.Thread, answer *turn, w waiting) bool {
	soon := answer.at.Sub(w.withheld.at) <= s.Policy.Attention.QuestionAfter
	return soon && (!w.wroteAgain || thread.Timed && answer.Role == archive.Staff)
}

func laterAnswer(thread *archive.Thread, after time.Duration) string {
	if !thread.Timed || after < time.Minute {
		return "A later message of yours would have gone out."
	}
	return "Your next message would have gone out " + duration.Format(after.Truncate(time.Minute)) + " after it."
}

func (s *sweeper) listQuestion(thread *archive.Thread, turns []turn, w waiting, remark string) {
	asked := &turns[w.asked]
	shown := s.show(thread, asked)
	q := Question{
		Thread: thread.Name, Time: shown.Time, When: shown.When, Channel: asked.channel, Text: shown.Text, Direct: asked.direct,
		File: asked.Source.Name, Line: int(asked.Line), Remark: remark,
	}
	lists := &s.report.Unanswered
	if w.withheld != nil {
		answer := s.show(thread, w.withheld)
		q.Answer = &answer
		lists.AnswerWithheld = append(lists.AnswerWithheld, q)
		return
	}
	if w.asked+1 < len(turns) {
		switch next := &turns[w.asked+1]; {
		case next.failed:
			q.Remark = "The reply failed to send."
		case next.isAutomated() && next.withheld != "" && !next.kind.IsTimer() && !next.isAnswer():
			q.Remark = "What came next was no answer (" + string(next.withheld) + ")."
		}
	}
	lists.NeverAnswered = append(lists.NeverAnswered, q)
}

func directThenNewest(a, b Question) int {
	rank := func(q Question) int {
		if q.Direct {
			return 0
		}
		return 1
	}
	return cmp.Or(rank(a)-rank(b), b.Time.Compare(a.Time))
}
