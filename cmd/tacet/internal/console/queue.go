package console

import (
	"net/http"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// queue is open attention, with the page that its buttons return to.
type queue struct {
	Items        []oncall.Item
	Total, Pages int
	Back         string
	OnThread     bool
}

func queueOf(items []oncall.Item, back string) queue {
	const mostShown = 200
	q := queue{Items: items[:min(len(items), mostShown)], Total: len(items), Back: back}
	for _, item := range items {
		if item.Severity == events.SeverityPage {
			q.Pages++
		}
	}
	return q
}

func (c *Console) showQueue(v *visit) error {
	items, err := c.Desk.OpenAttention(v.Context(), "")
	if err != nil {
		return err
	}
	return render(v, http.StatusOK, "attention", page[queue]{Title: "Attention", Body: queueOf(items, "/attention")})
}

func (c *Console) acknowledge(v *visit) error {
	if _, err := c.Desk.Acknowledge(v.Context(), v.PostFormValue("id"), v.operator); err != nil {
		return err
	}
	return v.redirect(v.back() + "#acknowledged")
}
