package console

import (
	"net/http"

	"github.com/tacet-gate/tacet/events"
)

type releaseForm struct {
	turn
	AskName bool
}

func (c *Console) confirmRelease(v *visit) error {
	e, err := c.Desk.FindReleasable(v.Context(), v.FormValue("id"))
	if err != nil {
		return err
	}
	title := "Send this draft after all?"
	if e.Receipt != nil {
		title = "Send this draft again?"
	}
	form := releaseForm{turn: turn{Entry: e, Bubble: bubbleOf(e)}, AskName: c.Tokens == nil}
	return render(v, http.StatusOK, "release", page[releaseForm]{Title: title, Body: form})
}

func (c *Console) release(v *visit) error {
	release, err := c.Desk.Release(v.Context(), v.PostFormValue("id"), v.operator, v.PostFormValue("anyway") != "")
	if err != nil {
		return err
	}
	r := release.Record
	result := page[message]{Body: message{Link: verdictURL(r.Thread, r.ID), Label: "See it in the thread"}}
	switch {
	case r.Outcome != events.OutcomeDeliver:
		result.Title, result.Body.Text = "The gate withheld the release", r.Explanation
	case release.Already:
		result.Title, result.Body.Text = "Released before", "The draft had been released already, so nothing more was sent."
	default:
		return v.redirect(result.Body.Link)
	}
	return render(v, http.StatusConflict, "message", result)
}
