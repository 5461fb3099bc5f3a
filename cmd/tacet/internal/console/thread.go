package console

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tacet-gate/tacet/processors/audit"
	"github.com/tacet-gate/tacet/processors/oncall"
)

type thread struct {
	*oncall.Replay
	Cut     bool // older events were not read
	Open    queue
	Turns   []turn
	Earlier int // entries that are left off the top
	// ReviewsProblem is set if the reviews cannot be read, which need not hide the thread.
	ReviewsProblem string
}

// turn is an entry as a bubble or as a note.
type turn struct {
	oncall.Entry
	Bubble    *bubble
	Note      string
	AfterLull bool
	Review    *audit.Review
}

// Look is how the turn's verdict is shown, with what its receipt says.
func (t turn) Look() look { return asLook(t.Verdict.LookWith(t.Receipt)) }

func (c *Console) findThread(ctx context.Context, written string) (string, error) {
	name, known, err := c.Desk.FindThread(ctx, written)
	if err == nil && !known {
		err = fmt.Errorf("%w: the bus holds no events of the thread “%s”", oncall.ErrNotFound, written)
	}
	return name, err
}

func (c *Console) showThread(v *visit) error {
	name, err := c.findThread(v.Context(), v.FormValue("name"))
	if err != nil {
		return err
	}
	replay, cut, err := c.Desk.ReplayNewest(v.Context(), name)
	if err != nil {
		return err
	}
	open, err := c.Desk.OpenAttention(v.Context(), name)
	if err != nil {
		return err
	}
	t := thread{Replay: replay, Cut: cut, Open: queueOf(open, threadURL(name))}
	t.Open.OnThread = true
	reviews, err := audit.Reviews(v.Context(), c.Desk)
	if err != nil {
		t.ReviewsProblem = causeOf(err)
	}
	if !v.Form.Has("all") {
		t.Earlier = firstShown(replay.Entries, v.FormValue("at"))
	}
	t.Turns = turnsOf(replay.Entries[t.Earlier:], reviews)
	return render(v, http.StatusOK, "thread", page[thread]{Title: name, Body: t})
}

// firstShown keeps a long thread to its newest entries, unless an older verdict is asked for.
func firstShown(entries []oncall.Entry, verdictID string) int {
	const newest, leadIn = 200, 10
	first := len(entries) - newest
	if i := slices.IndexFunc(entries, func(e oncall.Entry) bool { return e.Verdict != nil && e.Verdict.ID == verdictID }); i >= 0 {
		first = min(first, i-leadIn)
	}
	return max(first, 0)
}

func turnsOf(entries []oncall.Entry, reviews map[string]audit.Review) (turns []turn) {
	const lull = 5 * time.Minute
	var last time.Time
	for _, e := range entries {
		t := turn{Entry: e, Bubble: bubbleOf(e), Note: noteOf(e), AfterLull: e.Time.Sub(last) > lull}
		if t.Bubble == nil && t.Note == "" && e.Attention == nil {
			continue
		}
		if e.Verdict != nil {
			if review, reviewed := reviews[e.Verdict.ID]; reviewed {
				t.Review = &review
			}
		}
		turns, last = append(turns, t), e.Time
	}
	return turns
}

func (c *Console) review(v *visit) error {
	word := v.PostFormValue("verdict")
	if word != "right" && word != "wrong" {
		return fmt.Errorf("%w: a review is right or wrong, and not %q", oncall.ErrRefused, word)
	}
	if _, err := audit.Record(v.Context(), c.Desk, v.PostFormValue("id"), word == "right", v.operator, v.PostFormValue("note")); err != nil {
		return err
	}
	c.audits.expire()
	return v.redirect(v.back())
}
