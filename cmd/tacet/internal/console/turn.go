package console

import (
	"cmp"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// bubble is a message. Its HTML and media are only ever shown as text.
type bubble struct {
	Side, Who, Kind, Channel string
	Subject, Text, HTML      string
	Media                    []string
}

func bubbleOf(e oncall.Entry) *bubble {
	if v := e.Verdict; v != nil {
		draft, _ := e.Data.(events.Draft)
		b := &bubble{
			Side: "ours", Who: e.Source, Kind: string(v.Draft.Kind), Channel: v.Channel,
			Subject: v.Subject, Text: v.Text, HTML: v.HTML, Media: v.Media,
		}
		if draft.ApprovedBy != "" {
			b.Kind += ", approved by " + draft.ApprovedBy
		}
		return b
	}
	switch data := e.Data.(type) {
	case events.Inbound:
		b := &bubble{
			Side: "theirs", Who: cmp.Or(data.From, "them"), Channel: data.Channel,
			Subject: data.Subject, Text: data.Text, HTML: data.HTML, Media: data.Media,
		}
		if data.Reaction != nil {
			b.Kind, b.Text = "reaction", data.Reaction.Emoji
		}
		return b
	case events.Sent:
		b := &bubble{Side: "ours", Who: e.Source, Kind: "sent outside the gate", Channel: data.Channel, Text: data.Text}
		if data.Author == events.AuthorHuman {
			b.Who = "staff"
		}
		return b
	case events.Draft:
		if !e.Resend {
			return &bubble{
				Side: "ours", Who: e.Source, Kind: string(data.Kind), Channel: data.Channel,
				Subject: data.Subject, Text: data.Text, HTML: data.HTML, Media: data.Media,
			}
		}
	}
	return nil
}

// noteOf describes an event that is not a message.
func noteOf(e oncall.Entry) string {
	if e.Fault != "" {
		return "An event that cannot be read: " + e.Fault
	}
	switch data := e.Data.(type) {
	case events.Draft:
		return "Draft " + e.ID + " was published again, which changed nothing"
	case events.Owner:
		return phrase("Owner: "+string(data.Status), data.Name)
	case events.Promise:
		return phrase("Promise "+string(data.Status), data.About, data.Name)
	case events.Consent:
		return phrase("Opted "+string(data.Status), cmp.Or(data.Channel, "every channel"), data.Name)
	case events.Ack:
		return phrase("Acknowledged "+cmp.Or(string(data.Kind), "all"), data.Name)
	case events.Opinion:
		return phrase("The judge: "+cmp.Or(string(data.Verdict), "no opinion"), data.Why)
	}
	return "" // a receipt is shown with its draft
}

func phrase(parts ...string) string {
	var given []string
	for _, part := range parts {
		if part != "" {
			given = append(given, part)
		}
	}
	return strings.Join(given, " · ")
}
