package console

import (
	"context"
	"net/http"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/attention"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// queue is open attention, with the page that its buttons return to.
type queue struct {
	Items        []oncall.Item
	Total, Pages int
	Back         string
	OnThread     bool
	// Unread is set if part of the queue cannot be read, and the counts may be too low.
	Unread string
}

const mostItemsShown = 200

// readQueue holds only the items that a page shows, and counts the rest.
func (c *Console) readQueue(ctx context.Context, most int) (queue, error) {
	open, err := attention.Read(ctx, c.Desk.Bus, "", most)
	if err != nil {
		return queue{}, err
	}
	q := queue{Items: open.Items, Total: open.Total, Pages: open.Pages, Back: "/attention"}
	if open.Unread != nil {
		q.Unread = causeOf(open.Unread)
	}
	return q, nil
}

func queueOf(items []oncall.Item, back string) queue {
	q := queue{Items: items[:min(len(items), mostItemsShown)], Total: len(items), Back: back}
	for _, item := range items {
		if item.Severity == events.SeverityPage {
			q.Pages++
		}
	}
	return q
}

func (c *Console) showQueue(v *visit) error {
	q, err := c.readQueue(v.Context(), mostItemsShown)
	if err != nil {
		return err
	}
	return render(v, http.StatusOK, "attention", page[queue]{Title: "Attention", Body: q})
}

func (c *Console) acknowledge(v *visit) error {
	if _, err := c.Desk.Acknowledge(v.Context(), v.PostFormValue("id"), v.operator); err != nil {
		return err
	}
	return v.redirect(v.back() + "#acknowledged")
}
