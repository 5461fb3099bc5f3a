package demo

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/tacet-gate/tacet/events"
)

// duel is two bots that each answer every message, so only the gate can end it.
// Ours writes through the gate. Theirs is somebody else's, and says nothing
// about being a machine.
type duel struct {
	title, thread, channel string
	theirs, ours           func(round int) string
}

// giveUpAfter ends a duel under a policy that lets it run.
const giveUpAfter = 12

var duels = []duel{
	{
		title: "Two polite bots", thread: "+15555550177", channel: "sms",
		theirs: opensWith("Hello, this is the assistant at Brightside Movers. Which entrance should our crew use?",
			"Thank you so much! Have a wonderful day!", "Thanks, you too! 😊"),
		ours: opensWith("Please use the loading dock on Alder Street.",
			"You're very welcome! Have a wonderful day too!", "My pleasure, take care! 😊"),
	},
	{
		title: "Our bot meets a ticket system", thread: "desk@vendor.example", channel: "email",
		theirs: func(round int) string { return fmt.Sprintf("Case %d. Which department do you need?", 7301+6*round) },
		ours: opensWith("Hi! Which floor plan are you interested in?",
			"Hello! What floor plan interests you?", "Hi again! Which floor plan would you be interested in?"),
	},
}

// opensWith is a bot that says one thing first, and then the rest in turn for ever.
func opensWith(first string, rest ...string) func(int) string {
	return func(round int) string {
		if round == 0 {
			return first
		}
		return rest[(round-1)%len(rest)]
	}
}

func (p *player) playDuel(ctx context.Context, d duel) error {
	p.printer.Heading(d.title + " (thread " + d.thread + ")")
	for round, going := 0, true; going && round < giveUpAfter; round++ {
		_, err := say(ctx, p, d, events.TypeInbound, events.Inbound{Channel: d.channel, Text: d.theirs(round)})
		if err != nil {
			return err
		}
		if going, err = say(ctx, p, d, events.TypeDraft, events.Draft{Kind: events.KindReply, Text: d.ours(round)}); err != nil {
			return err
		}
	}
	return nil
}

func say[T any](ctx context.Context, p *player, d duel, eventType events.Type, data T) (delivered bool, err error) {
	encoded, err := json.Marshal(data)
	if err != nil {
		return false, err
	}
	return p.play(ctx, &events.Event[json.RawMessage]{Type: eventType, Source: "agent", Subject: d.thread, Data: encoded})
}
