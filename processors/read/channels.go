package read

import (
	"slices"
	"strings"

	"github.com/tacet-gate/tacet/processors/read/internal/model"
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
	andAlso    = "&"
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
		andAlso:    "and or nor y o ni e ou nem et und oder",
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

// channels finds what a request covers: "stop emailing me, text me instead" names two channels and covers one.
func (s *scan) channels(head model.Head, via medium) (all Channels) {
	const maxClauses = 12
	clauses := slices.Collect(s.spans(s.whole(), shapeBreak))
	found := false
	for i := 0; i < len(clauses) && 1 < len(clauses) && len(clauses) <= maxClauses; i++ {
		if !s.meaning(clauses[i]).Maybe(head) {
			continue
		}
		// A list of channels goes on to its "and" or "or".
		request := clauses[i]
		for next := i + 1; next < len(clauses) && !s.tokens[clauses[next].from-1].is(shapeSentence); next++ {
			if s.endsList(clauses[next]) {
				request.to, i = clauses[next].to, next
			}
		}
		all.add(channelsIn(s.tokensOf(request), via))
		found = true
	}
	if !found {
		return channelsIn(s.tokens, via)
	}
	return all
}

func (s *scan) endsList(clause span) bool {
	const maxTokens = 5 // "or text messages", and no new request
	if clause.to-clause.from > maxTokens {
		return false
	}
	for i := clause.from; i+1 < clause.to; i++ {
		if channelWords[s.tokens[i].hash] == andAlso && len(channelWords[s.tokens[i+1].hash]) > 1 {
			return true
		}
	}
	return false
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
		case "", andAlso:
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
	// In a long request, a channel may be named only in passing: "I never gave you my email".
	const maxPlainWords = 7
	words := len(slices.DeleteFunc(slices.Clone(request), func(t token) bool { return t.is(shapeBreak) }))
	c.Own = c.Own || words > maxPlainWords || meansOwn || onlyCalls || len(c.Named) == 0
	return c
}
