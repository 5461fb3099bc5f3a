package archive

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// roleOf reads who wrote a row. It leaves the role unknown where only the
// sender's address can tell, and returns an error for a word that it cannot place.
func (f *file) roleOf(m *Message, r *row) (Role, error) {
	direction, author := r[fieldDirection], r[fieldAuthor]
	stated := roleWords[plainWord(direction)]
	side := cmp.Or(stated, flaggedSide(r), roleWords[plainWord(r[fieldType])])
	writer := cmp.Or(roleWords[plainWord(author)], roleWords[plainWord(r[fieldFrom])])
	isBot, botFlagged := yesNoWords[plainWord(r[fieldIsBot])]
	listed := f.us.hasWord(direction, author)

	switch {
	case yesNoWords[plainWord(r[fieldIsPrivate])], side == notMessage, writer == notMessage && side == unknownRole && !listed:
		return notMessage, nil
	case side == Person && !f.us.hasWord(direction), side == unknownRole && writer == Person && !listed:
		f.sawPerson = true
		return Person, nil
	case side == unknownRole && writer == unknownRole && !listed && !isBot && !f.us.has(m.from):
		return f.unplacedRole(m, r)
	case f.staff.hasWord(direction, author, r[fieldLane]), f.staff.has(m.from), botFlagged && !isBot:
		return Staff, nil
	case side != unknownRole && (writer == human || writer == Person):
		return Staff, nil // help desks call their own staff users
	case isBot, side == Bot, writer == Bot:
		f.sawBot = true
		return Bot, nil
	case side == Staff, writer == Staff:
		return Staff, nil
	case listed:
		return ours, nil
	case writer == agent || writer == human:
		return writer, nil
	}
	return cmp.Or(side, ours), nil
}

func flaggedSide(r *row) Role {
	inbound, known := yesNoWords[plainWord(r[fieldIsInbound])]
	if outbound, stated := yesNoWords[plainWord(r[fieldIsOutbound])]; stated {
		inbound, known = !outbound, true
	}
	switch {
	case !known:
		return unknownRole
	case inbound:
		return Person
	}
	return ours
}

func (f *file) unplacedRole(m *Message, r *row) (Role, error) {
	word := cmp.Or(r[fieldDirection], r[fieldAuthor])
	switch {
	case len(f.us) == 0 && m.from != nil && m.from == m.thread:
		return Person, nil
	case len(f.us) == 0 && m.to != nil && m.to == m.thread:
		return ours, nil
	case word == "" || m.from != nil && m.to != nil:
		return unknownRole, nil
	case len(f.us) > 0:
		return Person, nil
	}
	return unknownRole, errorAt(int(m.Line), "cannot tell whether %s is your side or the person's; "+
		"list your side's names or values with --us, and everything else is the person's", quote(word))
}

func (f *file) settleRoles() {
	table := f.source.Format == CSV || f.source.Format == TSV
	f.source.TellsStaff = f.source.TellsStaff || len(f.staff) > 0 || table && f.sawBot
	for _, m := range f.kept {
		switch {
		case m.Role == agent && f.sawBot:
			m.Role = Staff
			f.source.note(`"agent" and "support" are read as staff, since other rows name a bot.`)
		case m.Role == human && f.sawPerson && table:
			m.Role = Staff
			f.source.note(`"human" is read as staff, since other rows name the person.`)
		case m.Role == human:
			m.Role = Person
		case m.Role == agent, m.Role == ours:
			m.Role = Bot
		}
		f.source.TellsStaff = f.source.TellsStaff || m.Role == Staff
	}
}

// person is the other side, once the direction is known.
func (m *Message) person() *party {
	switch m.Role {
	case unknownRole:
		return nil
	case Person:
		return m.from
	}
	return m.to
}

// settleDirections places the messages that have only a sender and a recipient.
func (a *Archive) settleDirections() error {
	var open []*Message
	known := false
	for _, m := range a.messages {
		m.thread, m.from, m.to = m.thread.canonical(), m.from.canonical(), m.to.canonical()
		if m.Role == unknownRole {
			open = append(open, m)
		} else if m.Role != Person && m.from != nil {
			m.from.ours, known = true, true
		}
	}
	if len(open) == 0 {
		return nil
	}
	if !known && len(a.us) == 0 {
		hub := inEveryMessage(open)
		if hub == nil {
			return directionError(open, "nothing shows which side is yours")
		}
		hub.ours = true
		open[0].Source.note(hub.name + " is taken as your side, since it is in every message; --us overrides that.")
	}
	matched := false
	for _, m := range open {
		switch toUs := m.to != nil && (m.to.ours || a.us.has(m.to)); {
		case m.from.ours:
			m.Role, matched = Bot, true
		case toUs:
			m.Role, matched = Person, true
		case m.to == nil || m.Source.Format == Mbox: // mail also comes by list, alias and blind copy
			m.Role = Person
		}
	}
	if !known && !matched {
		return directionError(open, "no message is from or to anyone in --us")
	}
	return nil
}

// inEveryMessage finds the one party that all the others write with, if there is just one.
func inEveryMessage(messages []*Message) *party {
	var hubs []*party
	for _, p := range []*party{messages[0].from, messages[0].to} {
		if p != nil && !slices.ContainsFunc(messages, func(m *Message) bool { return m.from != p && m.to != p }) {
			hubs = append(hubs, p)
		}
	}
	if len(hubs) != 1 {
		return nil
	}
	return hubs[0]
}

func directionError(open []*Message, cause string) error {
	counts := map[string]int{}
	for _, m := range open {
		if counts[m.from.name]++; m.to != nil {
			counts[m.to.name]++
		}
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	names = names[:min(len(names), 3)]
	for i, name := range names {
		names[i] = fmt.Sprintf("%s (%d)", quote(name), counts[name])
	}
	first := open[0]
	for _, m := range open {
		if m.Source == first.Source && m.Line < first.Line {
			first = m
		}
	}
	return first.Source.locate(errorAt(int(first.Line),
		"the file gives no direction, and %s; list your numbers, addresses or @domain with --us. The commonest are %s",
		cause, strings.Join(names, ", ")))
}
