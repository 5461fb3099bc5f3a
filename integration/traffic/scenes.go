package traffic

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tacet-gate/tacet/events"
)

// Wording is what conversations are made of. {a|b} is a choice.
type Wording struct {
	Questions, Answers, Closers, Pleasantries, CheckIns, Notices []string
}

var templates = Wording{
	Questions: []string{
		"{Hi|Hello|Hey}, is the {studio|one bedroom|two bedroom} still available {next month|in the spring}?",
		"can i come see it {weekday} {morning|afternoon}",
		"{Where do I park|Is there guest parking}?",
		"thx, also can i bring my {dog|cat}",
		"The {sink|dishwasher|heater} in {unit} has been broken since {weekday} and nobody came",
		"actually no, make it {weekday}",
		"Hola, ¿cuánto cuesta el apartamento de {una habitación|dos habitaciones}?",
		"how do i pay rent online",
		"Do you take housing vouchers?",
	},
	Answers: []string{
		"It is, from {month} {day} at ${price}. Would you like a tour?",
		"You're booked for {weekday} at {hour}pm. Please bring a photo ID.",
		"Use the {north|south|visitor} lot, spaces {day} to {unit}.",
		"Yes, pets up to {day} lb are welcome, for ${unit} a year.",
		"Sorry about that. A technician can come on {weekday} at {hour}pm. Does that work?",
		"Moved to {weekday} at {hour}pm.",
		"Cuesta ${price} al mes. ¿Quiere visitarlo?",
		"Pay at https://pay.example.com/u/{unit} by {month} {day}.",
		"I've asked the team and will follow up {tomorrow|on Monday}.",
	},
	Closers:      []string{"{thanks|thank you|thx|ty}{!|| so much}", "{ok|perfect|great}, {thanks|see you then}", "👍", "gracias"},
	Pleasantries: []string{"{You're welcome!|Any time!|Happy to help.} {Have a great day.|Anything else I can help with?|}"},
	CheckIns:     []string{"Just checking in!", "Still looking? Unit {unit} opens on {month} {day}."},
	Notices:      []string{"Your rent of ${price} is due on {month} {day}."},
}

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

// play is a first question, and then a mix of what conversations hold.
func (c *conversation) play(scenes int) {
	c.exchange()
	for range scenes - 1 + c.IntN(2) {
		switch roll := c.IntN(100); {
		case roll < 38:
			c.exchange()
		case roll < 70:
			c.person(c.pick(c.Closers))
			c.draft("agent", events.KindReply, c.pick(c.Pleasantries))
		case roll < 80:
			c.draft("nurture", events.KindFollowup, c.pick(c.CheckIns))
		case roll < 90:
			notice := c.fill(c.pick(c.Notices))
			c.draft("billing", events.KindNotice, notice)
			c.draft("reminders", events.KindNotice, "Reminder: "+notice)
		case roll < 93:
			c.draft("agent", events.KindReply, "{NO_REPLY|[SILENT]|Sorry, I was unable to generate a response.}")
		case roll < 96:
			add(c, "crm", events.TypeSent, events.Sent{Author: events.AuthorHuman, Text: c.fill("This is the office. Your keys are ready at {hour}pm.")})
		case roll < 98:
			c.person("Can I talk to a real person?")
			add(c, "crm", events.TypeOwner, events.Owner{Status: events.OwnerHuman, Name: "desk"})
		default:
			c.person("STOP")
			c.draft("nurture", events.KindFollowup, "We have tours all week.")
		}
	}
}

func (c *conversation) exchange() {
	n := c.IntN(len(c.Questions))
	c.person(c.Questions[n])
	add(c, "sender", events.TypeReceipt, events.Receipt{
		Draft: c.draft("agent", events.KindReply, c.Answers[n%len(c.Answers)]), Status: events.ReceiptConfirmed, ProviderID: fmt.Sprintf("SM%016x", c.Uint64()),
	})
}

func (c *conversation) pick(texts []string) string { return texts[c.IntN(len(texts))] }

func (c *conversation) person(text string) {
	if c.channel == "email" {
		text += "\n\nSent from my iPhone\n\nOn Mon, Sep 7, 2026 at 9:14 AM Leasing <leasing@example.com> wrote:\n> Thank you for your interest in our homes.\n"
	}
	add(c, "inbox", events.TypeInbound, events.Inbound{Channel: c.channel, From: c.thread, Text: c.fill(text)})
}

func (c *conversation) draft(lane string, kind events.Kind, text string) (id string) {
	return add(c, lane, events.TypeDraft, events.Draft{Kind: kind, Channel: c.channel, Text: c.fill(text)})
}

func (c *conversation) fill(text string) string {
	return strings.TrimSpace(placeholder.ReplaceAllStringFunc(text, func(name string) string {
		switch name {
		case "{day}":
			return fmt.Sprint(1 + c.IntN(28))
		case "{hour}":
			return fmt.Sprint(1 + c.IntN(6))
		case "{unit}":
			return fmt.Sprint(100 + c.IntN(400))
		case "{price}":
			return fmt.Sprintf("1,%03d", c.IntN(1000))
		case "{month}":
			name = "{March|April|June|October}"
		case "{weekday}":
			name = "{Monday|Tuesday|Friday|Saturday}"
		}
		choices := strings.Split(strings.Trim(name, "{}"), "|")
		return choices[c.IntN(len(choices))]
	}))
}
