package sweep

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/sweep/archive"
)

// unnamedLane is the source of messages whose file names no lane.
const unnamedLane = "bot"

// input is a message as the event that the gate would have been sent. What a
// bot wrote really went out, so it counts as said whatever its verdict.
func (c *trial) input(t *turn, index int) *wire.Input {
	m := t.Message
	var in *wire.Input
	if m.Event != "" {
		in = wire.FromLine([]byte(m.Event), int(m.Line))
	} else {
		in = messageInput(m, "m"+strconv.Itoa(index))
	}
	if sent := in.Sent; sent != nil && m.Role == archive.Bot {
		in.Type, in.Sent = events.TypeDraft, nil
		in.Draft = &events.Draft{Kind: sent.Kind, Channel: sent.Channel, Text: sent.Text, AlreadySent: true}
	}
	in.Thread, in.Time, in.Position = c.thread.Name, t.at, events.Position{StoredAt: t.at}
	return in
}

func messageInput(m *archive.Message, id string) *wire.Input {
	in := &wire.Input{ID: id, Source: cmp.Or(m.Lane(), unnamedLane)}
	mail := cmp.Or(m.Mail, &archive.Mail{})
	var media []string
	if m.HasMedia {
		media = []string{id} // exports do not say whether two attachments are the same
	}
	switch m.Role {
	case archive.Person:
		in.Type = events.TypeInbound
		in.Inbound = &events.Inbound{
			Channel: m.Channel(), Text: m.Text, Media: media, From: mail.From, Subject: mail.Subject, HTML: mail.HTML,
			Headers: headersOf(mail),
		}
	case archive.Staff:
		in.Type, in.Sent = events.TypeSent, &events.Sent{Author: events.AuthorHuman, Channel: m.Channel(), Text: ownWords(m)}
	default:
		in.Type = events.TypeDraft
		in.Draft = &events.Draft{
			Kind: m.Kind, Channel: m.Channel(), Text: ownWords(m), Media: media, AlreadySent: true,
			Subject: mail.Subject, HTML: withoutQuotedHTML(mail.HTML),
		}
	}
	return in
}

func headersOf(mail *archive.Mail) events.Headers {
	if len(mail.Headers) == 0 {
		return nil
	}
	headers := events.Headers{}
	for _, h := range mail.Headers {
		headers[h.Name] = events.HeaderValue(h.Value)
	}
	return headers
}

func (c *trial) channelOf(in *wire.Input) string {
	var named string
	switch {
	case in.Inbound != nil:
		named = in.Inbound.Channel
	case in.Draft != nil:
		named = in.Draft.Channel
	case in.Sent != nil:
		named = in.Sent.Channel
	}
	return strings.ToLower(cmp.Or(named, c.state.Channel))
}

// failedDrafts returns the ids of the drafts that a receipt says were never said.
func failedDrafts(thread *archive.Thread) (failed map[string]bool) {
	for _, m := range thread.Messages {
		if m.Role != archive.Happening {
			continue
		}
		if r := wire.FromLine([]byte(m.Event), 0).Receipt; r != nil && r.Status == events.ReceiptFailed {
			if failed == nil {
				failed = map[string]bool{}
			}
			failed[r.Draft] = true
		}
	}
	return failed
}
