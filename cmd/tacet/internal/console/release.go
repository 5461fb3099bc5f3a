package console

import (
	"net/http"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

type releaseForm struct {
	Verdict oncall.Record
	Bubble  *bubble
	AskName bool
}

func (c *Console) confirmRelease(v *visit) error {
	x, err := c.Desk.Explain(v.Context(), v.FormValue("id"))
	if err != nil {
		return err
	} else if err := oncall.CanRelease(*x.Draft.Verdict); err != nil {
		return err
	}
	form := releaseForm{Verdict: *x.Draft.Verdict, Bubble: bubbleOf(x.Draft), AskName: c.Tokens == nil}
	return render(v, http.StatusOK, "release", page[releaseForm]{Title: "Send this draft after all?", Body: form})
}

func (c *Console) release(v *visit) error {
	release, err := c.Desk.Release(v.Context(), v.PostFormValue("id"), v.operator, false)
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
