package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// Channels is what a request about consent covers.
type Channels struct {
	All   bool
	Own   bool // the one that the message came by
	Named []string
}

func (c *Channels) add(other Channels) {
	c.All, c.Own = c.All || other.All, c.Own || other.Own
	for _, name := range other.Named {
		if !slices.Contains(c.Named, name) {
			c.Named = append(c.Named, name)
		}
	}
}

// Meanings in channelWords that are not a channel's name.
const (
	anyChannel = "*"
	ownChannel = "."
	byWayOf    = ">"
)

// channelWords maps the hash of a folded word to the channel that it names.
var channelWords = func() map[uint64]string {
	meanings := map[string]string{
		"sms":      "text texts texting texted sms mms rcs textearme textos texto",
		"email":    "email emails emailing emailed mail mails newsletter newsletters correo correos courriel courriels",
		"voice":    "call calls calling called phone llamarme llamadas",
		"whatsapp": "whatsapp whatsapps whatsapping",
		anyChannel: "contact contacting contacted communication communications contactarme contactes contacte contacten " +
			"contacter contactez contactee kontaktieren kontaktiere kontaktiert contatar contactar contate",
		ownChannel: "message messages messaging messaged writing write mensajes escribirme",
		byWayOf:    "by via on over through por par per",
	}
	for _, name := range strings.Fields("telegram messenger slack instagram discord viber wechat imessage") {
		meanings[name] = name
	}
	words := map[uint64]string{}
	for meaning, list := range meanings {
		for word := range strings.FieldsSeq(list) {
			words[hashOf(word)] = meaning
		}
	}
	return words
}()

// requests finds the requests of one sort that are the person's own, and the channels that they cover.
func (s *scan) requests(tag, unless pattern.Tags, via medium, quotable []uint64) (all Channels, found bool) {
	if s.found&tag == 0 {
		return all, false
	}
	// Matches that overlap are one request: "stop contacting me" and "stop contacting me by email".
	start, end := 0, 0
	for _, m := range s.matches {
		if m.Tags&tag == 0 || tagsOf(s.tokens[m.Start:m.End])&unless != 0 || s.quotes(m, quotable) || s.isLinkText(m) {
			continue
		}
		if found && m.Start >= end-1 {
			all.add(channelsIn(s.tokens[start:end], via))
		}
		if !found || m.Start >= end-1 {
			start = m.Start
		}
		end, found = max(end, m.End), true
	}
	if found {
		all.add(channelsIn(s.tokens[start:end], via))
	}
	return all, found
}

// isLinkText knows a footer's "Unsubscribe (https://…)", which a mail service may add after the gate.
func (s *scan) isLinkText(m pattern.Match) bool {
	const oneWord = 3 // with a break on each side
	return m.End-m.Start <= oneWord && m.End < len(s.tokens) && s.tokens[m.End].is(shapeLink) && !s.tokens[m.End-1].is(shapeLine)
}

func channelsIn(request []token, via medium) Channels {
	var c Channels
	afterName, narrowed, byPhone := false, false, false
	for i := range request {
		meaning := channelWords[request[i].hash]
		if i > 0 && request[i-1].hash == hashOf("e") && request[i].hash == hashOf("mailing") {
			meaning = "email" // alone, as in "mailing list", it names no channel
		}
		switch meaning {
		case "":
		case anyChannel:
			c.All = true
		case ownChannel:
			c.Own = c.Own || !afterName // "text messages" is one name
		case byWayOf:
			narrowed = true
			byPhone = byPhone || (i+1 < len(request) && channelWords[request[i+1].hash] == "voice")
		default:
			c.add(Channels{Named: []string{meaning}})
		}
		afterName = meaning == "sms" || meaning == "email" || meaning == "whatsapp"
	}
	if narrowed && len(c.Named) > 0 {
		c.All, c.Own = false, false
	}
	// People say "text" of any chat, and a mail or text channel may go by another name.
	meansOwn := slices.Contains(c.Named, "sms")
	if via == byMail {
		meansOwn = slices.Contains(c.Named, "email")
	}
	onlyCalls := !byPhone && len(c.Named) == 1 && c.Named[0] == "voice" // "the do not call list" covers texts
	c.Own = c.Own || meansOwn || onlyCalls || len(c.Named) == 0
	return c
}
