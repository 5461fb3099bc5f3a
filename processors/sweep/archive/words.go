package archive

import (
	"strings"

	"github.com/tacet-gate/tacet/events"
)

// The words that exports use in their cells, as plainWord spells them.
var (
	roleWords = wordTable(map[Role]string{
		Person: "in inbound incoming received receive inbox mo user customer client contact visitor lead guest prospect " +
			"person them enduser patient resident tenant entrante recibido cliente eingehend",
		ours: "out outbound outgoing sent send mt outboundapi outboundreply outboundcall us me business company template " +
			"saliente enviado ausgehend",
		Bot:        "bot assistant ai gpt model chatbot agentbot aiagent automation automated auto machine virtualagent",
		Staff:      "staff operator admin teammate team employee humanagent liveagent manual",
		agent:      "agent support",
		human:      "human",
		notMessage: "system developer tool function note privatenote internalnote internal activity",
	})
	kindWords = wordTable(map[events.Kind]string{
		events.KindReply:     "reply response answer",
		events.KindFollowup:  "followup nurture drip",
		events.KindHeartbeat: "heartbeat nudge",
		events.KindNotice:    "notice notification transactional reminder",
	})
	channelWords = wordTable(map[string]string{"sms": "sms mms", "email": "email", "whatsapp": "whatsapp"})
	// failedWords also covers what was never sent at all.
	failedWords = wordTable(map[bool]string{
		true: "failed undelivered canceled cancelled bounced rejected error blocked scheduled draft notsent notdelivered",
	})
	yesNoWords = wordTable(map[bool]string{true: "true yes y t 1 x wahr verdadero vrai", false: "false no n f 0 falsch falso faux"})
)

func wordTable[T comparable](lists map[T]string) map[string]T {
	table := map[string]T{}
	for meaning, list := range lists {
		for word := range strings.FieldsSeq(list) {
			table[word] = meaning
		}
	}
	return table
}

// isAbsent reports the ways in which exports write an empty cell.
func isAbsent(cell string) bool {
	switch cell {
	case "", "-", "NULL", "null", "None", "NaN", "nan", "N/A", "n/a", "NA", "#N/A", `\N`:
		return true
	}
	return false
}

func hasMedia(cell string) bool {
	yes, known := yesNoWords[plainWord(strings.TrimSuffix(cell, ".0"))]
	return yes || !known && plainWord(cell) != ""
}
