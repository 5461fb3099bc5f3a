package wire

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/events"
)

// Bounds on what is taken from an event that has a fault, and so may be of any size.
const (
	mostWordBytes = 1 << 20
	mostHeaders   = 20_000
	mostExcerpts  = 8
)

// speaksForPerson reports whether an event of this type may hold an opt-out or
// danger. Nobody can ask the person to correct it and send it again.
func speaksForPerson(t events.Type) bool { return t == events.TypeInbound || t == events.TypeConsent }

// salvageEvent takes from a loosely read envelope what the strict reading did not reach.
func (in *Input) salvageEvent(e *envelope) {
	if t := events.Type(e.eventType.value); t == events.TypeDraft || t == events.TypeSent {
		return // our own words, on the wrong subject
	}
	in.ID = cmp.Or(in.ID, in.name("id", e.id))
	in.Source = cmp.Or(in.Source, in.name("source", e.source))
	in.Time = cmp.Or(in.Time, in.moment("time", e.time))
	in.salvageData(e.looseData())
}

func (e *envelope) looseData() []byte {
	if e.data != nil {
		return e.data
	}
	data, _ := base64.StdEncoding.DecodeString(e.dataBase64.value) // it gives what came before a fault
	return data
}

// salvageData sets Salvaged if the data holds a message or an opt-out.
func (in *Input) salvageData(data []byte) {
	if data = bytes.TrimSpace(data); bytes.HasPrefix(data, []byte(`"`)) {
		data = bytes.TrimSpace(looseBytes(data)) // encoded twice, or only the words
	}
	if in.Type == events.TypeConsent {
		in.salvageOptOut(data)
	} else {
		in.salvageMessage(data)
	}
	if in.Salvaged && in.Fault != nil {
		in.Fault.Cause += "; what could be read of it was heeded"
	}
}

// salvageOptOut takes only an opt-out, and for every channel if it cannot tell which.
func (in *Input) salvageOptOut(data []byte) {
	out := events.Consent{Status: events.ConsentOut}
	var channel oneChannel
	for name, value := range looseMembers(data) {
		switch name {
		case "status":
			in.Salvaged = in.Salvaged || strings.EqualFold(strings.TrimSpace(joinedText(value, "")), string(events.ConsentOut))
		case "channel":
			channel.add(value)
		case "name":
			out.Name = Clip(looseText(value), events.MaxNameBytes)
		}
	}
	if in.Salvaged {
		out.Channel = channel.name
		in.Consent = &out
	}
}

// oneChannel has a name only if the event gives one that can be used, and no other.
type oneChannel struct {
	name   string
	spoilt bool
}

func (c *oneChannel) add(value []byte) {
	name := looseText(value)
	if !bytes.HasPrefix(value, []byte(`"`)) || len(name) > events.MaxChannelBytes || c.name != "" && c.name != name {
		c.spoilt = true
	}
	if c.name = name; c.spoilt {
		c.name = ""
	}
}

func (in *Input) salvageMessage(data []byte) {
	m := in.looseInbound(data)
	if len(data) > events.MaxEventBytes {
		dropBulk(m)
		in.cutWords(m, mostWordBytes)
	}
	if m.Text+m.Subject == "" && m.HTML == "" && len(m.Media) == 0 && m.Reaction == nil && len(m.Headers) == 0 {
		return
	}
	in.Inbound, in.Salvaged = m, true
	// Nobody types this much, so what the person wrote is likely the subject or the first line.
	if long := 16 << 10; len(m.Text) > long {
		first, _, _ := strings.Cut(strings.TrimSpace(m.Text), "\n")
		in.addExcerpts(m.Subject, first)
	} else if m.Text == "" && len(m.HTML) > long {
		in.addExcerpts(m.Subject, firstWords(m.HTML))
	}
}

func (in *Input) looseInbound(data []byte) *events.Inbound {
	m := &events.Inbound{}
	if len(data) > 0 && data[0] != '{' && data[0] != '[' && string(data) != "null" {
		m.Text = string(appendUTF8(nil, data))
	}
	var channel oneChannel
	for name, value := range looseMembers(data) {
		switch name {
		case "text":
			in.takeWords(&m.Text, value)
		case "html":
			in.takeWords(&m.HTML, value)
		case "subject":
			in.takeWords(&m.Subject, value)
		case "channel":
			channel.add(value)
		case "from":
			m.From = cmp.Or(m.From, joinedText(value, ", "))
		case "author":
			if author := events.Author(looseText(value)); author == events.AuthorHuman || author == events.AuthorMachine {
				m.Author = author
			}
		case "mood":
			m.Mood = events.Mood(Clip(looseText(value), events.MaxNameBytes))
		case "addressed":
			if string(value) == "false" {
				m.Addressed = new(false)
			}
		case "media":
			m.Media = looseMedia(m.Media, value)
		case "headers":
			m.Headers = looseHeaders(value)
		case "reaction":
			m.Reaction = looseReaction(value)
		}
	}
	m.Channel = channel.name
	return m
}

// takeWords fills a field. If it is given twice, each version is also an excerpt.
func (in *Input) takeWords(field *string, value []byte) {
	words := joinedText(value, "\n")
	if *field != "" && words != "" && words != *field {
		in.addExcerpts(*field, words)
	}
	*field = cmp.Or(*field, words)
}

func (in *Input) addExcerpts(texts ...string) {
	for _, text := range texts {
		text = Clip(text, events.MaxEventBytes)
		if text != "" && len(in.Excerpts) < mostExcerpts && !slices.Contains(in.Excerpts, text) {
			in.Excerpts = append(in.Excerpts, text)
		}
	}
}

// joinedText is a value's text. Of a list or an object it is that of each string in it.
func joinedText(value []byte, separator string) string {
	if len(value) == 0 || value[0] != '[' && value[0] != '{' {
		return looseText(value)
	}
	var joined strings.Builder
	add := func(item []byte) {
		text := looseBytes(item)
		if len(text) > 0 && joined.Len() > 0 {
			joined.WriteString(separator)
		}
		joined.Write(text)
	}
	for item := range looseItems(value) {
		add(item)
	}
	for _, member := range looseMembers(value) {
		add(member)
	}
	return joined.String()
}

// looseMedia keeps an attachment that is not a URL as a stub, since a photo needs an answer too.
func looseMedia(media []string, list []byte) []string {
	const most, longest = 16, 2 << 10
	for item := range looseItems(list) {
		if len(media) == most {
			break
		}
		url := looseText(item[:min(len(item), longest+1)])
		if url == "" || len(item) > longest {
			url = stub(url, item)
		}
		media = append(media, url)
	}
	return media
}

func looseHeaders(object []byte) events.Headers {
	const longest = 2 << 10 // of a value as it was written; the reader looks at less
	headers := events.Headers{}
	for name, value := range looseMembers(object) {
		if len(headers) == mostHeaders {
			break
		}
		headers[Clip(name, events.MaxNameBytes)] = events.HeaderValue(joinedText(value[:min(len(value), longest)], ", "))
	}
	return headers
}

func looseReaction(object []byte) *events.Reaction {
	var r events.Reaction
	for name, value := range looseMembers(object) {
		switch name {
		case "emoji":
			r.Emoji = Clip(looseText(value), events.MaxNameBytes)
		case "to":
			r.To = Clip(looseText(value), events.MaxNameBytes)
		}
	}
	if r.Emoji == "" {
		return nil
	}
	return &r
}
