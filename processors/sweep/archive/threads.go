package archive

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Contents is all that the files held.
type Contents struct {
	Threads []*Thread // by name
	Sources []*Source
}

// Close merges the files into threads. The archive cannot be used afterwards.
func (a *Archive) Close() (*Contents, error) {
	a.parties.joinNumbers()
	if err := a.settleDirections(); err != nil {
		return nil, err
	}
	warnOfMissingPages(a.pages)
	contents := &Contents{Threads: a.gather(), Sources: a.sources}
	*a = Archive{}
	if len(contents.Threads) == 0 {
		return nil, noMessages(contents.Sources)
	}
	for _, thread := range contents.Threads {
		thread.dropDuplicates()
		thread.sort()
	}
	contents.Threads = slices.DeleteFunc(contents.Threads, func(t *Thread) bool { return len(t.Messages) == 0 })
	slices.SortStableFunc(contents.Threads, func(a, b *Thread) int { return cmp.Compare(a.Name, b.Name) })
	return contents, nil
}

func noMessages(sources []*Source) error {
	for _, source := range sources {
		if len(source.Skipped) > 0 {
			skip := slices.MaxFunc(source.Skipped, func(a, b Skip) int { return a.Count - b.Count })
			return fmt.Errorf("%s: no messages; %d skipped as: %s", source.Name, skip.Count, skip.Cause())
		}
	}
	if len(sources) == 1 {
		return fmt.Errorf("%s: the file holds no messages", sources[0].Name)
	}
	return errors.New("the files hold no messages")
}

func (a *Archive) gather() (threads []*Thread) {
	// A bounce, or a colleague's answer, belongs with the mail of ours that it answers.
	mailedTo := map[uint64]*party{}
	for _, m := range a.messages {
		if m.Source.Format == Mbox && m.Role != Person && m.id != 0 && m.to != nil && !m.to.ours {
			mailedTo[m.id] = m.to
		}
	}
	for _, m := range a.messages {
		person := cmp.Or(m.thread, m.person())
		if m.Mail != nil && m.Role == Person {
			person = cmp.Or(mailedTo[m.Mail.inReplyTo], person)
		}
		switch {
		case m.Role == unknownRole:
			m.Source.skip(int(m.Line), "neither sender nor recipient is yours")
			continue
		case person == nil:
			m.Source.unreadable(int(m.Line), "it has no recipient", "")
			continue
		case m.thread == nil && m.Role != Person && (person.ours || a.us.has(person)):
			m.Source.skip(int(m.Line), "both sender and recipient are yours")
			continue
		}
		if m.Channel() == "" && m.Event == "" {
			m.channel = label(impliedChannel(person, m.from, m.to))
		}
		if person.thread == nil {
			person.thread = &Thread{Name: person.name}
			threads = append(threads, person.thread)
		}
		person.thread.Messages = append(person.thread.Messages, m)
	}
	return threads
}

// likeness is what two copies of one message share.
type likeness struct {
	id       uint64
	second   int64
	text     string
	inbound  bool
	position int // among its like in one file
}

// dropDuplicates removes a message that has the id of an earlier one, or that
// an earlier file holds too. Twins in one file were sent twice, and both stay.
func (t *Thread) dropDuplicates() {
	firstOf, inThisFile := map[likeness]*Message{}, map[likeness]int{}
	var source *Source
	t.Messages = slices.DeleteFunc(t.Messages, func(m *Message) bool {
		if m.Source != source {
			source = m.Source
			clear(inThisFile)
		}
		content := likeness{second: m.millis / 1000, text: m.Text, inbound: m.Role == Person}
		identity := content
		if identity.id, identity.position = m.id, -1; m.Event != "" {
			identity = likeness{id: m.id, position: -1}
		}
		duplicate := m.id != 0 && firstOf[identity] != nil
		if !duplicate && m.Role != Happening {
			inThisFile[content]++
			content.position = inThisFile[content]
			twin := firstOf[content]
			duplicate = twin != nil && (twin.id == 0 || m.id == 0 || twin.Source.Format != source.Format)
			firstOf[content] = cmp.Or(twin, m)
		}
		firstOf[identity] = m
		if source.Rows++; duplicate {
			source.Duplicates++
		} else {
			source.Kept++
		}
		return duplicate
	})
}

func (t *Thread) sort() {
	t.Timed = !slices.ContainsFunc(t.Messages, func(m *Message) bool { return !m.hasClock })
	if slices.ContainsFunc(t.Messages, func(m *Message) bool { return m.millis == 0 }) {
		return
	}
	slices.SortStableFunc(t.Messages, func(a, b *Message) int { return cmp.Compare(a.millis, b.millis) })
	// Two files have no order between them, and an answer is likelier to follow than to lead.
	for start, end := 0, 0; start < len(t.Messages); start = end {
		for end < len(t.Messages) && t.Messages[end].millis == t.Messages[start].millis {
			end++
		}
		if tied := t.Messages[start:end]; tied[0].Source != tied[len(tied)-1].Source {
			slices.SortStableFunc(tied, func(a, b *Message) int { return cmp.Compare(a.Role, b.Role) })
		}
	}
}
